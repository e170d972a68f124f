import { CameraResponseState, setOptions, StrategyControlsState } from 'koota-camera/core';
import { Box3, OrthographicCamera, Plane, Raycaster, Vector2, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { holder } from '../../support/controls';
import { createDomScene } from '../../support/dom';
import { captureWarnings, EXACT, expectNear } from '../../support/scene';

/** What a 60° lens shows from 10 away. */
const HEIGHT = 20 * Math.tan(Math.PI / 6);
const HOVER = { buttons: 0 };
const flatCamera = () => new OrthographicCamera(-20, 20, 15, -15, 0.1, 1000);

function createMap(options = {}, { orbit = {}, ...rest } = {}) {
  const scene = createDomScene({
    orbit: { ...EXACT, theta: 0, phi: 1, radius: 10, ...orbit },
    ...rest,
  });
  scene.entity.add(StrategyControlsState(options));
  scene.step();
  return { ...scene, hold: holder(scene) };
}

describe('keys', () => {
  it.each([30, 240])('pan a view height a second along the heading, at %i Hz', (hz) => {
    const { hold, handle, run } = createMap(
      {},
      { orbit: { theta: Math.PI / 2, halfLife: 0.1, snapBack: true } }
    );
    hold('KeyW', 1, hz);
    run(3);
    expectNear(handle.focus, [-HEIGHT, 0, 0]);
  });

  it('go no faster on a diagonal, and keep the arrows from the orbit, which still zooms', () => {
    const { hold, handle, keys, wheel, step, orbit } = createMap();
    hold(['ArrowUp', 'ArrowRight']);
    expectNear(handle.focus, [HEIGHT / Math.SQRT2, 0, -HEIGHT / Math.SQRT2]);
    expect(keys.down('ArrowUp').defaultPrevented).toBe(true);
    step();
    expect(wheel(100).defaultPrevented).toBe(true);
    step();
    expect(orbit()).toMatchObject({ theta: 0, phi: 1 });
    expect(orbit().radius).toBeGreaterThan(10);
  });

  it('turn one step for each press, and presses add up', () => {
    const { hold, step, run, orbit } = createMap({}, { orbit: { halfLife: 0.1 } });
    for (const code of ['KeyQ', 'KeyQ', 'KeyE', 'KeyQ']) {
      hold(code, 0.1);
      step();
    }
    run(3);
    expect(orbit().theta).toBeCloseTo(Math.PI, 9);
  });

  it('follow bindings, and leave shortcuts to the browser', () => {
    const { hold, handle } = createMap({ bindings: { forward: ['KeyI'] }, speed: 2 });
    hold('KeyW');
    hold(['ControlLeft', 'KeyD']);
    hold('KeyI');
    expectNear(handle.focus, [0, 0, -2 * HEIGHT]);
  });

  it('stop at panBounds with nothing saved up, in an orthographic view where up is Z', () => {
    const panBounds = new Box3(new Vector3(-40, -40, 0), new Vector3(40, 40, 0));
    const { hold, handle } = createMap(
      { ground: (x, z) => x - z / 10 },
      { camera: flatCamera(), view: { up: [0, 0, 1] }, orbit: { panBounds } }
    );
    hold('KeyW', 3);
    hold('KeyS');
    expectNear(handle.focus, [0, 10, 1]);
  });
});

it('pans, turns, rides and tilts in real time while the game stands still', () => {
  const [running, stopped] = [1, 0].map((timeScale) => {
    const map = createMap(
      { ground: Math.hypot },
      { view: { timeScale }, orbit: { halfLife: 0.1 } }
    );
    map.entity.add(CameraResponseState({ by: 'radius', range: [5, 20], tilt: [0, 0.5] }));
    map.step();
    map.wheel(200);
    map.hold(['KeyW', 'KeyQ'], 0.3);
    map.stop();
    return map.camera.position;
  });
  expect(running.y).toBeGreaterThan(8);
  expectNear(stopped, running, 1e-9);
});

describe('edgeScroll', () => {
  it('pans while the mouse is at an edge', () => {
    const { mouse, run, handle } = createMap({ edgeScroll: 20 });
    mouse.move(770, 300, HOVER);
    run(1);
    mouse.move(790, 300, HOVER);
    run(1);
    expectNear(handle.focus, [HEIGHT, 0, 0]);
  });

  it.each([
    [
      'leaves the window',
      ({ canvas }) => canvas.dispatchEvent(new PointerEvent('pointerout', { bubbles: true })),
    ],
    ['is over other HTML', ({ mouse }) => mouse.move(795, 300, HOVER, document.body)],
    ['is heard outside the canvas', ({ mouse }) => mouse.move(805, 300, HOVER)],
    ['is pressed', ({ mouse }) => mouse.down(790, 300)],
    ['is in a window that lost the focus', ({ blur }) => blur()],
  ])('stops when the mouse %s', (_name, leave) => {
    const map = createMap({ edgeScroll: 20 });
    map.mouse.move(790, 300, HOVER);
    map.run(0.5);
    leave(map);
    map.run(0.5);
    expectNear(map.handle.focus, [HEIGHT / 2, 0, 0]);
  });
});

describe('ground', () => {
  it('carries the focus, and lifts the camera over a cliff with no jump', () => {
    const ground = (_x: number, z: number) => (z > 20 ? 9 : 0);
    const { keys, step, camera, handle, run } = createMap({ ground }, { orbit: { halfLife: 0.1 } });
    const last = camera.position.clone();
    keys.down('KeyS');
    step(720, 1 / 240, () => {
      const { x, y, z } = camera.position;
      expect(y).toBeGreaterThan(ground(x, z) + camera.near);
      expect(camera.position.distanceTo(last)).toBeLessThan(0.4);
      last.copy(camera.position);
    });
    keys.up('KeyS');
    run(3);
    expectNear(handle.focus, [0, 9, 3 * HEIGHT]);
    expect(camera.position.y).toBeCloseTo(9 + 10 * Math.cos(1), 6);
  });

  it('keeps its last height, and warns, where there is none', () => {
    const warnings = captureWarnings();
    const { hold, handle } = createMap({ ground: (x) => (x < 5 ? 2 : NaN) });
    hold('KeyD');
    expectNear(handle.focus, [HEIGHT, 2, 0]);
    expect(warnings).toEqual([expect.stringContaining('ground gave no finite number')]);
  });
});

describe.each([
  ['perspective', undefined, [5, 40]],
  ['orthographic', flatCamera, [5, 40]],
])('a %s map that tilts by zoom', (_name, makeCamera, range) => {
  function createTilted() {
    const orbit = { radius: 30, halfLife: 0.08, zoomToCursor: true, mouseButtons: { left: 'pan' } };
    const map = createMap({}, { camera: makeCamera?.(), orbit });
    map.entity.add(
      CameraResponseState({
        by: 'radius',
        range,
        tilt: [0, 0.7],
        distance: [1, 1.3],
        fov: [50, 60],
      })
    );
    map.step();
    const groundAt = (x: number, y: number) => {
      const caster = new Raycaster();
      map.camera.updateMatrixWorld();
      caster.setFromCamera(new Vector2(x / 400 - 1, 1 - y / 300), map.camera);
      return caster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0)), new Vector3())!;
    };
    return { ...map, groundAt };
  }

  it('keeps the ground under the cursor in every frame of a zoom', () => {
    const { wheel, step, groundAt, handle } = createTilted();
    const point = groundAt(650, 150);
    const { pitch } = handle;
    step(200, 1 / 60, (frame) => {
      if (frame < 40 && frame % 4 === 1) wheel(-100, { clientX: 650, clientY: 150 });
      expectNear(groundAt(650, 150), point, 1e-6);
    });
    expect(handle.pitch).toBeGreaterThan(pitch + 0.2);
  });

  it('keeps the ground that was grabbed under the pointer', () => {
    const { mouse, run, groundAt } = createTilted();
    const point = groundAt(200, 150);
    mouse.drag(200, 150, 300, 350);
    run(3);
    expectNear(groundAt(500, 500), point, 1e-6);
  });
});

it.each([
  [{ speed: -1 }, /speed is -1/],
  [{ ground: 0 }, /ground is 0/],
  [{ bindings: { turnleft: [] } }, /Did you mean 'turnLeft'/],
])('refuses %j', (options, message) => {
  const { entity } = createMap();
  expect(() => setOptions(entity, StrategyControlsState, options as never)).toThrow(message);
});

it('warns in a shot that has no orbit', () => {
  const warnings = captureWarnings();
  const { addShot, step } = createDomScene();
  addShot({}, StrategyControlsState);
  step(2);
  expect(warnings).toEqual([expect.stringContaining('does nothing without an orbit')]);
});
