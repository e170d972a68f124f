import type { Entity, Trait, World } from 'koota';
import { MathUtils, type Quaternion, type Vector3 } from 'three';
import type { CameraInput, InputClient } from '../../contract/camera-input';
import type {
  Cue,
  Eyes,
  Flight,
  PoseOffset,
  ShotContext,
  Target,
  TrackedTarget,
  ViewContext,
  ViewportSize,
} from '../../contract/context';
import type { ShotPose } from '../../contract/shot-pose';
import type { Shot } from '../state/shot';
import { Tracker } from '../state/tracker';
import type { View } from '../state/view';
import { lensOption, nameOf, wake } from '../state/view-queries';
import { markChanged } from './publish';
import { setGate } from './rank-shots';
import { readCamera } from './read-camera';
import { givenTargetOf, readTarget, readTargets } from './read-targets';

const shots = new WeakMap<ShotContext, Shot>();

/** The record behind a context. */
export function shotOf(ctx: ShotContext): Shot {
  return shots.get(ctx)!;
}

/** What parts are told of a shot. It reads the record, and keeps that out of their reach. */
export class ShotReader implements ShotContext {
  readonly world: World;
  readonly entity: Entity;
  readonly view: ViewContext;
  readonly viewport: ViewportSize;
  readonly input: CameraInput;
  readonly target: TrackedTarget;
  readonly lookAt: TrackedTarget;
  readonly targets: ShotContext['targets'];
  readonly shake: PoseOffset;
  readonly pose: ShotPose;
  readonly correction: Vector3;
  readonly #view: View;
  readonly #shot: Shot;

  constructor(view: View, shot: Shot) {
    this.#view = view;
    this.#shot = shot;
    this.world = view.world;
    this.view = view.ctx;
    this.viewport = view.viewport;
    this.input = view.input;
    this.entity = shot.entity;
    this.target = shot.target;
    this.lookAt = shot.lookAt;
    this.targets = shot.targets;
    this.shake = shot.shake;
    this.pose = shot.pose;
    this.correction = shot.correction;
    shots.set(this, shot);
  }

  get dt(): number {
    return this.#view.dt;
  }

  get realDt(): number {
    return this.#view.realDt;
  }

  get time(): number {
    return this.#shot.time;
  }

  get snap(): boolean {
    return this.#shot.snap;
  }

  get wasSnapped(): boolean {
    return this.#shot.mustSnap || this.#view.shot.mustSnap;
  }

  get isLive(): boolean {
    return this.#view.live === this.#shot;
  }

  get isOnScreen(): boolean {
    const { layers } = this.#view.stack;
    for (let i = 0; i < layers.length; i++) if (layers[i].shot === this.#shot) return true;
    return this.isLive;
  }

  get isAlive(): boolean {
    return this.#shot.isAlive;
  }

  get givenTarget(): Target {
    return givenTargetOf(this.#view, this.#shot);
  }

  get forwardRotation(): Quaternion {
    return this.#shot.target.forward;
  }

  get givenLookAt(): Target {
    return this.#shot.options.lookAt;
  }

  get rigId(): string | null {
    return this.#shot.rig?.definition.id ?? null;
  }

  get eyes(): Eyes | null {
    const { rig } = this.#shot;
    return rig?.definition.eyes?.(this, rig.options, rig.memory) ?? null;
  }

  get flight(): Flight | null {
    const { rig } = this.#shot;
    return rig?.definition.flight?.(this, rig.options, rig.memory) ?? null;
  }

  get fovY(): number {
    const fov = lensOption(this.#view, this.#shot, 'fov');
    return fov === undefined ? this.view.lens.fovY : fov * MathUtils.DEG2RAD;
  }

  withOrbit<Result>(command: (orbit: { readonly focus: Vector3 }) => Result): Result | undefined {
    const { rig } = this.#shot;
    return rig?.definition.withOrbit?.(rig.ctx, rig.options, rig.memory, command);
  }

  refresh(): void {
    readCamera(this.#view);
    readTargets(this.#view, this.#shot);
  }

  createTracker(): ReturnType<ShotContext['createTracker']> {
    const tracker = new Tracker();
    const read = (target: Target): boolean => readTarget(this.#view, this.#shot, tracker, target);
    this.#shot.hasTrackers = true;
    return Object.assign(tracker, { read });
  }

  shareInput(client: InputClient): () => void {
    const view = this.#view;
    const entry = { shot: this.#shot, client };
    view.clients = [...view.clients, entry];
    return () => void (view.clients = view.clients.filter((other) => other !== entry));
  }

  markChanged(changed: Trait): void {
    markChanged(this.#view, this.entity, changed);
  }

  keepAwake(): void {
    wake(this.#view);
  }

  setGate(owner: object, isOpen: boolean | null, cue?: Cue): void {
    setGate(this.#view, this.#shot, owner, isOpen, cue);
  }

  warn(message: string, cause?: unknown): void {
    const { warnings } = this.#shot;
    if (warnings.has(message)) return;
    warnings.add(message);
    const name = nameOf(this.#view, this.#shot);
    console.warn(`koota-camera, shot "${name}": ${message}`, ...(cause ? [cause] : []));
  }
}
