import fc from 'fast-check';
import { applySnapshot, SurfaceNavigationState, takeSnapshot } from 'koota-camera/core';
import {
  BackSide,
  Box3,
  BoxGeometry,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  Raycaster,
  Vector2,
  Vector3,
} from 'three';
import { describe, expect, it } from 'vitest';
import { cameraWith, offCenterLens } from '../core/lens/support';
import { createDomScene } from '../support/dom';
import { captureWarnings, expectNear } from '../support/scene';
import { pixelOf } from '../support/seen';
import { eventClock, glide } from './gesture-support';

const RIGHT = { button: 2, buttons: 2 };
const FRONT = { theta: 0, phi: Math.PI / 2, radius: 20 };

function box(size: number[], at: number[], material = {}) {
  const mesh = new Mesh(new BoxGeometry(...size), new MeshBasicMaterial(material));
  mesh.position.fromArray(at);
  return mesh;
}

/** A floor under the focus, with blocks of several heights on it. */
const town = () => [
  box([400, 1, 400], [0, -3, 0]),
  ...[-6, 0, 6].flatMap((x) => [-6, 0, 6].map((z) => box([4, 9 + x / 2 + z / 3, 4], [x, -2, z]))),
];
/** A wall whose face is at this z. */
const wall = (z: number, material = {}) => box([900, 900, 1], [0, 0, z - 0.5], material);

function open(meshes: Mesh[], { surface = {}, orbit = {}, ...rest } = {}) {
  const objects = new Group().add(...meshes);
  objects.updateMatrixWorld();
  const traits = [SurfaceNavigationState({ objects, ...surface })];
  const scene = createDomScene({ ...rest, orbit: { snapBack: false, ...orbit }, traits });
  const pointAt = (x: number, y: number) => {
    const raycaster = new Raycaster();
    raycaster.setFromCamera(new Vector2(x / 400 - 1, 1 - y / 300), scene.camera);
    return raycaster.intersectObject(objects)[0]?.point;
  };
  const expectAt = (point, x, y) => expectNear(pixelOf(point, scene.camera), [x, y, 0], 0.5);
  return { ...scene, pointAt, expectAt };
}

/** Runs `check` in the town for seeded lenses, pixels, up axes and kinds of orbit. */
function inTown(check) {
  const pixel = fc.tuple(fc.integer({ min: 200, max: 600 }), fc.integer({ min: 200, max: 450 }));
  const kind = fc.constantFrom(
    {},
    { panMode: 'screen' },
    { tumble: true },
    { shoulder: [1, 0.5, 0] }
  );
  const holds = fc.property(
    offCenterLens(0.5),
    pixel,
    kind,
    fc.boolean(),
    (lens, [x, y], orbit, isZUp) => {
      const camera = cameraWith(lens);
      const level = new Group().add(...town());
      const view = { up: isZUp ? [0, 0, 1] : [0, 1, 0] };
      if (isZUp) level.rotation.x = Math.PI / 2;
      const scene = open([level], { camera, view, orbit: { halfLife: 0.04, phi: 0.6, ...orbit } });
      try {
        check(scene, scene.pointAt(x, y), x, y);
      } finally {
        scene.stop();
        scene.destroy();
      }
    }
  );
  fc.assert(holds, { seed: 16, numRuns: 25 });
}

describe('in any lens, with any up', () => {
  it('the pressed point keeps its pixel in every frame of a turn, up to a limit and after', () => {
    inTown(({ mouse, step, camera, expectAt }, point, x, y) => {
      const start = camera.quaternion.clone();
      mouse.down(x, y);
      step(30, 1 / 60, (frame) => {
        if (frame <= 10) mouse.move(x + 20 * frame, y + 15 * frame);
        if (frame === 10) mouse.up(0, 0);
        expectAt(point, x, y);
      });
      expect(camera.quaternion.angleTo(start)).toBeGreaterThan(0.9);
    });
  });

  it('a pan keeps the point grabbed under the pointer', () => {
    inTown(({ mouse, step, expectAt }, point, x, y) => {
      mouse.down(x, y, RIGHT);
      step(5, 1 / 60, (frame) => mouse.move(x - 30 * frame, y + 20 * frame, RIGHT));
      step(8, 0.1);
      expectAt(point, x - 150, y + 100);
    });
  });

  it('a zoom keeps the point under the cursor in every frame', () => {
    inTown(({ wheel, step, camera, expectAt }, point, x, y) => {
      const size = () =>
        camera.zoom / (camera.isPerspectiveCamera ? camera.position.distanceTo(point) : 1);
      const before = size();
      step(50, 1 / 60, (frame) => {
        if (frame <= 5) wheel(-200, { clientX: x, clientY: y });
        expectAt(point, x, y);
      });
      expect(size() / before).toBeCloseTo(Math.E, 2);
    });
  });
});

