import fc from 'fast-check';
import { FpsControlsState, FreeControlsState, TopDownControlsState } from 'koota-camera/core';
import { Quaternion, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { anglesOf, createControlsScene } from '../../support/controls';
import { expectNear } from '../../support/scene';

const KINDS = { free: FreeControlsState, fps: FpsControlsState, topDown: TopDownControlsState };
const X = new Vector3(1, 0, 0);

it.each([
  ['free', {}, { KeyW: [0, 0, -5], KeyS: [0, 0, 5], KeyA: [-5, 0, 0], KeyD: [5, 0, 0] }],
  ['free', {}, { Space: [0, 5, 0], KeyC: [0, -5, 0], ArrowUp: [0, 0, -5], ArrowDown: [0, 0, 5] }],
  ['fps', {}, { KeyW: [0, 0, -5], ArrowLeft: [-5, 0, 0], Space: [0, 0, 0], KeyC: [0, 0, 0] }],
  ['topDown', {}, { KeyW: [0, 5, 0], ArrowRight: [5, 0, 0], Space: [0, 0, 0], KeyC: [0, 0, 0] }],
  ['topDown', { plane: 'xz' }, { KeyW: [0, 0, -5], KeyD: [5, 0, 0], Space: [0, 0, 0] }],
])('%s %j moves 5 units a second along the axes that it allows', (kind, options, moves) => {
  const { subject, hold } = createControlsScene(KINDS[kind], options);
  for (const [code, expected] of Object.entries(moves)) {
    subject.position.set(0, 0, 0);
    hold(code);
    expectNear(subject.position, expected, 1e-9);
  }
});

describe.each(Object.entries(KINDS))('%s', (_name, kind) => {
  it.each([30, 240])(
    'covers 5 units a second at %i Hz, diagonally too, and 15 with boost',
    (hz) => {
      const { subject, hold } = createControlsScene(kind);
      for (const [codes, distance] of [
        [['KeyW'], 5],
        [['KeyW', 'KeyD'], 5],
        [['KeyW', 'KeyD', 'Space'], 5],
        [['KeyW', 'ArrowUp'], 5],
        [['KeyW', 'KeyS'], 0],
        [['KeyA', 'ShiftRight'], 15],
      ] as [string[], number][]) {
        subject.position.set(0, 0, 0);
        hold(codes, 1, hz);
        expect(subject.position.length()).toBeCloseTo(distance, 9);
      }
    }
  );

  it.each([30, 240])('eases by halfLife in closed form at %i Hz, and comes to rest', (hz) => {
    const { subject, hold, run } = createControlsScene(kind, { halfLife: 0.25 });
    hold('KeyD', 1, hz);
    // The integral of 5 (1 − 2^(−t / 0.25)) over one second.
    expect(subject.position.x).toBeCloseTo(5 - (5 * 0.25 * (15 / 16)) / Math.LN2, 9);
    run(5, hz);
    const rest = subject.position.x;
    expect(rest).toBeCloseTo(5, 3);
    run(1, hz);
    expect(subject.position.x).toBe(rest);
  });
});

describe('free flight', () => {
  it('turns by drag, and rolls by Q and E', () => {
    const { subject, mouse, step, hold, set } = createControlsScene(FreeControlsState);
    mouse.drag(400, 300, 100, 0);
    step();
    expectNear(anglesOf(subject), [0, -0.3, 0], 1e-9);
    mouse.drag(400, 300, 0, 50);
    step();
    expectNear(anglesOf(subject), [-0.15, -0.3, 0], 1e-9);
    set({ invertY: true, lookSensitivity: 0.01 });
    mouse.drag(400, 300, 0, 50);
    hold('KeyQ', 0.5);
    expectNear(anglesOf(subject), [0.35, -0.3, 1], 1e-9);
    hold('KeyE', 0.25);
    expectNear(anglesOf(subject), [0.35, -0.3, 0.5], 1e-9);
  });

  it('loops over the top with no flip', () => {
    const options = { lookSensitivity: Math.PI / 180 };
    const { subject, mouse, step } = createControlsScene(FreeControlsState, options);
    mouse.down(400, 500);
    for (let degrees = 5; degrees <= 360; degrees += 5) {
      mouse.move(400, 500 - degrees);
      step();
      const expected = new Quaternion().setFromAxisAngle(X, (degrees * Math.PI) / 180);
      expect(subject.quaternion.angleTo(expected)).toBeLessThan(1e-6);
    }
  });

  it('flies along its own axes', () => {
    const { subject, hold } = createControlsScene(FreeControlsState);
    subject.rotation.x = Math.PI / 2;
    hold('KeyW');
    hold('Space');
    expectNear(subject.position, [0, 5, 5], 1e-9);
  });
});

describe('walking', () => {
  it.each([-Math.PI / 2, -1, 0, 0.7, 1.56])('is as fast at a pitch of %f', (pitch) => {
    const { subject, hold } = createControlsScene(FpsControlsState);
    subject.rotation.set(pitch, Math.PI / 2, 0, 'YXZ');
    hold('KeyW');
    expectNear(subject.position, [-5, 0, 0], 1e-6);
  });

  it('stops at the pitch limit, and does not wind up past it', () => {
    const { subject, mouse, step, set } = createControlsScene(FpsControlsState);
    const look = (dy) => (mouse.drag(400, 300, 0, dy), step(), anglesOf(subject).x);
    expect(look(-5000)).toBeCloseTo(Math.PI / 2 - 0.01, 9);
    expect(look(100)).toBeCloseTo(Math.PI / 2 - 0.31, 9);
    set({ pitchMin: -0.2 });
    expect(look(5000)).toBeCloseTo(-0.2, 9);
    expect(() => set({ pitchMax: -0.5 })).toThrow('<FpsControls> pitchMin is -0.2. Pass at most');
  });

  it('keeps to the ground of a Z-up view', () => {
    const scene = createControlsScene(FpsControlsState, {}, { view: { up: [0, 0, 1] } });
    scene.subject.rotation.x = 1;
    scene.hold('KeyW');
    expectNear(scene.subject.position, [0, 5, 0], 1e-9);
  });
});

describe('top-down', () => {
  it.each([
    ['xy', 0, [-5, 0, 0]],
    ['xz', 0, [-5, 0, 0]],
    ['xz', -Math.PI / 2, [-5, 0, 0]],
    ['xz', -1, [-5, 0, 0]],
  ])('in %s, tilted by %f, goes left after a quarter roll to the left', (plane, tilt, expected) => {
    const options = { plane, turnSpeed: Math.PI / 2 };
    const { subject, hold } = createControlsScene(TopDownControlsState, options);
    subject.rotation.x = tilt;
    hold('KeyQ');
    hold('KeyW');
    expectNear(subject.position, expected, 1e-9);
  });

  it.each([30, 240])('drives the same circle at %i Hz', (hz) => {
    const { subject, hold } = createControlsScene(TopDownControlsState);
    hold(['KeyW', 'KeyQ'], 1, hz);
    // 5 units a second at 2 radians a second is a circle of radius 2.5.
    expectNear(subject.position, [2.5 * (Math.cos(2) - 1), 2.5 * Math.sin(2), 0], 0.001);
  });

  it('rolls by a sideways drag, and by no other', () => {
    const { subject, mouse, step } = createControlsScene(TopDownControlsState);
    mouse.drag(400, 300, 100, 70);
    step();
    expectNear(anglesOf(subject), [0, 0, -0.3], 1e-9);
  });
});

it('no input breaks the speed limit, or moves or turns on a forbidden axis', () => {
  const codes = 'KeyW KeyA KeyS KeyD KeyQ KeyE KeyC Space'.split(' ');
  const pixels = fc.integer({ min: -900, max: 900 });
  const frame = fc.tuple(fc.subarray(codes), pixels, pixels, fc.integer({ min: 10, max: 240 }));
  const kinds = fc.constantFrom('free', 'fps', 'topDown');
  const property = fc.property(
    kinds,
    fc.constantFrom(0, 0.1),
    fc.array(frame),
    (kind, halfLife, frames) => {
      const scene = createControlsScene(KINDS[kind], { halfLife });
      const { position, quaternion } = scene.subject;
      try {
        for (const [held, dx, dy, hz] of frames) {
          const before = position.clone();
          scene.mouse.drag(400, 300, dx, dy);
          scene.hold(held, 1 / hz, hz);
          expect(position.distanceTo(before)).toBeLessThanOrEqual(5 / hz + 1e-9);
          expect(quaternion.length()).toBeCloseTo(1, 9);
          const level = X.clone().applyQuaternion(quaternion).y;
          if (kind === 'fps') expectNear([position.y, level, 0], [0, 0, 0], 1e-9);
          if (kind === 'topDown')
            expectNear([position.z, quaternion.x, quaternion.y], [0, 0, 0], 0);
        }
      } finally {
        scene.stop();
        scene.destroy();
      }
    }
  );
  fc.assert(property, { seed: 4, numRuns: 40 });
});
