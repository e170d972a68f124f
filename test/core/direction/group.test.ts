import fc from 'fast-check';
import {
  CameraShot,
  FollowRigState,
  GroupFramingState,
  OrbitRigState,
  ScreenComposerState,
  setOptions,
  targetGroup,
  type GroupMember,
} from 'koota-camera/core';
import { Object3D, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { captureWarnings, expectNear } from '../../support/scene';
import {
  anyLens,
  between,
  clearance,
  pointWithin,
  poseOf,
  sceneWith,
  SEEDED,
  watchMotion,
  withScene,
} from './support';

const at = (x: number, more = {}) => ({ target: new Vector3(x, 0, 0), radius: 1, ...more });

function frame(members: GroupMember[], options = {}) {
  const scene = sceneWith();
  const group = targetGroup(members);
  const framing = GroupFramingState({ padding: 0, halfLife: 0, ...options });
  const shot = scene.addShot({ target: group }, FollowRigState, framing);
  scene.step();
  const watch = watchMotion(scene.camera);
  /** Runs, and returns the longest step of any frame so far. */
  const play = (seconds: number, before?: (time: number) => void) => {
    scene.run(seconds, 60, (time) => (watch(), before?.(time)));
    return watch().step;
  };
  return { ...scene, group, shot, play };
}

it('frames two spheres, recentres as one fades, and holds once both have gone', () => {
  const members = [at(-5), at(5, { weight: 1 })] as GroupMember[];
  const { camera, group, play } = frame(members, { distanceMin: 3 });
  expectNear(camera.position, [0, 0, 6.414]);
  expect(play(1, (time) => (members[1].weight = 1 - time))).toBeLessThan(0.25);
  expectNear(camera.position, [-5, 0, 3]);
  const held = poseOf(camera);
  group.members.length = 0;
  play(1);
  expect(poseOf(camera)).toEqual(held);
});

const members = fc.array(
  fc.record({ target: pointWithin(20), radius: between(0.2, 3), weight: fc.constantFrom(1, 1, 4) }),
  { minLength: 2, maxLength: 6 }
);

it.each([
  ['dolly', false],
  ['zoom', false],
  ['dolly', true],
] as const)(
  'by %s (off centre: %s), all are in frame, and once settled one touches the padding',
  (by, isComposed) => {
    const angles = fc.record({ theta: between(-3, 3), phi: between(0.2, 1.5) });
    fc.assert(
      fc.property(
        anyLens,
        members,
        between(0, 0.25),
        angles,
        pointWithin(10),
        (lens, list, padding, view, shift) =>
          withScene(lens, (scene) => {
            const own = list.map((member) => ({ ...member, target: member.target.clone() }));
            const least = () =>
              Math.min(...own.map((m) => clearance(m.target, m.radius, scene.camera)));
            scene.addShot(
              { target: targetGroup(own) },
              OrbitRigState({ ...view, radius: 100 }),
              GroupFramingState({ padding, by }),
              ...(isComposed ? [ScreenComposerState({ screen: [0.4, 0.6] })] : [])
            );
            scene.step();
            scene.run(0.2, 30, () => own[0].target.addScaledVector(shift, 1 / 6));
            expect(least()).toBeGreaterThan(-1e-6);
            scene.run(8, 10);
            expect(least()).toBeGreaterThan(padding - 1e-4);
            expect(least()).toBeLessThan(padding + 1e-3);
          })
      ),
      { ...SEEDED, numRuns: 40 }
    );
  }
);

const object = (x: number) => new Object3D().translateX(x);

// The centre goes 10 and the distance 10 in half a second: 0.47 a frame if it were even.
it.each<[string, (scene: ReturnType<typeof frame>, ref: { current: Object3D | null }) => void]>([
  ['is removed', ({ group }, ref) => group.remove(ref)],
  ['goes missing', (_, ref) => (ref.current = null)],
  ['gets weight 0', ({ group }) => (group.members[1].weight = 0)],
  [
    'is left out of a new group',
    ({ shot, group }) => setOptions(shot, CameraShot, { target: targetGroup([group.members[0]]) }),
  ],
])('a member that %s fades out', (_, leave) => {
  const ref = { current: object(20) };
  const scene = frame([at(0), { target: ref }]);
  leave(scene, ref);
  expect(scene.play(0.5)).toBeLessThan(1.1);
  expectNear(scene.camera.position, [0, 0, Math.SQRT2]);
});

it('a member fades in: to an emptied group, after a respawn, and when its ref changes', () => {
  const { camera, group, play } = frame([at(0)]);
  const ref = { current: object(20) as Object3D | null };
  group.members.length = 0;
  play(1);
  group.add({ target: ref });
  play(1);
  expectNear(camera.position, [20, 0, Math.SQRT2]);
  const body = ref.current!;
  ref.current = null;
  play(1 / 60);
  ref.current = body.translateX(-20);
  play(1);
  ref.current = object(-20);
  expect(play(1)).toBeLessThan(1.5);
  expectNear(camera.position, [-20, 0, Math.SQRT2]);
});

it('a group made anew in every frame, of inline points and functions, does not stir the camera', () => {
  const body = object(9);
  const list = (): GroupMember[] => [at(0, { target: [-5, 0, 0] }), { target: () => body }];
  const { shot, play } = frame(list());
  expect(play(1, () => setOptions(shot, CameraShot, { target: targetGroup(list()) }))).toBe(0);
});

it('centres on the middle of the members, not their crowd, unless one is heavy', () => {
  expect(frame([at(0), at(0), at(0), at(8)]).camera.position.x).toBeCloseTo(4, 9);
  expect(frame([at(0), at(8, { weight: 3 })]).camera.position.x).toBeCloseTo(6, 9);
  expectNear(
    frame([at(-5, { weight: 0.3 }), at(5, { weight: 0.3 })]).camera.position,
    [0, 0, 6.414]
  );
});

it('obeys its limits, and holds the zoom for a lone point', () => {
  expect(frame([at(-5), at(5)], { distanceMax: 4 }).camera.position.z).toBeCloseTo(4, 9);
  expect(frame([at(0)], { by: 'zoom', zoomMax: 3 }).camera.zoom).toBeCloseTo(3, 9);
  expect(frame([at(-50), at(50)], { by: 'zoom', zoomMin: 0.5 }).camera.zoom).toBeCloseTo(0.5, 9);
  expect(frame([at(0, { radius: 0 })], { by: 'zoom' }).camera.zoom).toBe(1);
});

it('eases the same at 30 and 240 Hz', () => {
  const [slow, fast] = [30, 240].map((hz) => {
    const members = [at(-5), at(20)];
    const scene = frame(members, { halfLife: 0.3, padding: 0.1 });
    scene.run(1, hz, (time) => (members[1].target.x = 20 - 10 * time));
    return scene.camera.position;
  });
  expectNear(slow, fast, 1e-6);
});

it('leaves out a member whose weight turns NaN, warns once, and takes it back', () => {
  const warnings = captureWarnings();
  const { camera, group, play } = frame([at(-5), at(5)]);
  group.members[1].weight = NaN;
  play(1);
  expectNear(camera.position, [-5, 0, Math.SQRT2]);
  group.members[1].weight = 1;
  play(1);
  expectNear(camera.position, [0, 0, 6.414]);
  expect(warnings).toEqual([expect.stringContaining('bad weight or radius')]);
});

it('says what is wrong with bad input', () => {
  const warnings = captureWarnings();
  expect(() => targetGroup([at(0), at(1, { radius: -1 })])).toThrow(
    'targetGroup() members[1] radius is -1.'
  );
  expect(() => targetGroup([new Object3D() as never])).toThrow('Pass { target, radius, weight }.');
  expect(() => frame([], { distanceMin: 5, distanceMax: 2 })).toThrow(
    '<GroupFraming> distanceMin is 5.'
  );
  const scene = sceneWith();
  scene.addShot({ target: [0, 0, 0] }, FollowRigState, GroupFramingState);
  scene.step(2);
  expect(warnings).toEqual([expect.stringContaining('needs a targetGroup()')]);
});
