// Every built-in part in one small game, which can be turned, warped, slowed and given another forward.
import * as kit from 'koota-camera/core';
import { Group, Matrix4, Mesh, BoxGeometry, Quaternion, Sphere, Vector3 } from 'three';
import { createScene } from '../../support/scene';

const FACING = { '-z': 0, '+z': Math.PI, '-x': Math.PI / 2, '+x': -Math.PI / 2 };
const Y = new Vector3(0, 1, 0);

export interface Variant {
  /** Makes the walk another one. */
  phase: number;
  /** The whole scene is turned so that this is up. */
  up?: Vector3;
  /** The view is told of that by `upFrom`, and so its offsets are not turned for it. */
  byUpFrom?: boolean;
  forward?: keyof typeof FACING;
  timeScale?: number;
}

const box = (size, ...at) => {
  const mesh = new Mesh(new BoxGeometry(...size));
  mesh.position.fromArray(at);
  return mesh;
};

export function createGame(setup: Setup, { phase, up, byUpFrom, forward, timeScale }: Variant) {
  const root = new Group();
  const [body, enemy, walls] = [new Group(), new Group(), new Group()];
  const player = new Group();
  // The model's own `forward` is turned to the body's −Z.
  player.rotation.y = -FACING[forward ?? '-z'];
  walls.add(box([1, 9, 7], 4, 2, 3), box([9, 9, 1], -2, 2, 6), box([60, 1, 60], 0, -2.5, 0));
  root.add(body.add(player), enemy, walls);
  if (up) root.quaternion.setFromUnitVectors(Y, up);
  root.updateMatrixWorld();
  const scene = createScene({
    view: { target: player, forward, timeScale, ...(byUpFrom ? { upFrom: root } : { up }) },
    orbit: { radius: 7, phi: 1.2 },
  });
  const fixtures: (() => void)[] = [];
  let time = 0;
  const game = {
    ...scene,
    player,
    enemy,
    walls,
    /** What happens at a time of the game's. */
    cues: [] as [number, () => unknown][],
    /** More numbers for the picture, from a part that moves something other than the camera. */
    readMore: (): number[] => [],
    isGrounded: () => Math.sin(2 * time + phase) < 0.3,
    point: (...at) => root.localToWorld(new Vector3(...at)),
    offset: (...at) =>
      new Vector3(...at).applyQuaternion(byUpFrom ? new Quaternion() : root.quaternion),
    /** Sets options that are places in the scene: now, and again when the scene is warped. */
    fix(entity, trait, read) {
      fixtures.push(() => kit.setOptions(entity, trait, read()));
      fixtures.at(-1)!();
    },
    fixed(name, options, ...at) {
      const shot = scene.addShot({ name, lookAt: player, ...options });
      game.fix(shot, kit.CameraShot, () => ({ position: game.point(...at) }));
      return shot;
    },
    at: (when, run) => void game.cues.push([when, run]),
    walk(dt) {
      const t = (time += dt) + phase;
      body.position.set(3 * Math.sin(1.1 * t), 0.8 * Math.sin(2.3 * t), 3 * Math.cos(0.7 * t));
      body.rotation.set(0.3 * Math.sin(t), 0.9 * t, 0.4 * Math.sin(2 * t), 'YXZ');
      enemy.position.set(8 * Math.cos(0.5 * t), 0.5, -11 + 3 * Math.sin(t));
      root.updateMatrixWorld();
      for (const [when, run] of game.cues)
        if (when > time - dt + 1e-9 && when <= time + 1e-9) run();
    },
    /** Moves the whole scene, turning it about the target. */
    warp(offset: Vector3, rotation: Quaternion, isCameraFirst: boolean) {
      const { target } = scene.entity.get(kit.CameraView)!;
      const center = target?.getWorldPosition?.(new Vector3()) ?? scene.handle.focus.clone();
      if (isCameraFirst) kit.warpCamera(scene.handle, offset, rotation);
      root.position.sub(center).applyQuaternion(rotation).add(center).add(offset);
      root.quaternion.premultiply(rotation);
      root.updateMatrixWorld();
      scene.setView({ up: Y.clone().applyQuaternion(root.quaternion) });
      for (const fixture of fixtures) fixture();
      if (!isCameraFirst) kit.warpCamera(scene.handle, offset, rotation);
    },
    poseInScene: ({ matrixWorld }) =>
      new Matrix4().copy(root.matrixWorld).invert().multiply(matrixWorld).elements,
    /** The camera as the scene sees it, and its lens. */
    picture: () => [
      ...game.poseInScene(scene.camera),
      scene.camera.fov,
      scene.camera.zoom,
      ...game.readMore(),
    ],
  };
  game.walk(0);
  setup(game);
  return game;
}

