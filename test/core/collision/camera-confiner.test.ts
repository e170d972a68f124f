import { CameraConfinerState, FollowRigState, setOptions } from 'koota-camera/core';
import {
  Box2,
  Box3,
  Object3D,
  OrthographicCamera,
  Plane,
  Raycaster,
  Sphere,
  Vector2,
  Vector3,
  type Camera,
} from 'three';
import { describe, expect, it } from 'vitest';
import { captureWarnings, createScene, EXACT, expectNear } from '../../support/scene';
import { createArm } from './guarded';
import { isInPolygon } from './outlines';
import { seeded } from './shapes';

const boxOf = (min: number[], max: number[]) => new Box3(new Vector3(...min), new Vector3(...max));
// prettier-ignore
const U = [[0, 0], [30, 0], [30, 20], [20, 20], [20, 8], [10, 8], [10, 20], [0, 20]];

describe('keep="camera"', () => {
  it('in a box, still looking at the target, and as the box changes', () => {
    const box = boxOf([-9, 4, -9], [9, Infinity, 3]);
    const { step, camera } = createArm({}, {}, CameraConfinerState({ box }));
    step();
    expectNear(camera.position, [0, 4, 3]);
    expectNear(camera.getWorldDirection(new Vector3()), [0, -0.8, -0.6]);
    box.makeEmpty();
    step();
    expectNear(camera.position, [0, 0, 5]);
  });

  it('in a sphere, for every shot of the view', () => {
    const sphere = new Sphere(new Vector3(0, 0, 1), 2);
    const { step, camera, addShot } = createArm({}, {}, CameraConfinerState({ sphere }));
    step();
    expectNear(camera.position, [0, 0, 3]);
    addShot({}, FollowRigState({ offset: [6, 8, 1] }));
    step(60);
    expectNear(camera.position, [1.2, 1.6, 1]);
  });

  it('in a concave polygon on the ground, at any height, and in the one that replaces it', () => {
    const confiner = CameraConfinerState({ polygon: U, plane: 'xz' });
    const { step, camera, entity } = createArm({}, { target: [14, 7, 10] }, confiner);
    step();
    expectNear(camera.position, [10, 7, 15]);
    const polygon = U.map(([x, y]) => ({ x: x + 1, y }));
    setOptions(entity, CameraConfinerState, { polygon: [...polygon, polygon[0]] });
    step();
    expectNear(camera.position, [11, 7, 15]);
  });

  it('glides round a notch, unless told to snap', () => {
    const target = new Object3D();
    const scene = createArm({}, { target }, CameraConfinerState({ polygon: U }));
    target.position.set(14.9, 15, 0);
    scene.step();
    target.position.x = 15.1;
    scene.step();
    expect(scene.camera.position.x).toBeCloseTo(10, 3);
    scene.handle.snap();
    scene.step();
    expectNear(scene.camera.position, [20, 15, 5]);
  });
});

