import fc from 'fast-check';
import { CameraShot, setOptions, ShotSequenceState } from 'koota-camera/core';
import { expect, it, vi } from 'vitest';
import { captureWarnings, expectNear } from '../../support/scene';
import { between, pointWithin, poseOf, sceneWith, SEEDED, withScene } from './support';

const linear = (duration: number) => ({ duration, ease: 'linear' as const });
const STEPS = [
  { shot: 'a', hold: 1, blend: linear(0) },
  { shot: 'b', hold: 1, blend: linear(2) },
  { shot: 'c', hold: 1 },
];

/** Shots a, b and c at x = 10, 20 and 30, over a game shot at 0. Blends take 1 s by default. */
function stage(options = {}, view = {}) {
  const scene = sceneWith({}, { blend: linear(1), ...view });
  const onEnd = vi.fn();
  scene.addShot({ name: 'game', priority: -1 });
  scene.entity.add(ShotSequenceState({ steps: STEPS, onEnd, ...options }));
  const shots = ['a', 'b', 'c'].map((name, i) =>
    scene.addShot({ name, position: [10 * (i + 1), 0, 0] })
  );
  return {
    ...scene,
    shots,
    onEnd,
    sequence: scene.entity.get(ShotSequenceState)!.handle,
    set: (changes) => setOptions(scene.entity, ShotSequenceState, changes),
    xAfter(seconds: number, hz = 60) {
      scene.run(seconds, hz);
      return +scene.camera.position.x.toFixed(6);
    },
  };
}
const FRAME = 1 / 60;

it.each([10, 60, 240])('blends and holds by its timeline, then hands back, at %i Hz', (hz) => {
  const { xAfter, sequence, onEnd } = stage();
  expect([1, 1, 1, 1, 0.5, 1.5].map((seconds) => xAfter(seconds, hz))).toEqual([
    10, 15, 20, 20, 25, 30,
  ]);
  expect(sequence).toMatchObject({ duration: 6, step: 2, isPlaying: true });
  expect(onEnd).not.toHaveBeenCalled();
  expect(xAfter(0.5, hz)).toBe(15);
  expect(xAfter(2, hz)).toBe(0);
  expect(onEnd).toHaveBeenCalledOnce();
  expect(sequence).toMatchObject({ time: 6, step: -1, isPlaying: false });
});