it('two fingers keep a roof between them through a slide, a pinch and a twist', () => {
  const { touch, step, pointAt, expectAt, orbit } = open(town(), {
    orbit: { twist: true, halfLife: 0 },
  });
  const point = pointAt(450, 250);
  for (let frame = 0; frame <= 5; frame++) {
    const [reach, angle] = [80 + 10 * frame, 0.2 * frame];
    for (const side of [-1, 1]) {
      const x = 450 - 20 * frame + side * reach * Math.cos(angle);
      touch[frame ? 'move' : 'down'](side, x, 250 + side * reach * Math.sin(angle));
    }
    step();
  }
  expectAt(point, 350, 250);
  expect(orbit().theta).toBeCloseTo(Math.PI / 4 + 1, 9);
});

it('a flick goes on about the pivot, and onPivot hears of its start and its end', () => {
  const [clock, pivots] = [eventClock(), []];
  const surface = { onPivot: (point) => pivots.push(point) };
  const scene = open(town(), { surface, orbit: { inertia: 0.1 } });
  const point = scene.pointAt(500, 350);
  scene.mouse.down(500, 350);
  glide(scene, clock, 80, 60, (t) => scene.mouse.move(500 + 1000 * t, 350));
  scene.mouse.up(580, 350);
  scene.step(3);
  const snapshot = takeSnapshot(scene.handle);
  scene.run(3, 30, () => scene.expectAt(point, 500, 350));
  expect(pivots).toEqual([expect.any(Vector3), null]);
  expectNear(pivots[0], point, 1e-5);

  const end = scene.camera.position.clone();
  applySnapshot(scene.handle, snapshot);
  scene.run(3, 30);
  expect(scene.camera.position).toEqual(end);
});

describe('zoom', () => {
  function spin(scene, notches: number, delta = -300, at = {}) {
    const path = [];
    scene.step(notches + 20, 0.1, (frame) => {
      if (frame <= notches) scene.wheel(delta, at);
      path.push(scene.camera.position.z);
    });
    return path;
  }

  it.each([
    ['before the focus', 12, {}],
    ['far past the focus and the default radiusMin', -150, {}],
    ['past the focus, panning on the screen', -150, { panMode: 'screen' }],
  ])('stops twice the near distance from a wall %s', (_, z, orbit) => {
    const path = spin(open([wall(z)], { orbit: { ...FRONT, ...orbit } }), 40);
    expect(Math.min(...path)).toBeGreaterThanOrEqual(z + 0.2 - 1e-6);
    expect(path.at(-1)).toBeCloseTo(z + 0.2, 3);
  });

  it('keeps the point to the very end, when that is much nearer than the focus', () => {
    const scene = open(town());
    const point = scene.pointAt(610, 370);
    spin(scene, 40, -300, { clientX: 610, clientY: 370 });
    // A wall at a grazing angle stops it at a depth of ten times the near distance.
    expect(scene.camera.position.distanceTo(point)).toBeLessThan(1.2);
    scene.expectAt(point, 610, 370);
  });

  it.each([0.001, 1000])('closes in on, or goes through, a fitted cube of side %f', (side) => {
    for (const through of [false, true]) {
      const cube = box([side, side, side], [0, 0, 0]);
      const scene = open([cube], {
        view: { preset: 'viewer' },
        orbit: FRONT,
        surface: { through },
      });
      void scene.handle.fit(cube, { immediate: true });
      scene.step(2);
      const gap = spin(scene, 50).at(-1) / side - 0.5;
      expect(gap).toBeLessThan(through ? 0 : 0.001);
      if (!through) expect(gap * side).toBeGreaterThan(scene.camera.near);
      scene.stop();
    }
  });

  it('stops at a radiusMin that was given, and backs out no further than radiusMax', () => {
    const scene = open([wall(0)], { orbit: { ...FRONT, radiusMin: 3, radiusMax: 50 } });
    expect(spin(scene, 20).at(-1)).toBeCloseTo(3, 3);
    expect(spin(scene, 20, 300).at(-1)).toBeCloseTo(50, 3);
  });

  it('goes through one wall after another with `through`', () => {
    const scene = open([wall(10), wall(-10), wall(-500)], {
      orbit: FRONT,
      surface: { through: true },
    });
    expect(spin(scene, 40).at(-1)).toBeLessThan(-11);
  });

  it('does not pass a block in the middle while the cursor is on the sky', () => {
    const scene = open([box([1, 1, 1], [0, 0, 9.5])], { orbit: FRONT });
    const path = spin(scene, 20, -300, { clientX: 5, clientY: 5 });
    expect(Math.min(...path)).toBeCloseTo(10.2, 3);
  });

  it('stops before a wall behind it, but leaves a room that is not drawn from outside', () => {
    expect(spin(open([wall(0), wall(31)], { orbit: FRONT }), 5, 300).at(-1)).toBeCloseTo(29.8, 3);
    const room = box([60, 60, 60], [0, 0, 0], { side: BackSide });
    expect(spin(open([room], { orbit: FRONT }), 3, 300).at(-1)).toBeGreaterThan(60);
  });

  it('keeps the focus of a map on flat panBounds, with a roof under the cursor', () => {
    const panBounds = new Box3(new Vector3(-50, 0, -50), new Vector3(50, 0, 50));
    const scene = open(town(), { orbit: { panBounds } });
    const point = scene.pointAt(430, 260);
    spin(scene, 2, -300, { clientX: 430, clientY: 260 });
    scene.expectAt(point, 430, 260);
    expect(scene.handle.focus.y).toBe(0);
  });
});

