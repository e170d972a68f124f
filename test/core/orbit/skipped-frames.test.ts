import fc from 'fast-check';
import { CameraOrbit, CameraView, IsSnapBack, OrbitRigState } from 'koota-camera/core';
import { OrthographicCamera, PerspectiveCamera, Sphere, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { createScene } from '../../support/scene';

/** All that can disturb an orbit, some of it with no event to say so. */
const DISTURBANCES = {
  wait: () => {},
  drag: ({ input }, n) => input({ isDragging: true, deltaX: 9 * n, deltaY: n }),
  release: ({ input }) => input({ isDragging: false }),
  wheel: ({ input }, n) => input({ scrollDelta: 40 * n }),
  target: ({ target }, n) => (target.x = n),
  goal: ({ entity }, n) => entity.set(CameraOrbit, { targetPanOffsetZ: n }, false),
  limit: ({ entity }, n) => entity.set(CameraOrbit, { radiusMax: 5 + 3 * n }, false),
  shoulder: ({ entity }, n) => (entity.get(OrbitRigState).shoulder.x = n),
  autoRotate: ({ entity }, n) => (entity.get(OrbitRigState).autoRotate = n > 3),
  near: ({ entity }, n) => (entity.get(CameraView).near = n > 3 ? n / 10 : undefined),
  lookAt: ({ entity }, n) => (entity.get(CameraView).lookAt = n > 3 ? [n, 1, 0] : undefined),
  smoothing: ({ setView }, n) => setView({ positionHalfLife: n > 3 ? 0.05 : 0 }),
  pause: ({ setView }, n) => setView({ paused: n > 4 }),
  up: ({ setView }, n) => setView({ up: n > 3 ? [0, 0, 1] : [0, 1, 0] }),
  zoom: ({ camera }, n) => Object.assign(camera, { zoom: n }).updateProjectionMatrix(),
  far: ({ camera }, n) => Object.assign(camera, { far: 500 * n }).updateProjectionMatrix(),
  snapBack: ({ entity }, n) => (n > 3 ? entity.add(IsSnapBack) : entity.remove(IsSnapBack)),
  snap: ({ handle }) => handle.snap(),
  move: ({ handle }, n) => handle.moveTo([0, n, 0], { duration: n / 20 }),
  fit: ({ handle }, n) => handle.fit(new Sphere(new Vector3(), 10 ** n), { immediate: true }),
  reset: ({ handle }) => handle.reset({ duration: 0.1 }),
  shake: ({ handle }, n) => handle.shake({ seed: n, duration: 0.1 }),
  shot: ({ addShot, shots }, n) =>
    n > 3 ? shots.push(addShot({ position: [n, 2, 3] })) : shots.pop()?.destroy(),
};

it('skipping a view at rest gives the camera that running every frame gives', () => {
  const steps = fc.tuple(
    fc.constantFrom(...Object.keys(DISTURBANCES)),
    fc.integer({ min: 1, max: 5 }),
    fc.constantFrom(1, 3, 40)
  );
  const agree = fc.property(fc.array(steps, { size: 'medium' }), fc.boolean(), (script, isFlat) => {
    const scenes = [undefined, { idle: { update() {} } }].map((behaviors) => {
      const target = new Vector3();
      const camera = isFlat ? new OrthographicCamera() : new PerspectiveCamera();
      const view = { target, behaviors, blend: { duration: 0.1 } };
      const orbit = { halfLife: 0.02, snapBackHalfLife: 0.02, followHalfLife: 0.02 };
      return { ...createScene({ camera, view, orbit }), target, shots: [] };
    });
    try {
      for (const [name, amount, frames] of script) {
        const [skipped, whole] = scenes.map((scene) => {
          DISTURBANCES[name](scene, amount);
          scene.step(frames);
          return [...scene.camera.matrixWorld.elements, ...scene.camera.projectionMatrix.elements];
        });
        expect(Math.max(...skipped.map((value, i) => Math.abs(value - whole[i])))).toBeLessThan(
          1e-7
        );
      }
    } finally {
      for (const scene of scenes) scene.destroy();
    }
  });
  fc.assert(agree, { seed: 9, numRuns: 300 });
});
