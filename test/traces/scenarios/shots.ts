import type { Entity } from 'koota';
import {
  AttachedTo,
  CameraShot,
  CameraView,
  ChaseRigState,
  createFollowTarget,
  defineModifier,
  defineRig,
  ElasticRigState,
  FirstPersonRigState,
  FollowRigState,
  getCameraHandle,
  GuideRigState,
  OrbitRigState,
  type Behavior,
} from 'koota-camera/core';
import { Vector3 } from 'three';
import { orthographic, type Scenario, type Stage } from '../stage';
import { addMoves, addShake, addTeleport, addToggles, BOTH } from './common';

const OFFSETS = [new Vector3(0, 3, 9), new Vector3(-4, 6, 5)];

/** One live shot on the player, whose options and whose rig's options change. */
const rigScenario = (rig, choices, shotChoices = {}): Scenario => ({
  setup(stage) {
    const { handle } = stage.view({ target: stage.player });
    const shot = stage.shot('rig', {}, rig);
    stage.vary(shot, rig, choices);
    stage.vary(shot, CameraShot, {
      positionHalfLife: [0, 0.08, 0.2],
      rotationHalfLife: [0, 0.05, 0.15],
      ...shotChoices,
    });
    addTeleport(stage, handle);
  },
});

function addThreeShots(stage: Stage) {
  const { player, enemy, shot } = stage;
  const idle = { active: false };
  return [
    shot('high', { ...idle, position: [10, 14, 6], lookAt: player, fov: 35, priority: 1 }),
    shot('chase', { ...idle, fov: 75, far: 300, priority: 2 }, ChaseRigState),
    shot('enemy', { ...idle, target: enemy, zoom: 1.4, priority: 2 }, FollowRigState),
  ];
}

