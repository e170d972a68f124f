import { trait, type Entity, type Trait, type World } from 'koota';
import { CameraRef, IsCamera, IsSnapBack } from '../../contract/entity-traits';
import { definitions } from '../../contract/options-trait';
import { Keyboard, PointerInput, Time, type TimeState } from '../../contract/world-traits';
import { WorldInput } from '../input/world-input';
import { OrbitRigState } from '../orbit/orbit-rig';
import type { Shot } from '../pipeline/shot';
import { CameraOrbit } from '../traits/camera-orbit';
import { CameraView, type View } from '../view/view';
import { Bindings } from './bindings';

/** Sits on the world's own entity, so its removal tells of `world.reset()` and `destroy()`. */
const HasRuntime = trait();

const runtimes = new WeakMap<World, Runtime>();
let latest: Runtime | null = null;

/** What the systems keep between frames for one world. */
export class Runtime {
  readonly views: View[] = [];
  /** Every shot by its entity, each view's own included. */
  readonly shots = new Map<Entity, Shot>();
  readonly input = new WorldInput();
  readonly bindings = new Bindings(this);
  time!: TimeState;
  /** `performance.now()` at the last `updateTime` that read the clock. */
  clockMs = NaN;
  /** The system's setting, reported by the DOM layer. */
  prefersReducedMotion = false;
  isAlive = true;
  /** Traits have been added, replaced or removed since the last `sync`. */
  isDirty = true;
  /** Called after each `sync`, for the DOM layer. */
  onSync: (() => void) | null = null;
  /** Called when the world is reset or destroyed. */
  onEnd: (() => void) | null = null;
  /** Called with the runtime that follows this one, once a world that was reset is used again. */
  onRestart: ((next: Runtime) => void) | null = null;
  private readonly chores: (() => void)[] = [];

  constructor(readonly world: World) {
    const markDirty = (): void => {
      this.isDirty = true;
    };
    for (const held of [Time, Keyboard, PointerInput, CameraRef]) {
      world.onAdd(held, markDirty);
      world.onChange(held, markDirty);
      world.onRemove(held, markDirty);
    }
    this.imply(IsCamera, CameraView);
    this.imply(CameraOrbit, OrbitRigState);
    const review = (entity: Entity): void => {
      const shot = this.shots.get(entity);
      shot?.orbit?.unsettle();
      shot?.view.wake();
    };
    world.onAdd(IsSnapBack, review);
    world.onChange(CameraOrbit, review);
    world.add(HasRuntime);
    world.onRemove(HasRuntime, () => {
      this.isAlive = false;
      latest = null;
      this.onEnd?.();
    });
  }

  /** Catches up with the traits. It waits for a system or an event, when a spawn is complete. */
  sync(): void {
    const { world } = this;
    this.bindings.watch();
    while (this.chores.length > 0) this.chores.shift()!();
    world.add(Time, Keyboard, PointerInput);
    this.time = world.get(Time)!;
    this.time.elapsed ??= 0;
    this.input.hold(world.get(PointerInput)!, world.get(Keyboard)!);
    this.bindings.bindWaiting();
    this.isDirty = false;
    for (const view of this.views) view.readRef();
    this.onSync?.();
  }

  /** Gives each entity that has `cause` the default `options`, for as long as it has `cause`. */
  private imply(cause: Trait, options: Trait): void {
    const { world } = this;
    const review = (entity: Entity): void => {
      this.isDirty = true;
      this.chores.push(() => {
        if (!world.has(entity)) return;
        if (entity.has(cause)) entity.add(options);
        else entity.remove(options);
      });
    };
    world.onAdd(cause, review);
    world.onRemove(cause, review);
    world.query(cause).forEach(review);
  }
}

function findRuntime(world: World): Runtime {
  const known = runtimes.get(world);
  if (known?.isAlive) return (latest = known);
  const runtime = (latest = new Runtime(world));
  runtimes.set(world, runtime);
  if (known) {
    runtime.onEnd = known.onEnd;
    runtime.onRestart = known.onRestart;
    known.onRestart?.(runtime);
  }
  return runtime;
}

/** The world's runtime, up to date. */
export function getRuntime(world: World): Runtime {
  // Three systems ask each frame, nearly always for the same world.
  let runtime = latest;
  if (runtime === null || runtime.world !== world) runtime = findRuntime(world);
  if (runtime.isDirty || runtime.bindings.watched !== definitions.length) runtime.sync();
  return runtime;
}
