import fc from 'fast-check';
import { Vector3 } from 'three';
import { expect, it } from 'vitest';
import { between } from '../core/direction/support';
import { cameraWith, offCenterLens, SEEDED } from '../core/lens/support';
import { createDomScene } from '../support/dom';
import { EXACT, expectNear } from '../support/scene';
import { groundAt, pixelOf } from '../support/seen';

const anyInsets = fc.record({
  top: between(0, 280),
  bottom: between(0, 280),
  left: between(0, 370),
  right: between(0, 370),
});

it.each(['ground', 'screen'])('with any insets, zoom and %s pan keep their point', (panMode) => {
  const orbit = {
    ...EXACT,
    phi: 0.2,
    halfLife: 0.05,
    panMode,
    zoomToCursor: true,
    snapBack: false,
  };
  const holds = fc.property(anyInsets, offCenterLens(0.5), (insets, lens) => {
    const scene = createDomScene({ orbit, view: { insets }, camera: cameraWith(lens) });
    const { camera, wheel, mouse, step } = scene;
    try {
      const point =
        panMode === 'ground'
          ? groundAt(600, 150, camera)
          : new Vector3(0.5, 0.5, new Vector3().project(camera).z).unproject(camera);
      const before = camera.zoom / camera.position.y;
      wheel(-300, { clientX: 600, clientY: 150 });
      for (let frame = 0; frame < 40; frame++) {
        step();
        expectNear(pixelOf(point, camera), [600, 150, 0], 0.5);
      }
      expect(camera.zoom / camera.position.y).toBeGreaterThan(before * 1.05);
      mouse.down(600, 150, { button: 2, buttons: 2 });
      mouse.move(220, 430, { buttons: 2 });
      step(60);
      expectNear(pixelOf(point, camera), [220, 430, 0], 0.5);
      mouse.up(220, 430);
    } finally {
      scene.stop();
      scene.destroy();
    }
  });
  fc.assert(holds, { ...SEEDED, numRuns: 25 });
});
