// Every expected value here comes from three.js's own projection of the real camera.
import fc from 'fast-check';
import {
  applySnapshot,
  getCameraLens,
  getCameraPose,
  GroupFramingState,
  LockOnRigState,
  makeCamera3D,
  takeSnapshot,
  targetGroup,
  worldToScreen,
} from 'koota-camera/core';
import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createScene, expectNear } from '../../support/scene';
import { pixelOf } from '../../support/seen';
import { between } from '../direction/support';
import { cameraWith, offCenterLens, SEEDED } from '../lens/support';
import { cameraOf, modelOf, NOW, reachWithin, verticesOf } from './support';

const ORIGIN = new Vector3();
const anyInsets = fc.oneof(
  fc.record({
    top: between(0, 280),
    bottom: between(0, 280),
    left: between(0, 370),
    right: between(0, 370),
  }),
  fc.record({ right: between(400, 740), top: between(300, 550) })
);

function forInsets(options, check, reach = 0.5) {
  const holds = fc.property(anyInsets, offCenterLens(reach), (insets, lens) => {
    const view = { ...options.view, insets };
    const scene = createScene({ ...options, view, camera: cameraWith(lens) });
    try {
      check(scene, insets);
    } finally {
      scene.destroy();
    }
  });
  fc.assert(holds, SEEDED);
}

describe('with any insets and any lens', () => {
  it('a fit is tight within the free part, even before the first frame', () => {
    const model = modelOf(3);
    forInsets({}, ({ handle, camera, step, entity }, insets) => {
      handle.fit(model, NOW);
      step();
      expect(reachWithin(verticesOf(model), camera, insets)).toBeCloseTo(0.8, 6);
      const lens = makeCamera3D(getCameraLens(entity));
      const { x, y } = worldToScreen(model.position, lens, getCameraPose(entity))!;
      expectNear([x, y, 0], pixelOf(model.position, camera), 1e-6);
    });
  });

  it('a group is tight within the free part', () => {
    const points = [new Vector3(-9, 0, 2), new Vector3(8, 3, -4), new Vector3(0, -5, 0)];
    const target = targetGroup(points.map((point) => ({ target: point, radius: 0 })));
    const options = { view: { target, far: 1e5 }, traits: [GroupFramingState] };
    const check = ({ camera, step }, insets) => {
      step();
      expect(reachWithin(points, camera, insets)).toBeCloseTo(0.8, 6);
    };
    forInsets(options, check, 3);
  });

  it('a lock-on keeps both within the free part', () => {
    const enemy = new Vector3(6, 0, -20);
    const check = ({ camera, step, addShot }, insets) => {
      addShot({ target: ORIGIN }, LockOnRigState({ enemy, aimHeight: 0 }));
      step();
      expect(reachWithin([ORIGIN, enemy], camera, insets)).toBeLessThan(0.8);
    };
    forInsets({}, check, 3);
  });
});

describe('insets', () => {
  it.each([false, true])('shift the lens gently, and do not turn it (ortho: %s)', (ortho) => {
    const { camera, step, setView } = createScene({ camera: cameraOf(ortho) });
    step(3);
    const before = camera.matrixWorld.clone();
    setView({ insets: { right: 300, top: 100 } });
    const xs = [400];
    for (let i = 0; i < 90; i++) {
      step();
      xs.push(new Vector3().project(camera).x * 400 + 400);
    }
    const steps = xs.slice(1).map((x, i) => xs[i] - x);
    expect(steps[0]).toBeLessThan(6);
    expect(Math.max(...steps)).toBeLessThan(16);
    expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
    expectNear(pixelOf(ORIGIN, camera), [250, 350, 0], 1e-6);
    expect(camera.matrixWorld).toEqual(before);
    setView({ insets: undefined });
    step(90);
    expect(camera.view).toBeNull();
  });

  it('are where they will end for a fit that sets off with them', () => {
    const { camera, step, setView, handle } = createScene();
    const [model, insets] = [modelOf(3), { left: 500 }];
    step();
    setView({ insets });
    handle.fit(model);
    step(300);
    expect(reachWithin(verticesOf(model), camera, insets)).toBeCloseTo(0.8, 6);
  });

  it('add to a view offset that comes later, and leave that on the camera', () => {
    const { camera, step, entity } = createScene({ view: { insets: { left: 200 } } });
    step();
    camera.setViewOffset(800, 600, 30, 0, 800, 600);
    step();
    expectNear(pixelOf(ORIGIN, camera), [470, 300, 0], 1e-6);
    camera.view!.offsetY = 10;
    step();
    expectNear(pixelOf(ORIGIN, camera), [470, 290, 0], 1e-6);
    camera.clearViewOffset();
    step();
    expectNear(pixelOf(ORIGIN, camera), [500, 300, 0], 1e-6);
    entity.destroy();
    step();
    expectNear(pixelOf(ORIGIN, camera), [400, 300, 0], 1e-6);
  });

  it('cut under reduced motion, and leave a sliver if they cover everything', () => {
    const { camera, step, setView } = createScene({ view: { reducedMotion: 'always' } });
    step();
    setView({ insets: { left: 5000 } });
    step();
    expectNear(pixelOf(ORIGIN, camera), [780, 300, 0], 1e-6);
  });

  it('replay from a snapshot', () => {
    const { camera, step, setView, handle } = createScene();
    step();
    setView({ insets: { left: 300 } });
    step(4);
    const snapshot = takeSnapshot(handle);
    step(4);
    const first = camera.projectionMatrix.clone();
    applySnapshot(handle, snapshot);
    step(4);
    expect(camera.projectionMatrix).toEqual(first);
  });

  it.each([20, { left: -1 }, { rigth: 3 }, { top: '3px' }])('refuse %o', (insets) => {
    expect(() => createScene().setView({ insets })).toThrow(/insets is/);
  });
});