export type Setup = (game) => unknown;

const toggle = (game, shot, ...times) =>
  times.forEach((time, i) =>
    game.at(time, () => kit.setOptions(shot, kit.CameraShot, { active: i % 2 === 0 }))
  );
const pair = ({ player, enemy }) =>
  kit.targetGroup([{ target: player }, { target: enemy, radius: 2 }]);
const RAIL = [
  [9, 3, 9],
  [-6, 5, 11],
  [-12, 2, -3],
  [1, 4, -9],
];
const rail = (options) => (game) => {
  const shot = game.addShot({}, kit.RailRigState({ curve: RAIL, ...options }));
  game.fix(shot, kit.RailRigState, () => ({ curve: RAIL.map((at) => game.point(...at)) }));
};

/** Parts whose whole motion is in the game's time. */
export const SCALED: Record<string, Setup> = {
  orbit: (game) => game.setOrbit({ followHalfLife: 0.2, offset: game.offset(0.3, 1.5, 0) }),
  'orbit by axis': (game) =>
    game.setOrbit({
      followHalfLife: [0, 0.3, 0.1],
      followDeadZone: [0.4, 0.1, 0],
      isGrounded: game.isGrounded,
    }),
  'orbit with smoothing': (game) => game.setView({ positionHalfLife: 0.2 }),
  recenter: (game) => game.setOrbit({ recenter: 0, recenterHalfLife: 0.3, halfLife: 0 }),
  follow: (game) =>
    game.addShot({ positionHalfLife: 0.2 }, kit.FollowRigState({ offset: game.offset(1, 2, 9) })),
  'follow with a lookAt': (game) =>
    game.addShot(
      { lookAt: game.enemy, positionHalfLife: 0.1, rotationHalfLife: 0.2 },
      kit.FollowRigState({ offset: game.offset(1, 2, 9) })
    ),
  'follow behavior': (game) =>
    game.handle.addBehavior('follow', kit.createFollowTarget({ offset: game.offset(2, 3, 8) })),
  elastic: (game) =>
    game.addShot(
      {},
      kit.ElasticRigState({ preset: 'wobbly', ki: 1, offset: game.offset(0, 2, 9) })
    ),
  chase: (game) =>
    game.addShot(
      { positionHalfLife: 0.3, rotationHalfLife: 0.1 },
      kit.ChaseRigState({ maxLag: 1, pivot: [0, 1, -2], pitch: 0.1 })
    ),
  'level chase': (game) =>
    game.addShot({ positionHalfLife: 0.1 }, kit.ChaseRigState({ bank: false })),
  guide: (game) => game.addShot({ rotationHalfLife: 0.2 }, kit.GuideRigState),
  'first person': (game) =>
    game.addShot({ positionHalfLife: 0.1 }, kit.FirstPersonRigState({ yaw: 1 })),
  'lock-on': (game) => game.addShot({}, kit.LockOnRigState({ enemy: game.enemy })),
  response: (game) =>
    game.addShot(
      {},
      kit.ChaseRigState,
      kit.CameraResponseState({ range: [0, 5], fov: [50, 70], distance: [1, 2], tilt: [0, 0.4] })
    ),
  kick: (game) => game.handle.shake({ direction: [1, 2, 3], duration: 2 }),
  'two-shot': (game) => game.addShot({}, kit.TwoShotRigState({ b: game.enemy, angle: 0.3 })),
  'rail at a speed': rail({ speed: 4, face: 'forward' }),
  'tracking rail': rail({ track: true, halfLife: 0.2 }),
  'turning composer': (game) =>
    game.fixed('fixed', {}, 2, 4, 12).add(
      kit.ScreenComposerState({
        deadZone: [0.1, 0.1],
        lookahead: 0.3,
        offset: game.offset(0, 1, 0),
      })
    ),
  'moving composer': (game) =>
    game.entity.add(
      kit.ScreenComposerState({ mode: 'move', deadZone: [0.2, 0.1], lookahead: 0.2 })
    ),
  'group framing': (game) => {
    const group = pair(game);
    game.setView({ target: group });
    game.entity.add(kit.GroupFramingState);
    game.at(0.4, () => group.add({ target: game.walls.children[0], radius: 3 }));
  },
  mix(game) {
    game.addShot({ name: 'near', active: false }, kit.ChaseRigState);
    game.fixed('far', { active: false, fov: 30 }, 9, 9, 9);
    game.addShot({}, kit.MixRigState({ weights: { near: 1, far: 2 } }));
  },
  'noise and shake'(game) {
    game.entity.add(kit.CameraNoiseState({ preset: 'explosion' }));
    game.handle.shake({ duration: 2, seed: 3 });
  },
  sequence(game) {
    game.fixed('a', {}, 9, 3, 9);
    game.addShot({ name: 'b' }, kit.ChaseRigState);
    const steps = ['a', 'b', 'a'].map((shot) => ({ shot, hold: 0.13, blend: { duration: 0.4 } }));
    game.entity.add(kit.ShotSequenceState({ steps }));
  },
  confiner(game) {
    game.entity.add(kit.CameraConfinerState);
    game.fix(game.entity, kit.CameraConfinerState, () => ({
      sphere: new Sphere(game.point(0, 0, 0), 7),
    }));
  },
};

