import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { forLenses } from '../core/lens/support';
import { createDomScene } from '../support/dom';
import { EXACT, expectNear } from '../support/scene';
import { groundAt, pixelOf } from '../support/seen';

describe.each(['ground', 'screen'])('an off-centre lens, with panMode %s', (panMode) => {
  const orbit = { ...EXACT, phi: 0.3, panMode, zoomToCursor: true, snapBack: false };
  /** The point under a pixel in the plane that the orbit pans along. */
  const pointAt = (x: number, y: number, camera) => {
    if (panMode === 'ground') return groundAt(x, y, camera);
    return new Vector3(x / 400 - 1, 1 - y / 300, new Vector3().project(camera).z).unproject(camera);
  };

  it('keeps the point under the cursor in every frame of a zoom', () => {
    const check = ({ camera, wheel, step }) => {
      const point = pointAt(610, 170, camera);
      const before = camera.zoom / camera.position.y;
      wheel(-300, { clientX: 610, clientY: 170 });
      for (let frame = 0; frame < 10; frame++) {
        step();
        // Each axis ends its motion by itself, once an eighth of a pixel is left.
        expectNear(pixelOf(point, camera), [610, 170, 0], 0.5);
      }
      expect(camera.zoom / camera.position.y).toBeGreaterThan(before * 1.05);
    };
    forLenses(1, { orbit: { ...orbit, halfLife: 0.05 } }, check, createDomScene);
  });

  it('keeps the point that a pan holds under the pointer', () => {
    const check = ({ camera, mouse, step }) => {
      const point = pointAt(200, 400, camera);
      mouse.down(200, 400, { button: 2, buttons: 2 });
      mouse.move(520, 230, { buttons: 2 });
      step();
      expectNear(pixelOf(point, camera), [520, 230, 0], 0.01);
      mouse.up(520, 230);
    };
    forLenses(1, { orbit }, check, createDomScene);
  });
});

it("a tap's ray through an off-centre lens meets what is drawn at its pixel", () => {
  const rays = [];
  const check = ({ camera, mouse, step }) => {
    mouse.down(150, 480);
    mouse.up(150, 480);
    step();
    expectNear(pixelOf(rays.pop().at(7, new Vector3()), camera), [150, 480, 0], 1e-6);
  };
  forLenses(3, { view: { onTap: ({ ray }) => rays.push(ray) } }, check, createDomScene);
});
