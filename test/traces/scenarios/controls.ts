import {
  ChaseRigState,
  FirstPersonRigState,
  FollowRigState,
  FpsControlsState,
  FreeControlsState,
  inputName,
  onInput,
  TopDownControlsState,
} from 'koota-camera/core';
import { box, type Scenario, type Stage } from '../stage';
import { addToggles, BOTH } from './common';

const codes = [
  'KeyW',
  'KeyW',
  'KeyA',
  'KeyS',
  'KeyD',
  'KeyQ',
  'KeyE',
  'KeyC',
  'Space',
  'ShiftLeft',
];

const CHOICES = {
  speed: [3, 9],
  boost: [2, 4],
  turnSpeed: [1, 3],
  lookSensitivity: [0.002, 0.006],
  invertY: BOTH,
  halfLife: [0.05, 0.2],
};

function addSubject({ subjects, gauges }: Stage) {
  const subject = box([1, 1, 1]);
  subjects.push(subject);
  gauges['subject x'] = () => subject.position.x;
  return subject;
}

export const CONTROLS: Record<string, Scenario> = {
  'controls-free': {
    devices: ['keys', 'keys', 'mouse'],
    codes,
    setup(stage) {
      stage.view();
      const shot = stage.shot('fly', { position: [0, 3, 10] }, FreeControlsState);
      stage.vary(shot, FreeControlsState, CHOICES);
      onInput(stage.world, (id, pressed) => stage.log(`${pressed ? '+' : '-'}${inputName(id)}`));
    },
  },

  'controls-boost': {
    devices: ['keys'],
    codes: ['KeyW', 'ShiftLeft'],
    setup(stage) {
      stage.view();
      stage.shot('fly', {}, FreeControlsState({ boost: 4, halfLife: 0.1 }));
    },
  },

  'controls-free-subject': {
    devices: ['gamepad', 'touch'],
    setup(stage) {
      const subject = addSubject(stage);
      stage.view();
      const shot = stage.shot('ship', { target: subject }, ChaseRigState);
      shot.add(FreeControlsState({ subject, halfLife: 0.1 }));
      stage.vary(shot, FreeControlsState, { ...CHOICES, stickDeadZone: [0.05, 0.3] });
    },
  },

  'controls-fps': {
    codes,
    setup(stage) {
      stage.view({ blend: { duration: 0.1 } });
      const constrain = (_from, to) => void (to.y = 2 + Math.sin(to.x));
      const controls = FpsControlsState({ constrain, pitchMax: 0.1, halfLife: 0.1 });
      const shot = stage.shot('walk', { position: [0, 2, 6], rotation: [0, 0.4, 0] }, controls);
      stage.vary(shot, FpsControlsState, CHOICES);
      addToggles(stage, shot, shot);
    },
  },

  'controls-fps-with-rig': {
    devices: ['keys', 'lock', 'gamepad'],
    codes,
    setup(stage) {
      stage.view();
      const rig = FirstPersonRigState({ pointerLock: true });
      const shot = stage.shot('eyes', { target: addSubject(stage) }, rig, FpsControlsState);
      stage.vary(shot, FpsControlsState, CHOICES);
    },
  },

  'controls-fps-beside-orbit': {
    devices: ['keys', 'keys', 'mouse'],
    codes: [...codes, 'ArrowUp', 'ArrowLeft'],
    setup(stage) {
      const subject = addSubject(stage);
      const { entity } = stage.view({ target: subject }, {}, [FpsControlsState({ subject })]);
      stage.vary(entity, FpsControlsState, { ...CHOICES, enabled: BOTH });
    },
  },

  'controls-top-down': {
    devices: ['keys', 'gamepad'],
    codes: [...codes, 'KeyI'],
    setup(stage) {
      const subject = addSubject(stage);
      stage.view();
      const parts = [FollowRigState({ offset: [0, 9, 9] }), TopDownControlsState({ subject })];
      stage.vary(stage.shot('map', { target: subject }, ...parts), TopDownControlsState, {
        ...CHOICES,
        plane: ['xy', 'xz'],
        bindings: [{ forward: ['KeyI', 'KeyW'] }, { left: ['KeyI', 'KeyQ'] }],
      });
    },
  },
};
