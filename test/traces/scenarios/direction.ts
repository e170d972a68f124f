import {
  CameraNoiseState,
  CameraView,
  CameraZoneState,
  ChaseRigState,
  emitImpulse,
  FollowRigState,
  GroupFramingState,
  LockOnRigState,
  RailRigState,
  ScreenComposerState,
  ShotSequenceState,
  targetGroup,
} from 'koota-camera/core';
import { Box3, Sphere, Vector3 } from 'three';
import { orthographic, perspective, type Scenario } from '../stage';
import { addTeleport, addToggles, BOTH } from './common';

const RAIL = [
  new Vector3(-14, 4, 10),
  new Vector3(0, 6, 14),
  new Vector3(15, 3, 8),
  new Vector3(12, 5, -13),
];

const composer = (mode: 'rotate' | 'move', camera = perspective): Scenario => ({
  devices: [],
  setup(stage) {
    const { handle } = stage.view({ target: stage.player }, {}, [], camera());
    const place = { position: [0, 4, 16], ...(mode === 'rotate' && { lookAt: stage.player }) };
    const shot = stage.shot('framed', place, ScreenComposerState({ mode, deadZone: [0.1, 0.1] }));
    addTeleport(stage, handle);
    stage.vary(shot, ScreenComposerState, {
      screen: [0.3, 0.6].map((x) => [x, 1 - x]),
      deadZone: [0, 0.15].map((size) => [size, size / 2]),
      hardLimit: [0.25, 0.7].map((size) => [size, size]),
      halfLife: [0.05, 0.5],
      lookahead: [0, 0.3, [0.4, 0]],
      lookaheadHalfLife: [0.1, 0.4],
      offset: [new Vector3(0, 1.5, 0), new Vector3(1, 0, 0)],
    });
  },
});

const group = (camera = perspective): Scenario => ({
  setup(stage) {
    const { player, enemy } = stage;
    const target = targetGroup([{ target: player }, { target: enemy, radius: 2, weight: 2 }]);
    const { entity } = stage.view({ target }, {}, [GroupFramingState], camera());
    const tower = new Vector3(-14, 6, 8);
    stage.edits({
      'add or remove'() {
        if (target.members.some((member) => member.target === tower)) target.remove(tower);
        else target.add({ target: tower, radius: 1.5 });
      },
    });
    stage.vary(entity, GroupFramingState, {
      by: ['dolly', 'zoom'],
      padding: [0.02, 0.25],
      halfLife: [0.1, 0.4],
      distanceMin: [0, 24],
      distanceMax: [26, 100],
      zoomMin: [0, 0.8],
      zoomMax: [0.9, 5],
    });
  },
});

const rail = (options, choices): Scenario => ({
  devices: [],
  setup(stage) {
    const { handle } = stage.view({ target: stage.player });
    const shot = stage.shot('rail', {}, RailRigState({ curve: RAIL, ...options }));
    stage.vary(shot, RailRigState, { closed: BOTH, halfLife: [0, 0.1, 0.3], ...choices });
    addTeleport(stage, handle);
    stage.gauges.progress = () => shot.get(RailRigState)!.progress;
  },
});

const sequence = (loop: boolean): Scenario => ({
  setup(stage) {
    const { player, enemy, shot, random, log } = stage;
    const steps = [
      { shot: 'wide', hold: 0.15, blend: { duration: 0.25 } },
      { shot: 'chase', hold: 0.2, blend: { duration: 0 } },
      { shot: 'rail', hold: 0.2 },
    ];
    const { entity } = stage.view({ target: player, blend: { duration: 0.3 } });
    shot('wide', { position: [12, 9, 12], lookAt: enemy, fov: 40 });
    shot('chase', {}, ChaseRigState);
    shot('rail', {}, RailRigState({ curve: RAIL, speed: 6 }));
    entity.add(ShotSequenceState({ steps, loop, onEnd: () => log('sequence.onEnd') }));
    const handle = () => entity.get(ShotSequenceState)!.handle;
    stage.actions({ play: () => handle().play(), 'play again': () => handle().play() });
    stage.actions({ seek: () => handle().seek(random.between(0, 1)) });
    if (loop) {
      stage.actions({ pause: () => handle().pause(), skip: () => handle().skip() });
      stage.vary(entity, ShotSequenceState, { playing: BOTH });
    }
    stage.gauges.time = () => handle().time;
    stage.gauges.step = () => handle().step;
  },
});

