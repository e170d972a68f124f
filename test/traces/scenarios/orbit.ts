import {
  CameraOrbit,
  CameraView,
  IsPlayer,
  IsSnapBack,
  OrbitRigState,
  stopMoves,
  Transform,
} from 'koota-camera/core';
import { Box3, Sphere, Vector3 } from 'three';
import { box, orthographic, perspective, type Scenario, type Stage } from '../stage';
import { addMoves, addTeleport, BOTH } from './common';

const BOUNDS = new Box3(new Vector3(-3, -1, -2), new Vector3(2, 3, 4));

function addFits({ moves, random }: Stage, handle) {
  const model = box([3, 1, 6], 2, 1, -1);
  const padding = () => random.between(0, 0.3);
  moves({
    fitObject: (options) => handle.fit(model, options),
    fitBox: (options) => handle.fit(BOUNDS, { ...options, padding: padding() }),
    fitSphere: (options) => handle.fit(new Sphere(new Vector3(1, 2, 3), 40), options),
  });
}

export const ORBIT: Record<string, Scenario> = {
  'orbit-defaults': { setup: (stage) => void stage.view() },

  'orbit-follow': {
    setup(stage) {
      const player = stage.world.spawn(IsPlayer, Transform);
      stage.walkers.push(() => {
        player.get(Transform)!.position.copy(stage.player.position);
        player.get(Transform)!.quaternion.copy(stage.player.quaternion);
      });
      const { entity, handle } = stage.view({ fov: 50 }, { snapBack: true, followHalfLife: 0.1 });
      addTeleport(stage, handle);
      stage.vary(entity, OrbitRigState, {
        followHalfLife: [0, 0.05, 0.3],
        halfLife: [0, 0.05, 0.2],
        offset: [new Vector3(0, 1.5, 0), new Vector3(1, 0, -1)],
        shoulder: [new Vector3(0.7, 0.2, 0), new Vector3(-0.7, 0, 0.3)],
        snapBackHalfLife: [0.05, 0.4],
      });
      stage.vary(entity, CameraView, { fov: [35, 70], near: [0.2, 1], far: [200, 500] });
    },
  },

  'orbit-options': {
    setup(stage) {
      const { entity } = stage.view({}, { theta: 0.3, phi: 1, radius: 12, halfLife: 0.06 });
      stage.vary(entity, OrbitRigState, {
        theta: [-2, 1, 5],
        phi: [0.4, 1.3],
        radius: [8, 25],
        zoom: [0.7, 1.5],
        center: [new Vector3(2, 0, 1), new Vector3(-1, 2, 0)],
        orbitSensitivity: [0.002, 0.01],
        invertY: BOTH,
        zoomSpeed: [0.02, 0.05],
        zoomMode: ['linear', 'proportional'],
        panSensitivity: ['auto', 0.02],
        panMode: ['ground', 'screen'],
        snapBack: BOTH,
        keySpeed: [0.5, 3],
        keys: ['pan', 'zoom', 'orbit'],
      });
    },
  },

  'orbit-switches': {
    devices: ['mouse', 'keys'],
    setup(stage) {
      const { entity, handle } = stage.view({ target: stage.player });
      // One switch is off at a time, or nothing would get through.
      const switches: [unknown, string][] = [
        ...['enabled', 'enableOrbit', 'enableZoom', 'enablePan', 'enableKeys'].map(
          (key): [unknown, string] => [OrbitRigState, key]
        ),
        [CameraView, 'enabled'],
        [CameraView, 'enableKeys'],
      ];
      function flip(trait?, key?: string) {
        for (const [other, name] of switches) {
          const isOn = other !== trait || name !== key;
          if (entity.get(other as never)![name] !== isOn) stage.set(entity, other, name, isOn);
        }
      }
      for (const [trait, key] of switches)
        stage.actions({ [`${key} off`]: () => flip(trait, key) });
      stage.actions({ 'all on': () => flip() });
      stage.edits({ 'handle.enabled': () => (handle.enabled = !handle.enabled) });
      stage.edits({ 'handle.enabled on': () => (handle.enabled = true) });
    },
  },

  'orbit-limits': {
    setup(stage) {
      const { entity, handle } = stage.view(
        {},
        { thetaMin: -0.5, thetaMax: 1, radiusMax: 22, panBounds: BOUNDS, orbitSensitivity: 0.012 }
      );
      stage.vary(entity, OrbitRigState, {
        thetaMin: [-1, 0.4, 2.5],
        thetaMax: [0.8, 2.9, -2.6],
        phiMin: [0.2, 0.7],
        phiMax: [0.9, 2.4],
        radiusMin: [2, 14],
        radiusMax: [15, 40],
        zoomMin: [0.5, 1.1],
        zoomMax: [1.2, 3],
      });
      stage.edits({
        minPolarAngle: () => (handle.minPolarAngle = stage.random.between(0.3, 0.8)),
        maxDistance: () => (handle.maxDistance = stage.random.between(15, 19)),
      });
      addMoves(stage, handle);
    },
  },

  'orbit-moves': {
    devices: [],
    setup(stage) {
      const { handle } = stage.view({}, { halfLife: 0.04 });
      addMoves(stage, handle);
      stage.moves({ flyToFocus: (o) => handle.flyTo({ target: stage.random.point(5) }, o) });
      stage.actions({ stopMoves: () => stopMoves(handle), snap: () => handle.snap() });
      stage.gauges['target.x'] = () => handle.target.x;
      stage.gauges.yaw = () => handle.yaw;
      stage.gauges.pitch = () => handle.pitch;
    },
  },

  'orbit-moves-interrupted': {
    devices: ['mouse', 'keys'],
    setup(stage) {
      const { handle } = stage.view({ target: stage.player }, { snapBack: true });
      addMoves(stage, handle);
      addMoves(stage, handle);
      stage.actions({ stopMoves: () => stopMoves(handle) });
    },
  },

  'orbit-fit-and-restore': {
    setup(stage) {
      const { handle } = stage.view({}, { halfLife: 0.05 });
      let saved = JSON.stringify(handle.save());
      addFits(stage, handle);
      stage.edits({ save: () => (saved = JSON.stringify(handle.save())) });
      stage.moves({ restore: (o) => handle.restore(saved, o), reset: (o) => handle.reset(o) });
    },
  },

  'orbit-trait-writes': {
    setup(stage) {
      const { entity } = stage.view();
      const { between } = stage.random;
      const write = (values) => entity.set(CameraOrbit, values);
      const jump = (key: string, goal: string, value: number) =>
        write({ [key]: value, [goal]: value });
      stage.actions({
        goals: () => write({ targetTheta: between(-3, 3), targetPhi: between(0, 2) }),
        targetRadius: () => write({ targetRadius: between(2, 30), targetZoom: between(0.5, 2) }),
        targetPan: () => write({ targetPanOffsetX: between(-3, 3), targetShiftY: between(0, 2) }),
        jump: () => jump('theta', 'targetTheta', between(-3, 3)),
        'live value': () => write({ radius: between(6, 30) }),
        limits: () => write({ radiusMax: between(10, 30), phiMin: between(0.1, 0.9) }),
        updateEach() {
          stage.world.query(CameraOrbit).updateEach(([orbit]) => void (orbit.targetTheta += 0.5));
        },
      });
      stage.edits({
        IsSnapBack: () => entity[entity.has(IsSnapBack) ? 'remove' : 'add'](IsSnapBack),
      });
      for (const key of ['theta', 'targetTheta', 'radius', 'targetRadius', 'panOffsetX']) {
        stage.gauges[key] = () => entity.get(CameraOrbit)![key];
      }
    },
  },

  'orbit-drift': {
    setup(stage) {
      const orbit = { recenter: 0.05, recenterHalfLife: 0.2, autoRotate: true };
      const { entity } = stage.view({ target: stage.player }, orbit);
      stage.vary(entity, OrbitRigState, {
        autoRotate: BOTH,
        autoRotateSpeed: [-0.5, 1],
        recenter: [true, 0.03, 0.1],
        recenterHalfLife: [0.1, 0.4],
      });
    },
  },

  'orbit-auto-rotate': {
    devices: [],
    setup(stage) {
      const { entity, handle } = stage.view({}, { autoRotate: true });
      stage.vary(entity, OrbitRigState, { autoRotateSpeed: [-0.5, 1] });
      stage.vary(entity, CameraView, { reducedMotion: ['always', 'never', 'user'] });
      stage.moves({
        rotateTo: (options) => handle.rotateTo(stage.random.between(-3, 3), 1, options),
        essential: (options) =>
          handle.dollyTo(stage.random.between(6, 30), { ...options, essential: true }),
      });
    },
  },

  'orbit-from-camera': {
    setup(stage) {
      const camera = perspective();
      camera.position.set(3, 6, -9);
      const { handle } = stage.view({}, { startFromCamera: true }, [], camera);
      stage.moves({ reset: (options) => handle.reset(options) });
      stage.actions({
        update() {
          camera.position.set(...stage.random.point(15));
          handle.target.set(...stage.random.point(2));
          handle.update();
        },
      });
    },
  },

  'orbit-mouse': {
    devices: ['mouse'],
    setup(stage) {
      const { entity } = stage.view({}, { zoomToCursor: true, snapBack: true });
      stage.vary(entity, OrbitRigState, {
        mouseButtons: [{ left: 'pan', right: 'orbit' }, { middle: 'zoom', right: 'none' }, {}],
        panMode: ['ground', 'screen'],
        snapBack: BOTH,
      });
    },
  },

  'orbit-touch': {
    devices: ['touch'],
    setup(stage) {
      const { entity } = stage.view({}, { panBounds: BOUNDS, halfLife: 0.05 });
      stage.vary(entity, OrbitRigState, {
        touches: [{ one: 'pan', two: 'orbit' }, { one: 'zoom' }, {}],
        touchSensitivity: [0.5, 2],
        zoomToCursor: BOTH,
      });
    },
  },

  'orbit-embedded': {
    devices: ['mouse', 'touch', 'keys'],
    setup(stage) {
      const { entity } = stage.view({ embedded: true });
      stage.vary(entity, CameraView, { embedded: BOTH });
      stage.vary(entity, OrbitRigState, { embedded: BOTH });
    },
  },

  'orbit-gamepad': {
    devices: ['gamepad', 'keys'],
    setup(stage) {
      const { entity } = stage.view({ gamepad: 0 });
      stage.vary(entity, CameraView, { stickSpeed: [300, 900], stickDeadZone: [0.05, 0.4] });
      stage.vary(entity, OrbitRigState, { invertY: BOTH, keys: ['pan', 'zoom', 'orbit'] });
    },
  },

  'orbit-stick': {
    devices: ['gamepad'],
    setup: (stage) => void stage.view({ gamepad: 0, stickSpeed: 900, stickDeadZone: 0.4 }),
  },

  'orbit-no-pan': {
    setup(stage) {
      const orbit = { enablePan: false, zoomSpeed: 0.3, zoomMax: 1.1, phiMin: 0.75 };
      stage.view({ enableKeys: false }, orbit, [], orthographic());
    },
  },

  'orbit-no-zoom': {
    setup: (stage) => void stage.view({}, { enableZoom: false, keys: 'pan' }),
  },

  'orbit-stopped-moves': {
    devices: [],
    setup(stage) {
      const { handle } = stage.view();
      const turn = () => handle.rotateTo(stage.random.between(-3, 3), 1, { duration: 0.9 });
      stage.moves({ turn, turnAgain: turn });
      stage.actions({ stopMoves: () => stopMoves(handle) });
    },
  },

  'orbit-pointer-lock': {
    devices: ['lock'],
    setup: (stage) => void stage.view({ target: stage.player }, { pointerLock: true }),
  },

  'orbit-orthographic': {
    devices: ['mouse', 'touch'],
    setup(stage) {
      const orbit = { zoomToCursor: true, zoomMin: 0.2, zoomMax: 4 };
      const { handle } = stage.view({}, orbit, [], orthographic());
      addMoves(stage, handle);
      addFits(stage, handle);
    },
  },
};
