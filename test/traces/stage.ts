// What a scenario is built on: a world, two walkers, seeded chance, and a log.
import { createWorld, type ConfigurableTrait, type Entity, type Trait } from 'koota';
import {
  CameraRef,
  CameraShot,
  CameraView,
  getCameraHandle,
  IsCamera,
  OrbitRigState,
  pollCameraInput,
  setOptions,
  setupPointerInput,
  updateCamera,
  updateTime,
  type CameraHandle,
  type MoveOptions,
  type ViewCamera,
} from 'koota-camera/core';
import { BoxGeometry, Mesh, MeshBasicMaterial, OrthographicCamera, PerspectiveCamera } from 'three';
import { addCanvas } from '../support/dom';
import { ARROWS, createHand, type Device } from './hand';
import { createRandom } from './random';

export type Stage = ReturnType<typeof createStage>;

export interface Scenario {
  /** Where its input comes from. Default: `PointerInput` and `Keyboard`, written by hand. */
  devices?: readonly Device[];
  /** The keys that get held. Default: the arrows. */
  codes?: readonly string[];
  setup(stage: Stage): void | Promise<void>;
}

export interface Action {
  name: string;
  run(): unknown;
  /** True if it changes what the app owns, other than options: entities, behaviors, objects. */
  isEdit: boolean;
}

export const perspective = () => new PerspectiveCamera(60, 800 / 600, 0.1, 1000);
export const orthographic = () => new OrthographicCamera(-16, 16, 12, -12, 0.1, 1000);

export function box(size: [number, number, number], x = 0, y = 0, z = 0) {
  const mesh = new Mesh(new BoxGeometry(...size), new MeshBasicMaterial());
  mesh.position.set(x, y, z);
  return mesh;
}

const textOf = (value) => JSON.stringify(value?.isVector3 ? value.toArray() : value);