export const SHOTS: Record<string, Scenario> = {
  'rig-follow': rigScenario(FollowRigState, { offset: OFFSETS }, { fov: [40, 80] }),
  'rig-chase': rigScenario(ChaseRigState, { offset: OFFSETS, bank: BOTH }),
  'rig-guide': rigScenario(GuideRigState, {}, { lookAt: [[0, 0, -30], undefined] }),
  'rig-elastic': rigScenario(ElasticRigState, {
    offset: OFFSETS,
    preset: ['natural', 'wobbly', 'stiff'],
    kp: [20, undefined],
    ki: [0, 3],
    kd: [4, undefined],
    maxOffset: [0.5, 100],
  }),
  'rig-first-person': {
    ...rigScenario(FirstPersonRigState, {
      eyeHeight: [1, 2],
      yaw: [-1, 2],
      pitch: [-0.3, 0.4],
      pitchMin: [-0.1, -1],
      pitchMax: [0.1, 1],
      lookSensitivity: [0.002, 0.008],
      invertY: BOTH,
    }),
    devices: ['mouse', 'touch'],
  },

  'blends-and-reversals': {
    setup(stage) {
      const { entity, handle } = stage.view({ target: stage.player, blend: { duration: 0.4 } });
      const shots = addThreeShots(stage);
      addToggles(stage, ...shots, ...shots);
      stage.vary(shots[0], CameraShot, { priority: [1, 3] });
      stage.vary(entity, CameraView, {
        blend: [
          { duration: 0.7, ease: 'easeOut' },
          { duration: 0.3, path: 'linear', ease: 'linear' },
        ],
      });
      stage.gauges.progress = () => handle.getState().blend?.progress ?? -1;
    },
  },

  'blend-rules-and-cuts': {
    setup(stage) {
      const blends = [
        { to: 'chase', duration: 0 },
        { from: 'chase', duration: 0.25, ease: (t) => t * t },
        { from: 'main', to: 'high', duration: 0.5, essential: true },
      ];
      const { entity, handle } = stage.view({ target: stage.player, blends });
      addToggles(stage, ...addThreeShots(stage));
      stage.vary(entity, CameraView, { reducedMotion: ['always', 'never', 'user'] });
      stage.actions({ snap: () => handle.snap() });
    },
  },

  'blend-orthographic': {
    setup(stage) {
      stage.view({ target: stage.player }, { zoom: 0.8 }, [], orthographic());
      addToggles(stage, ...addThreeShots(stage));
    },
  },

  'shots-come-and-go': {
    setup(stage) {
      const { random } = stage;
      stage.view({ blend: { duration: 0.3 } });
      const shots: Entity[] = [];
      let count = 0;
      const spawn = (options, ...parts) => {
        shots.push(stage.shot(`s${count++}`, options, ...parts));
      };
      const destroy = () => shots.splice(random.whole(0, shots.length - 1), 1)[0]?.destroy();
      stage.edits({
        'spawn fixed': () => spawn({ position: random.point(12), rotation: random.point(0.8) }),
        'spawn chase': () => spawn({ target: stage.player }, ChaseRigState),
        'spawn orbit': () => spawn({}, OrbitRigState({ radius: 9, theta: random.between(-3, 3) })),
        destroy,
        'destroy another': destroy,
        'destroy the last': () => shots.pop()?.destroy(),
      });
    },
  },

  'shot-orbit-events': {
    devices: ['mouse', 'keys'],
    setup(stage) {
      stage.view({ blend: { duration: 0.25 }, far: 900 });
      const rig = OrbitRigState({ ...stage.gestureEvents('rig'), radius: 8, halfLife: 0.04 });
      const shot = stage.shot('close', { target: stage.enemy }, rig);
      addToggles(stage, shot, shot, shot);
      addMoves(stage, stage.listen('close', getCameraHandle(shot)));
    },
  },

  'inherit-heading': {
    devices: ['mouse'],
    setup(stage) {
      const view = { target: stage.player, blend: { duration: 0.2 } };
      const { handle } = stage.view(view, { phiMax: 2.5, radius: 7 });
      const aim = { inheritHeading: true, radiusMin: 1, radius: 2.5, shoulder: [0.6, 0.4, 0] };
      addToggles(
        stage,
        stage.shot('aim', { active: false, fov: 40 }, OrbitRigState(aim as never)),
        stage.shot('eyes', { active: false }, FirstPersonRigState({ inheritHeading: true }))
      );
      stage.gauges.yaw = () => handle.yaw;
    },
  },

  shake: {
    setup(stage) {
      const { entity, handle } = stage.view({ rotationHalfLife: 0.05 });
      const shot = stage.shot('chase', { target: stage.player, active: false }, ChaseRigState);
      addShake(stage, handle);
      addShake(stage, getCameraHandle(shot));
      addToggles(stage, shot);
      stage.vary(entity, CameraView, { shakeScale: [0.5, 2] });
      let stop = () => {};
      stage.edits({
        'long shake': () => (stop(), (stop = handle.shake({ seed: 5, duration: 1.1 }))),
        'stop shake': () => stop(),
      });
      stage.gauges.yaw = () => handle.yaw;
    },
  },

  'follow-target': {
    setup(stage) {
      stage.view();
      const behaviors = { follow: createFollowTarget({ offset: [2, 4, 9], halfLife: 0.2 }) };
      const shot = stage.shot('follow', { target: stage.player, behaviors });
      addToggles(stage, shot);
      addTeleport(stage, getCameraHandle(shot));
      stage.vary(shot, CameraShot, { positionHalfLife: [0, 0.1], rotationHalfLife: [0, 0.1] });
    },
  },

  'user-behaviors-and-actions': {
    setup(stage) {
      const { log, random } = stage;
      const { handle } = stage.view({ target: stage.player, positionHalfLife: 0.06 });
      const targetKey = handle.addTarget(stage.enemy);
      const bob = (priority: number): Behavior => ({
        priority,
        onAttach: () => log('bob.onAttach'),
        onDetach: () => log('bob.onDetach'),
        update(ctx, pose, memory) {
          memory.age = ((memory.age as number) ?? 0) + ctx.dt;
          pose.position.y += Math.sin(5 * (memory.age as number));
          pose.fovY *= 1.1;
        },
      });
      const kick = (damped: boolean) => {
        let age = 0;
        return handle.addAction({
          damped,
          update(ctx) {
            age += ctx.dt;
            return { position: [age, 0, 1], rotation: [age / 4, 0, 0.1], fovY: age / 5, zoom: age };
          },
          isDone: () => age > 0.3 && (log('kick.done'), true),
        });
      };
      let cancel = () => {};
      stage.edits({
        'add bob': () => handle.addBehavior('bob', bob(random.pick([-1, 1]))),
        'remove bob': () => handle.removeBehavior('bob'),
        'add follow': () => handle.addBehavior('follow', createFollowTarget({ targetKey })),
        'remove follow': () => handle.removeBehavior('follow'),
        'damped action': () => kick(true),
        'undamped action': () => (cancel = kick(false)),
        'cancel action': () => cancel(),
      });
    },
  },

  'user-parts': {
    setup(stage) {
      const { log } = stage;
      const hooks = (id: string) => ({
        id,
        defaults: () => ({ size: 1 }),
        sleep: () => log(`${id}.sleep`),
        dispose: () => log(`${id}.dispose`),
      });
      const Crane = defineRig({
        ...hooks('crane'),
        memory: () => ({ height: 4 }),
        claim: (claims) => void (claims.drag = claims.wheel = true),
        input({ input }, _state, memory) {
          memory.height += input.lookY / 50 + input.wheel / 200;
          return input.lookY !== 0 || input.wheel !== 0;
        },
        update(ctx, pose, { size }, { height }) {
          if (ctx.snap) log('crane.snap');
          pose.position.set(9 * size, height, Math.sin(ctx.time)).add(ctx.target.position);
          pose.lookAt = ctx.target.position;
        },
      });
      // Scaling and shifting do not commute, so the order of stages shows.
      const [Lift, Late, Early] = (['aim', 'noise', 'confine'] as const).map((name) =>
        defineModifier({
          ...hooks(name),
          stage: name,
          shared: name === 'confine',
          update: (_ctx, pose, { size }) => void (pose.position.multiplyScalar(1.1).y += size),
          finish: (_ctx, pose) => void (pose.position.x += 0.1),
        })
      );
      stage.view({ target: stage.player, blend: { duration: 0.15 } }, {}, [Early]);
      const shot = stage.shot('crane', {}, Late, Crane);
      let lent: Entity | undefined;
      addToggles(stage, shot);
      stage.vary(shot, Crane, { size: [0.5, 1.5] });
      stage.edits({
        'add or remove': () => shot[shot.has(Lift) ? 'remove' : 'add'](Lift),
        lend() {
          lent?.destroy();
          lent = lent ? undefined : stage.world.spawn(AttachedTo({ shot }), Late({ size: -2 }));
        },
      });
    },
  },
};
