import fc from 'fast-check';
import { IsSnapBack, PointerInput } from 'koota-camera/core';
import { Box3, OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { createDomScene } from '../support/dom';
import { captureWarnings } from '../support/scene';
import { isFiniteCamera } from '../support/seen';

const pixel = fc.integer({ min: -500, max: 1500 });
const event = (kind, ...parts) => fc.tuple(fc.constant(kind), ...parts);
const pick = fc.constantFrom;

const EVENTS = fc.oneof(
  event('mouse', pick('down', 'move', 'move', 'up', 'cancel'), pixel, pixel, pick(0, 1, 2, 4, 3)),
  event('touch', pick('down', 'move', 'move', 'up', 'cancel'), fc.nat(2), pixel, pixel),
  event('wheel', pick(-1e7, -120, -1, 0, 3, 120, 1e7), fc.boolean(), fc.nat(2)),
  event('key', pick('down', 'up'), pick('ArrowLeft', 'ArrowUp', 'ArrowDown', 'MetaLeft')),
  event('target', pick(0, 7, -1e7, NaN, Infinity, null)),
  event('view', pick('enabled', 'paused', 'embedded'), fc.boolean()),
  event('frame', pick(0, 1e-6, 1 / 240, 1 / 60, 1 / 60, 60)),
  event(
    'orbit',
    fc.record(
      {
        halfLife: pick(0, 0.11, Infinity),
        followHalfLife: pick(0, 0.3),
        radius: pick(0, 8, 1e4),
        phi: pick(0, 1, 3),
        enablePan: fc.boolean(),
        zoomToCursor: fc.boolean(),
        zoomMode: pick('linear', 'proportional'),
        panMode: pick('ground', 'screen'),
        keys: pick('orbit', 'pan', 'zoom'),
        autoRotate: fc.boolean(),
        panBounds: pick(undefined, new Box3(new Vector3(-3, 0, -3), new Vector3(3, 0, 3))),
      },
      { requiredKeys: [] }
    )
  )
);

const LIMITS = { thetaMin: -1, thetaMax: 2, phiMin: 0.2, phiMax: 2, radiusMin: 2, radiusMax: 50 };

it('no run of events gives a bad pose, breaks a limit or leaves a drag stuck', () => {
  captureWarnings();
  const runs = fc.property(
    fc.array(EVENTS, { maxLength: 80, size: 'max' }),
    fc.boolean(),
    (events, isFlat) => {
      const camera = isFlat ? new OrthographicCamera(-4, 4, 3, -3) : new PerspectiveCamera();
      const target = { current: new Vector3() as Vector3 | null };
      let gestures = 0;
      const scene = createDomScene({
        camera,
        traits: [IsSnapBack],
        orbit: { ...LIMITS, zoomMin: 0.5, zoomMax: 4 },
        view: { target, onStart: () => gestures++, onEnd: () => gestures-- },
      });
      const { mouse, touch, keys, step } = scene;
      const play = {
        mouse: (type, x, y, buttons) => mouse[type](x, y, { buttons }),
        touch: (type, id, x, y) => touch[type](id, x, y),
        wheel: (delta, ctrlKey, deltaMode) => scene.wheel(delta, { ctrlKey, deltaMode }),
        key: (type, code) => keys[type](code),
        target: (x) => (target.current = x === null ? null : new Vector3(x, 0, 0)),
        view: (name, value) => scene.setView({ [name]: value }),
        orbit: scene.setOrbit,
        frame(dt) {
          step(1, dt);
          expect(isFiniteCamera(camera)).toBe(true);
          const { theta, phi, radius } = scene.orbit();
          expect(theta >= -1 && theta <= 2 && phi >= 0.2 && phi <= 2).toBe(true);
          expect(radius >= 2 && radius <= 50 && camera.zoom >= 0.5 && camera.zoom <= 4).toBe(true);
        },
      };
      try {
        for (const [kind, ...rest] of events) play[kind](...rest);
        mouse.up(0, 0);
        for (const id of [0, 1, 2]) touch.up(id);
        for (const code of ['ArrowLeft', 'ArrowUp', 'ArrowDown']) keys.up(code);
        scene.setView({ enabled: true, paused: false });
        scene.setOrbit({ autoRotate: false });
        play.frame(1 / 60);
        play.frame(1 / 60);
        const { targetTheta } = scene.orbit();
        mouse.move(300, 300, { buttons: 0 });
        play.frame(1 / 60);
        expect(scene.orbit().targetTheta).toBe(targetTheta);
        expect([scene.world.get(PointerInput)!.isDragging, gestures]).toEqual([false, 0]);
      } finally {
        scene.stop();
        scene.destroy();
      }
    }
  );
  fc.assert(runs, { seed: 2, numRuns: 400 });
});