it('seeking to a time gives the pose that playing to it gives, from any earlier seeks', () => {
  const shot = fc.record({
    position: pointWithin(20),
    lookAt: pointWithin(3),
    fov: between(20, 90),
  });
  const step = fc.record({
    shot: fc.constantFrom('0', '1', '2', 'main'),
    hold: fc.constantFrom(0, 0.01, 0.3),
    blend: fc.option(fc.record({ duration: fc.constantFrom(0, 0.005, 0.5) }), { nil: undefined }),
  });
  const shots = fc.array(shot, { minLength: 3, maxLength: 3 });
  const steps = fc.array(step, { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(
      shots,
      steps,
      between(0, 1),
      fc.array(between(0, 3)),
      (places, list, share, detours) => {
        const poses = ['play', 'seek'].map((way) => {
          let pose: number[] = [];
          withScene({}, (scene) => {
            const all = [...list, ...['0', '1', '2'].map((name) => ({ shot: name, hold: 0.1 }))];
            places.forEach((place, i) => scene.addShot({ name: `${i}`, ...place }));
            scene.entity.add(ShotSequenceState({ steps: all, playing: false }));
            scene.step();
            const { handle } = scene.entity.get(ShotSequenceState)!;
            const frames = Math.max(1, Math.floor(share * share * handle.duration * 60));
            if (way === 'play') {
              handle.play();
              scene.step(frames);
            } else {
              for (const time of [...detours, frames / 60])
                scene.step(1, FRAME, () => handle.seek(time));
            }
            pose = [...scene.camera.matrixWorld.elements, scene.camera.fov];
          });
          return pose;
        });
        poses[0].forEach((value, i) => expect(poses[1][i]).toBeCloseTo(value, 6));
      }
    ),
    { ...SEEDED, numRuns: 150 }
  );
});

it('keeps its shots inactive until it plays, whatever their `active`', () => {
  const { xAfter, set, shots } = stage({ playing: false });
  setOptions(shots[0], CameraShot, { active: false });
  expect(xAfter(1)).toBe(0);
  set({ playing: true });
  expect(xAfter(FRAME)).toBe(10);
});

it('pauses mid-blend, stays paused through a seek, and plays on', () => {
  const { xAfter, sequence, camera, set } = stage();
  xAfter(2);
  set({ playing: false });
  const held = poseOf(camera);
  xAfter(1);
  expect(poseOf(camera)).toEqual(held);
  sequence.seek(4.25);
  expect(xAfter(1)).toBe(22.5);
  sequence.play();
  expect(xAfter(0.25)).toBe(25);
  sequence.pause();
  sequence.seek(99);
  expect([xAfter(1), sequence.time]).toEqual([30, 6]);
});

it('skip() blends back from where it is and ends once; play() then starts afresh', () => {
  const { xAfter, sequence, onEnd } = stage({ loop: true });
  xAfter(3.5);
  sequence.skip();
  expect(xAfter(0.5)).toBe(10);
  sequence.skip();
  xAfter(1);
  expect(onEnd).toHaveBeenCalledOnce();
  sequence.play();
  expect(xAfter(2)).toBe(15);
});

it('loops from its last shot into its first', () => {
  const steps = ['a', 'b'].map((shot) => ({ shot, hold: 1 }));
  const { xAfter, onEnd } = stage({ steps, loop: true });
  expect([0.5, 2, 1.75, 4].map((seconds) => xAfter(seconds))).toEqual([10, 15, 17.5, 17.5]);
  expect(onEnd).not.toHaveBeenCalled();
});

it('gives way to a shot of higher priority, and runs on beneath it', () => {
  const { xAfter, addShot } = stage();
  xAfter(0.5);
  const alarm = addShot({ position: [-7, 0, 0], priority: 5, blend: { duration: 0 } });
  expect(xAfter(3)).toBe(-7);
  setOptions(alarm, CameraShot, { active: false });
  expect(xAfter(2)).toBe(30);
});

it('does not jump when a step begins during the blend back from another shot', () => {
  const { xAfter, addShot } = stage();
  const alarm = addShot({ position: [-80, 0, 0], priority: 5 });
  xAfter(3.5);
  setOptions(alarm, CameraShot, { active: false });
  const before = xAfter(0.5 - FRAME);
  expect(Math.abs(xAfter(FRAME) - before)).toBeLessThan(2);
});

it('under reduced motion cuts at the same times, unless a blend is essential', () => {
  const steps = [STEPS[0], STEPS[1], { ...STEPS[2], blend: { essential: true } }];
  const { xAfter } = stage({ steps }, { reducedMotion: 'always' });
  expect([0.9, 0.2, 3.4].map((seconds) => xAfter(seconds))).toEqual([10, 20, 25]);
});

it('names a missing shot once, and takes it up when it comes', () => {
  const warnings = captureWarnings();
  const { xAfter, addShot, camera } = stage({ steps: [STEPS[0], { shot: 'late', hold: 5 }] });
  expect(xAfter(3)).toBe(30);
  expect(warnings).toEqual([expect.stringContaining('<ShotSequence> steps[1] shot is "late"')]);
  addShot({ name: 'late', position: [0, 9, 0] });
  xAfter(FRAME);
  expectNear(camera.position, [0, 9, 0]);
});

it('keeps its time when the steps change, and frees its shots when removed', () => {
  const { xAfter, set, entity, handle } = stage();
  xAfter(2);
  set({ steps: [...STEPS, { shot: 'a', hold: 1 }] });
  expect(xAfter(0.5)).toBe(17.5);
  set({ playing: false });
  entity.remove(ShotSequenceState);
  xAfter(2);
  expect(handle.getState().liveShot).not.toBe('game');
});

it('ends at once with no steps, and survives a loop of no length', () => {
  const empty = stage({ steps: [] });
  empty.step(3);
  expect(empty.onEnd).toHaveBeenCalledOnce();
  const instant = stage({
    steps: STEPS.map(({ shot }) => ({ shot, hold: 0, blend: linear(0) })),
    loop: true,
  });
  expect(instant.xAfter(1)).toBe(0);
});

it.each([
  [[{ shot: 'a' }], '<ShotSequence> steps[0] hold is undefined.'],
  [['a'], '<ShotSequence> steps[0] shot is undefined.'],
  [[{ shot: 'a', hold: 1, blend: { duration: -1 } }], 'steps[0] blend duration is -1.'],
])('refuses the steps %j', (steps, message) => {
  expect(() => stage({ steps })).toThrow(message);
});

it('progress gives the pose that playing to it gives, in whatever order it comes', () => {
  const { xAfter, set, onEnd } = stage({ progress: 0 });
  // By hand: a holds to 1 s, blends to b by 3 s, b holds to 4 s, and blends to c by 5 s.
  const seconds = [0, 2, 2.5, 1.5, 3.5, 2, 4.5, 6, 4.25, 9, 1.5, -1, NaN];
  const xs = seconds.map((time) => (set({ progress: time / 6 }), xAfter(0.1)));
  expect(xs).toEqual([10, 15, 17.5, 12.5, 20, 15, 25, 30, 22.5, 30, 12.5, 10, 10]);
  expect(onEnd).not.toHaveBeenCalled();
});

it('progress may be a function, begins each blend once, and hands back to the clock', () => {
  let time = 0;
  const onBlendStart = vi.fn();
  const { xAfter, set, step } = stage({ progress: () => time / 6 }, { onBlendStart });
  step(121, FRAME, (frame) => (time = (frame - 1) / 60));
  expect(xAfter(1)).toBe(15);
  expect(onBlendStart).toHaveBeenCalledOnce();
  set({ progress: undefined });
  expect(xAfter(0.5)).toBe(17.5);
});
