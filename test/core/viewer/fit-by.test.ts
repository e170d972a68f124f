import { GuideRigState, setHome } from 'koota-camera/core';
import {
  ConeGeometry,
  Mesh,
  Object3D,
  OctahedronGeometry,
  OrthographicCamera,
  PerspectiveCamera,
  Vector3,
} from 'three';
import { describe, expect, it } from 'vitest';
import { captureWarnings, createScene, expectNear } from '../../support/scene';
import { cameraOf, modelOf, NOW, reachWithin, verticesOf } from './support';

describe('fit by', () => {
  const gem = new Mesh(new OctahedronGeometry(2));
  gem.position.set(3, 1, -2);

  it.each([false, true])('vertices is tight where the box is not (orthographic: %s)', (ortho) => {
    const { handle, camera, step } = createScene({ camera: cameraOf(ortho) });
    handle.fit(gem, NOW);
    step();
    expect(reachWithin(verticesOf(gem), camera)).toBeLessThan(0.7);
    handle.fit(gem, { ...NOW, by: 'vertices' });
    step();
    expect(reachWithin(verticesOf(gem), camera)).toBeCloseTo(0.8, 6);
  });

  it.each([
    [false, {}],
    [true, {}],
    [false, { top: 200, left: 50 }],
    [true, { top: 200, left: 50 }],
  ])('vertices centres a lopsided subject (orthographic: %s, insets %j)', (ortho, insets) => {
    const cone = new Mesh(new ConeGeometry(2, 5));
    const { handle, camera, step } = createScene({ camera: cameraOf(ortho), view: { insets } });
    handle.fit(cone, { ...NOW, by: 'vertices' });
    step();
    camera.updateMatrixWorld();
    const rows = verticesOf(cone).map((vertex) => 300 * (1 - vertex.project(camera).y));
    const top = 'top' in insets ? insets.top : 0;
    expect(Math.min(...rows)).toBeCloseTo(top + (600 - top) / 10, 4);
    expect(Math.max(...rows)).toBeCloseTo(600 - (600 - top) / 10, 4);
  });

  it('sphere goes through the farthest vertex, and holds from every side', () => {
    const { handle, camera, step } = createScene();
    handle.fit(gem, { ...NOW, by: 'sphere', padding: 0 });
    step();
    // A ball of radius 2 fills 60° from 2 / sin 30°.
    expect(camera.position.distanceTo(gem.position)).toBeCloseTo(4, 6);
    for (let turn = 0; turn < 12; turn++) {
      handle.rotateTo(turn, 0.2 + turn / 10, NOW);
      step();
      expect(reachWithin(verticesOf(gem), camera)).toBeLessThanOrEqual(1 + 1e-9);
    }
  });

  it('names a way that it does not know', () => {
    expect(() => createScene().handle.fit(gem, { by: 'hull' as never })).toThrow(/by is "hull"/);
  });
});

describe('setHome', () => {
  it('makes reset() come back to the place, the focus and the clip planes', () => {
    const { handle, camera, step } = createScene();
    const model = modelOf(0.001);
    handle.rotateTo(2, 0.7, NOW);
    handle.fit(model, NOW);
    step();
    const place = camera.position.clone();
    setHome(handle);
    handle.fit(modelOf(500), NOW);
    handle.rotateTo(0, 1, NOW);
    step();
    handle.reset();
    step(600);
    expectNear(camera.position, place, 1e-9);
    expect(reachWithin(verticesOf(model), camera)).toBeCloseTo(0.8, 5);
  });
});

describe("a guide's lens", () => {
  function follow(target, camera, lens = true) {
    const scene = createScene({ camera });
    scene.addShot({ target }, GuideRigState({ lens }));
    scene.step();
    return scene;
  }
  const POINT = new Vector3(1, 2, -9);

  it.each([
    [new PerspectiveCamera(25, 4 / 3, 2, 70), false],
    [new OrthographicCamera(-4, 4, 3, -3, 2, 70), true],
  ])('shows what the guide would (%#)', (guide, ortho) => {
    const { camera, step } = follow(guide, cameraOf(ortho));
    guide.zoom = 1.5;
    guide.updateProjectionMatrix();
    step();
    expectNear(POINT.clone().project(camera), POINT.clone().project(guide), 1e-9);
  });

  it('is left alone without the option', () => {
    expect(follow(new PerspectiveCamera(25), cameraOf(false), false).camera.fov).toBe(60);
  });

  it('warns of a guide that has none', () => {
    const warnings = captureWarnings();
    follow(new Object3D(), cameraOf(false));
    expect(warnings.join()).toMatch(/needs a PerspectiveCamera/);
  });
});