describe('keep="view"', () => {
  /** An orthographic view of 8 by 6 units. */
  function start(options, orbit = { theta: 0, phi: Math.PI / 2 }) {
    const target = new Object3D();
    const scene = createScene({
      camera: new OrthographicCamera(-4, 4, 3, -3) as never,
      view: { target },
      orbit: { ...EXACT, radius: 50, ...orbit },
      traits: [CameraConfinerState({ keep: 'view', ...options })],
    });
    const visit = (x: number, y: number, z = 0) => {
      target.position.set(x, y, z);
      scene.step();
      return scene.camera.position;
    };
    return { ...scene, visit };
  }

  function groundCorners(camera: Camera) {
    const caster = new Raycaster();
    return [-1, 1].flatMap((x) =>
      [-1, 1].map((y) => {
        caster.setFromCamera(new Vector2(x, y), camera);
        return caster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0)), new Vector3())!;
      })
    );
  }

  it('stops the view’s edges at a box’s, without turning, and centres a view that is larger', () => {
    const { visit, camera, setOrbit } = start({ box: boxOf([0, 0, 0], [40, 10, 0]) });
    expectNear(visit(20, 5), [20, 5, 50]);
    expectNear(visit(-7, 9), [4, 7, 50]);
    expectNear(camera.getWorldDirection(new Vector3()), [0, 0, -1], 1e-9);
    setOrbit({ zoom: 0.5 });
    expectNear(visit(39, 9), [32, 5, 50]);
  });

  it('keeps the corners in a sphere’s circle, and centres a view that is larger', () => {
    const sphere = new Sphere(new Vector3(1, 1, 0), Math.hypot(10, 3));
    const { visit } = start({ sphere });
    expectNear(visit(2, 2), [2, 2, 50]);
    expectNear(visit(-30, 1), [-5, 1, 50]);
    sphere.radius = 4;
    expectNear(visit(3, 2), [1, 1, 50]);
  });

  it.each([
    ['box', boxOf([-20, 0, -20], [20, 3, 20]), (p) => Math.max(Math.abs(p.x), Math.abs(p.z))],
    ['sphere', new Sphere(new Vector3(), 20), (p) => p.length()],
  ])('keeps a tilted, turned view of the ground just inside a %s', (name, shape, measure) => {
    const random = seeded(3);
    const { visit, camera, setOrbit } = start({ [name]: shape, plane: 'xz' });
    for (let i = 0; i < 100; i++) {
      setOrbit({ theta: random(-3, 3), phi: random(0, 1.1) });
      const { x, z } = new Vector3().setFromCylindricalCoords(40, random(0, 7), 0);
      visit(x, random(0, 2), z);
      expect(Math.max(...groundCorners(camera).map(measure))).toBeCloseTo(20, 6);
    }
  });

  it('keeps the view in a concave polygon, with no jump, as the target crosses the notch', () => {
    const { visit } = start({ polygon: U });
    const points = U.map((point) => new Vector2(...point));
    const last = visit(5, 15).clone();
    for (let frame = 1; frame <= 400; frame++) {
      const now = visit(Math.min(25, 5 + frame / 10), 15);
      const seen = new Box2().setFromCenterAndSize(
        new Vector2(now.x, now.y),
        new Vector2(7.999, 5.999)
      );
      expect(isInPolygon(points, seen)).toBe(true);
      // The nearest place that fits leaps by 18.
      expect(now.distanceTo(last)).toBeLessThan(1.5);
      last.copy(now);
    }
    expectNear(last, [25, 15, 50]);
  });

  it('serves a perspective camera that faces the plane', () => {
    const confiner = CameraConfinerState({ box: boxOf([0, 0, 0], [90, 90, 0]), keep: 'view' });
    const { step, camera } = createArm({}, {}, confiner);
    step();
    const half = 5 * Math.tan(Math.PI / 6);
    expectNear(camera.position, [(half * 16) / 9, half, 5]);
  });

  it('warns once if the camera sees the plane edge-on', () => {
    const warnings = captureWarnings();
    const { visit } = start({ polygon: U, plane: 'xz' });
    visit(1, 1);
    expectNear(visit(-9, 2), [-9, 2, 50]);
    expect(warnings).toEqual([expect.stringContaining('edge-on. Set plane')]);
  });
});

// prettier-ignore
it.each([
  [{ polygon: [[0, 0], [1, 1]] }, 'at least three different points'],
  [{ polygon: [[0, 0], [1, 1], [1, 1], [0, 0]] }, 'at least three different points'],
  [{ polygon: [] }, '<CameraConfiner> polygon is []. Pass at least three'],
  [{ polygon: [[0, 0], [0, 0], [2, 2], [2, 0], [0, 2]] }, 'crosses itself after points 1 and 3'],
  [{ polygon: [[0, 0], [1, 1], [2, 2]] }, 'Its points are in a line'],
  [{ polygon: [[0, 0], [1, NaN], [2, 0]] }, 'Point 1 must be [x, y]'],
  [{ polygon: [[0, 0], [1, 1], null] }, 'Point 2 must be [x, y]'],
  [{ polygon: [[0, 0, 0], [1, 0, 1], [2, 0, 0]] }, 'Point 0 must be [x, y]'],
  [{ polygon: [new Vector3(), new Vector3(1, 0, 1), new Vector3(2, 1, 0)] }, 'Point 0 must be [x, y]'],
  [{ box: [0, 1] }, '<CameraConfiner> box is [0, 1]. Pass a Box3.'],
  [{ sphere: 4 }, '<CameraConfiner> sphere is 4. Pass a Sphere.'],
  [{ box: new Box3(), polygon: U }, '<CameraConfiner> has box and polygon. Pass one.'],
  [{ keep: 'all' }, `<CameraConfiner> keep is "all". Pass one of 'camera', 'view'.`],
])('refuses bad options (%#)', (options, message) => {
  const { entity } = createArm({}, {}, CameraConfinerState);
  expect(() => setOptions(entity, CameraConfinerState, options as never)).toThrow(message);
});