it.each([
  ['a hidden mesh', (mesh) => (mesh.visible = false), 0],
  ['another layer', (mesh) => mesh.layers.set(2), 0],
  ['the back of a face', (mesh) => (mesh.rotation.y = Math.PI), 0],
  ['a mirrored face', (mesh) => (mesh.scale.x = -1), 5],
  ['a face drawn on both sides', (mesh) => (mesh.rotateY(Math.PI).material.side = DoubleSide), 5],
])('the pointer meets what is drawn, given %s', (_, change, z) => {
  const sheet = new Mesh(new PlaneGeometry(50, 50), new MeshBasicMaterial()).translateZ(5);
  change(sheet);
  let pivot;
  const { mouse, step } = open([wall(0), sheet], {
    orbit: FRONT,
    surface: { onPivot: (p) => (pivot ??= p) },
  });
  mouse.drag(420, 310, 20, 0);
  step();
  expect(pivot.z).toBeCloseTo(z, 6);
});

it.each([
  ['on a miss', [box([1, 1, 1], [0, 0, -900])], {}],
  [
    'with each gesture turned off',
    town(),
    { orbit: false, pan: false, zoom: false, doubleTap: false },
  ],
])('it is the plain orbit %s', (_, meshes, surface) => {
  const [guided, plain] = [
    () => open(meshes, { surface }),
    () => createDomScene({ orbit: { snapBack: false } }),
  ].map((make) => {
    const { mouse, wheel, step, camera, stop } = make();
    for (const init of [{}, RIGHT]) mouse.drag(500, 350, 40, 20, init);
    wheel(-200, { clientX: 500, clientY: 350 });
    step();
    for (let tap = 0; tap < 2; tap++) mouse.drag(500, 350, 0, 0);
    step(10);
    stop();
    return camera.position;
  });
  expect(guided).toEqual(plain);
});

describe('a double tap', () => {
  function tapTwice(scene, x, y, gap = 150) {
    const clock = eventClock();
    for (let tap = 0; tap < 2; tap++) {
      scene.mouse.drag(x, y, 0, 0);
      scene.step();
      clock.now += gap;
    }
    scene.run(3, 20);
  }

  it('flies to focus on the point, from half as far', () => {
    const scene = open([wall(4)], { orbit: FRONT });
    const point = scene.pointAt(600, 200);
    tapTwice(scene, 600, 200);
    expectNear(scene.handle.focus, point, 1e-5);
    expectNear(scene.camera.position, [point.x, point.y, 12], 1e-5);
  });

  it('turns to the point if something would hide it from straight ahead', () => {
    const camera = new PerspectiveCamera(90, 4 / 3, 0.1, 1000);
    const scene = open([wall(0), box([4, 4, 1], [20, 0, 6])], { orbit: FRONT, camera });
    tapTwice(scene, 700, 300);
    expectNear(scene.handle.focus, [20, 0, 0], 1e-5);
    expectNear(camera.position, [10, 0, 10], 1e-5);
  });

  it('is not two slow taps', () => {
    const scene = open([wall(4)], { orbit: FRONT });
    tapTwice(scene, 600, 200, 600);
    expectNear(scene.handle.focus, [0, 0, 0], 0);
  });
});

it('leaves the orbit plain once it is removed, and warns when it has no objects', () => {
  const { entity, wheel, run, camera } = open([wall(12)], { orbit: FRONT });
  entity.remove(SurfaceNavigationState);
  wheel(-10000);
  run(3, 20);
  expect(camera.position.z).toBeCloseTo(5, 6);
  const warnings = captureWarnings();
  entity.add(SurfaceNavigationState);
  run(0.1);
  expect(warnings).toEqual([expect.stringContaining('has no `objects`')]);
});