export const DIRECTION: Record<string, Scenario> = {
  'composer-rotate': composer('rotate'),
  'composer-move': composer('move'),
  'composer-orthographic': composer('move', orthographic),
  'group-framing': group(),
  'group-framing-orthographic': group(orthographic),
  'rail-speed': rail({ speed: 9 }, { speed: [-7, 12], face: ['target', 'forward', 'none'] }),
  'rail-progress': rail({}, { progress: [0.1, 0.45, 0.8, 0.97] }),
  'rail-track': rail({ track: true }, { face: ['target', 'forward'] }),
  sequence: sequence(false),
  'sequence-loop': sequence(true),

  'noise-and-impulses': {
    setup(stage) {
      const { world, random } = stage;
      const { entity } = stage.view({}, {}, [CameraNoiseState({ seed: 3 })]);
      const noise = CameraNoiseState({ preset: 'rumble' });
      addToggles(stage, stage.shot('follow', { target: stage.player }, FollowRigState, noise));
      stage.vary(entity, CameraNoiseState, {
        preset: ['handheld', 'rumble', 'explosion'],
        amplitude: [0, 0.5, 2],
        frequency: [0.5, 2],
        seed: [1, 2],
      });
      stage.vary(entity, CameraView, { shakeScale: [0.5, 1.5] });
      const impulse = () =>
        emitImpulse(world, {
          position: random.point(10),
          seed: random.whole(1, 99),
          strength: random.between(0.5, 2),
          radius: random.between(30, 80),
        });
      stage.actions({ impulse, 'another impulse': impulse });
    },
  },

  zones: {
    setup(stage) {
      const { player, shot } = stage;
      const { handle } = stage.view({ target: player, blend: { duration: 0.3 } });
      const box = new Box3(new Vector3(3, -5, -9), new Vector3(20, 9, 9));
      const sphere = new Sphere(new Vector3(3, 1, -4), 3.5);
      const east = shot('east', { position: [14, 6, 3], lookAt: player }, CameraZoneState({ box }));
      shot('pit', { priority: 1 }, ChaseRigState, CameraZoneState({ sphere }));
      stage.vary(east, CameraZoneState, { margin: [0, 2] });
      addTeleport(stage, handle);
    },
  },

  'zone-margin': {
    devices: [],
    setup(stage) {
      stage.view({ target: stage.player, blend: { duration: 0.3 } });
      const zone = CameraZoneState({ sphere: new Sphere(new Vector3(3, 1, 5), 2), margin: 2 });
      stage.shot('near', {}, ChaseRigState, zone);
    },
  },

  'group-framing-held-back': {
    setup(stage) {
      const target = targetGroup([{ target: stage.player }, { target: stage.enemy }]);
      stage.view({ target }, {}, [GroupFramingState({ distanceMin: 22 })]);
    },
  },

  'lock-on-slow-swing': {
    devices: [],
    setup(stage) {
      stage.view({ target: stage.player });
      stage.shot('lock', {}, LockOnRigState({ enemy: [1, 0, 0], turnSpeed: 0.7 }));
    },
  },

  'lock-on': {
    setup(stage) {
      const { player, enemy } = stage;
      stage.view({ target: player, blend: { duration: 0.2 } }, { inheritHeading: true });
      const shot = stage.shot('lock', {}, LockOnRigState({ enemy }));
      const enemies = [enemy, new Vector3(-12, 2, 9), undefined];
      stage.actions({
        'next enemy'() {
          const index = enemies.indexOf(shot.get(LockOnRigState)!.enemy as never);
          stage.set(shot, LockOnRigState, 'enemy', enemies[(index + 1) % enemies.length]);
        },
      });
      addToggles(stage, shot, shot);
      stage.vary(shot, LockOnRigState, {
        offset: [new Vector3(-2, 1, 4), new Vector3(1, 3, 7)],
        aimHeight: [0.5, 1.5],
        radius: [0.5, 2],
        padding: [0.05, 0.3],
        halfLife: [0.05, 0.3],
        turnSpeed: [1, 6],
      });
    },
  },
};