/** `nudge` is a relative error, put into time, places and drags. */
export function createStage(scenario: Scenario, seed: number, nudge = 0) {
  const { devices = ['written'], codes = ARROWS } = scenario;
  const world = createWorld();
  const scale = 1 + nudge;
  /** The app's own numbers. */
  const app = { seed, walked: 0, teleported: 0 };
  const random = createRandom(app);
  const [player, enemy] = [box([0.6, 1.8, 0.6]), box([1, 2, 1])];
  let hand: ReturnType<typeof createHand> | undefined;
  let stopListening: (() => void) | undefined;

  const log = (event: string) => void stage.events.push(event);
  const logging = (owner: string, ...names: string[]) =>
    Object.fromEntries(names.map((name) => [name, () => log(`${owner}.${name}`)]));
  const gestureEvents = (owner: string) => ({
    ...logging(owner, 'onStart', 'onChange', 'onEnd', 'onRest'),
    onTap: ({ x, y, ray }) =>
      log(`${owner}.onTap(${[x, y, ...ray.direction].map((n) => Math.round(n * 1e3) / 1e3)})`),
  });
  const viewEvents = (owner: string) => ({
    ...gestureEvents(owner),
    ...logging(owner, 'onLive'),
    onBlendStart: ({ from, to }) => log(`${owner}.onBlendStart(${from}>${to})`),
    onBlendEnd: ({ from, to }) => log(`${owner}.onBlendEnd(${from}>${to})`),
    onCut: ({ from, to }) => log(`${owner}.onCut(${from}>${to})`),
  });
  function listen(owner: string, handle: CameraHandle) {
    for (const type of ['start', 'change', 'end', 'rest'] as const) {
      handle.addEventListener(type, () => log(`${owner}:${type}`));
    }
    return handle;
  }
  function walk(dt: number) {
    const t = (app.walked += dt);
    player.position.set(7 * Math.sin(0.9 * t), 1 + Math.sin(1.7 * t), 5 * Math.sin(1.3 * t + 1));
    player.position.multiplyScalar(scale).x += app.teleported;
    player.rotation.set(0.3 * Math.sin(t), 0.8 * t, 0.4 * Math.sin(2 * t), 'YXZ');
    enemy.position.set(11 * Math.cos(0.5 * t), 0.5, -12 + 3 * Math.sin(t));
    for (const follow of stage.walkers) follow(t);
  }
  const adder = (isEdit: boolean) => (actions: Record<string, () => unknown>) => {
    for (const [name, run] of Object.entries(actions)) stage.deck.push({ name, run, isEdit });
  };

  const stage = {
    world,
    app,
    random,
    player,
    enemy,
    canvas: addCanvas() as HTMLElement,
    cameras: [] as ViewCamera[],
    handles: [] as CameraHandle[],
    deck: [] as Action[],
    events: [] as string[],
    /** Further numbers to record in each frame, by name. */
    gauges: {} as Record<string, () => number>,
    /** Called with the time walked, to move more things with the player. */
    walkers: [] as ((time: number) => void)[],
    /** The objects that controls move. */
    subjects: [] as Mesh[],
    /** Called before each write of an option. */
    onWrite: (_entity: Entity, _trait: Trait, _key: string) => {},
    log,
    listen,
    gestureEvents,
    viewEvents,
    actions: adder(false),
    edits: adder(true),

    view(options = {}, orbit = {}, parts: ConfigurableTrait[] = [], camera?: ViewCamera) {
      const owner = `v${stage.cameras.length}`;
      camera ??= perspective();
      const entity = world.spawn(
        IsCamera,
        CameraRef({ camera, canvas: stage.canvas }),
        CameraView({ ...viewEvents(owner), ...options }),
        OrbitRigState({ ...orbit }),
        ...parts
      );
      const handle = listen(owner, getCameraHandle(entity));
      stage.cameras.push(camera);
      stage.handles.push(handle);
      if (!devices.includes('written')) stopListening ??= setupPointerInput(world);
      return { entity, handle, camera };
    },

    shot(name: string, options = {}, ...parts: ConfigurableTrait[]) {
      return world.spawn(CameraShot({ name, ...logging(name, 'onLive'), ...options }), ...parts);
    },

    set(entity: Entity, trait, key: string, value: unknown) {
      stage.onWrite(entity, trait, key);
      setOptions(entity, trait, { [key]: value });
    },

    /** Adds an action for each option, which sets it to another of the listed values. */
    vary(entity: Entity, trait, choices: Record<string, readonly unknown[]>) {
      for (const [key, values] of Object.entries(choices)) {
        const run = () => {
          const now = textOf(entity.get(trait)![key]);
          const others = values.filter((value) => textOf(value) !== now);
          stage.set(entity, trait, key, random.pick(others));
        };
        stage.actions({ [`set ${key}`]: run });
      }
    },

    /** Adds actions that start a move with seeded timing, and log how it ends. */
    moves(moves: Record<string, (options: MoveOptions) => Promise<string>>) {
      for (const [name, start] of Object.entries(moves)) {
        const run = () => {
          const duration = random.between(0.1, 0.5);
          const ease = random.pick(['linear', 'easeIn', 'easeOut', (t) => t * t * t] as const);
          const options = random.pick([{}, { duration }, { duration, ease }, { immediate: true }]);
          void start(options).then((result) => log(`${name}=${result}`));
        };
        stage.actions({ [name]: run });
      }
    },

    /** Runs the kit for one frame. A React scenario puts its own in this place. */
    runFrame(dt: number) {
      updateTime(world, dt);
      pollCameraInput(world);
      updateCamera(world);
    },

    /** Wraps what the user does. A React scenario needs `act` round it. */
    around: (run: () => unknown) => void run(),

    /** One frame of the app, the user and the kit. Returns the gesture that began, if any. */
    step(isBusy: boolean) {
      // Uneven frames, so that no timer ends exactly on one, where rounding would decide.
      const dt = scale * (isBusy ? random.between(0.012, 0.034) : random.between(0.08, 0.099));
      hand ??= createHand(devices, { world, canvas: stage.canvas, random, codes, scale });
      if (isBusy) walk(dt);
      let gesture: string | void;
      stage.around(() => (gesture = hand!.play(isBusy)));
      stage.runFrame(dt);
      return gesture!;
    },

    walk,
    letGo: () => hand?.letGo(),

    dispose() {
      stopListening?.();
      world.destroy();
      stage.canvas.remove();
    },
  };
  walk(0);
  return stage;
}