/** Parts that keep real time, in whole or in part. */
export const REAL: Record<string, Setup> = {
  moves(game) {
    game.setOrbit({ thetaMin: -2, thetaMax: 1.9, shoulder: [0.5, 0, 0] });
    game.at(0.1, () => kit.rotateBy(game.handle, 1.5, 0.2, { duration: 0.8 }));
    game.at(0.2, () => game.handle.dollyTo(12));
    game.at(0.9, () => game.handle.reset());
  },
  flight: (game) =>
    game.at(0.1, () =>
      game.handle.flyTo(
        { position: game.point(9, 6, -8), target: game.point(2, 1, -3) },
        { duration: 1.5 }
      )
    ),
  'no target'(game) {
    game.setView({ target: undefined });
    game.at(0.1, () => game.handle.moveTo(game.point(4, 1, -3), { duration: 1.5 }));
  },
  drags: (game) =>
    [0.1, 0.4, 0.7].forEach((time) => game.at(time, () => kit.rotateBy(game.handle, 0.6, 0.1))),
  retarget(game) {
    game.addShot({ retargetHalfLife: 0.3 }, kit.ChaseRigState);
    game.at(0.2, () => game.setView({ target: game.enemy }));
    game.at(0.3, () => game.setView({ target: game.player }));
  },
  blends(game) {
    toggle(game, game.fixed('a', { active: false }, 9, 3, 9), 0.1, 0.45, 0.9);
    const chase = game.addShot({ active: false, priority: 1 }, kit.ChaseRigState);
    toggle(game, chase, 0.2);
    game.at(0.4, () => chase.destroy());
  },
  'inherited heading'(game) {
    const shot = game.addShot({ active: false }, kit.FirstPersonRigState({ inheritHeading: true }));
    toggle(game, shot, 0.2, 0.8);
  },
  'kept warm': (game) =>
    toggle(
      game,
      game.addShot({ active: false, keepWarm: true, positionHalfLife: 0.3 }, kit.ChaseRigState),
      0.8
    ),
  collision: (game) => game.entity.add(kit.CameraCollisionState({ colliders: game.walls })),
  'swinging collision': (game) =>
    game.entity.add(kit.CameraCollisionState({ colliders: game.walls, avoid: 'swing' })),
  'collision in a blend'(game) {
    game.entity.add(kit.CameraCollisionState({ colliders: game.walls }));
    toggle(
      game,
      game.fixed('a', { active: false, lookAt: game.enemy, blend: { duration: 1 } }, 9, 2, 14),
      0.2
    );
  },
  'adjusted lock-on'(game) {
    const options = { enemy: game.enemy, lookRange: 0.5, distanceMax: 6, inheritHeading: true };
    toggle(game, game.addShot({ active: false }, kit.LockOnRigState(options)), 0.1, 0.9);
    game.at(0.2, () => game.input({ isDragging: true, deltaX: 90 }));
    game.at(0.25, () => game.input({ isDragging: false }));
  },
  'strategy map'(game) {
    // Hills of the scene's own, wherever it has been turned or moved to.
    const scene = game.walls.parent;
    const ground = (x, z) => {
      const point = new Vector3(x, 0, z).applyQuaternion(frame);
      const up = Y.clone().applyQuaternion(frame);
      const own = point.sub(scene.position).applyQuaternion(scene.quaternion.clone().conjugate());
      return scene.position.dot(up) + 4 * Math.sin(own.x / 3) * Math.cos(own.z / 4);
    };
    let frame = new Quaternion();
    const tellFrame = kit.defineModifier({
      id: 'frame',
      defaults: () => ({}),
      prepare: ({ view }) => void (frame = view.upRotation),
    });
    game.setOrbit({ zoomToCursor: true });
    game.entity.add(tellFrame, kit.StrategyControlsState({ ground }));
    game.entity.add(kit.CameraResponseState({ by: 'radius', range: [3, 20], tilt: [0, 0.6] }));
    game.at(0.1, () => ['KeyW', 'KeyQ'].forEach((key) => game.world.get(kit.Keyboard).add(key)));
    game.at(0.2, () => game.input({ scrollDelta: 200 }));
  },
  'auto-director'(game) {
    game.fixed('a', {}, 9, 2, 4);
    game.fixed('b', {}, -3, 2, -12);
    game.entity.add(kit.AutoDirectorState({ shots: ['a', 'b'], colliders: game.walls, hold: 0.2 }));
  },
  fades(game) {
    const hero = box([1, 2, 1], 0, 0, 0);
    const screen = box([30, 30, 0.2], 0, 0, 4);
    game.player.add(hero);
    game.walls.add(screen);
    game.entity.add(
      kit.OccluderFadeState({ objects: screen }),
      kit.TargetFadeState({ distance: 9 })
    );
    game.at(0.2, () => game.handle.dollyTo(5));
    game.at(0.5, () => kit.rotateBy(game.handle, 2.5, 0));
    game.readMore = () => [hero, screen].map(({ material }) => material.opacity);
  },
  'xr origin'(game) {
    const origin = new Group();
    const renderer = { xr: { isPresenting: false } };
    game.entity.set(kit.CameraRef, { ...game.entity.get(kit.CameraRef), renderer });
    game.entity.add(kit.XRFollowState({ origin, eyeHeight: 1.6 }));
    game.addShot({ positionHalfLife: 0.1 }, kit.ChaseRigState);
    toggle(game, game.fixed('a', { active: false, priority: 1 }, 9, 3, 9), 0.85);
    renderer.xr.isPresenting = true;
    // The headset has the camera.
    game.picture = () => game.poseInScene(origin);
  },
  'auto-fit'(game) {
    const subject = new Sphere();
    game.setView({ target: undefined });
    game.entity.add(kit.AutoFitState({ subject }));
    let size = 2;
    game.fix(game.entity, kit.AutoFitState, () => ({
      subject: subject.set(game.point(size, 1, -3), size),
    }));
    game.at(0.1, () => kit.rotateBy(game.handle, 1.5, 0.2, { duration: 0.8 }));
    game.at(0.12, () => game.setView({ insets: { left: 300 } }));
    game.at(1, () => subject.set(game.point((size = 2.2), 1, -3), size));
  },
  'surface navigation'(game) {
    game.entity.add(kit.SurfaceNavigationState({ objects: game.walls }));
    game.setOrbit({ phi: 0.6, snapBack: false });
    for (const time of [0.1, 0.2, 0.3, 0.4])
      game.at(time, () => game.input({ isDragging: true, deltaX: 40, deltaY: 10 }));
    game.at(0.5, () => game.input({ isDragging: false }));
    game.at(0.55, () => game.input({ scrollDelta: -200 }));
  },
  zone(game) {
    const shot = game.fixed('a', {}, 9, 3, 9);
    shot.add(kit.CameraZoneState({ sphere: new Sphere(new Vector3(), 1) }));
    game.fix(shot, kit.CameraZoneState, () => ({ sphere: new Sphere(game.point(2, 0, 2), 3) }));
  },
  ...Object.fromEntries(
    (['FreeControlsState', 'FpsControlsState'] as const).map((name) => [
      name,
      (game) => {
        game.addShot({}, kit[name]({ halfLife: 0.2 }));
        game.at(0.1, () =>
          ['KeyW', 'KeyD'].forEach((key) => game.world.get(kit.Keyboard).add(key))
        );
      },
    ])
  ),
};

/** Parts that are given in world axes, which `upFrom` and a warp turn and `up` alone does not. */
export const IN_WORLD_AXES: Record<string, Setup> = Object.fromEntries(
  ['xy', 'xz'].map((plane) => [
    `top-down in ${plane}`,
    (game) => {
      game.addShot({}, kit.TopDownControlsState({ plane, halfLife: 0.2 }));
      game.at(0.1, () => ['KeyW', 'KeyD'].forEach((key) => game.world.get(kit.Keyboard).add(key)));
      for (const time of [0.15, 0.9])
        game.at(time, () => game.input({ isDragging: true, deltaX: 90 }));
    },
  ])
);

export const EVERY_PART = Object.entries({ ...SCALED, ...REAL, ...IN_WORLD_AXES });
