import type { Entity } from 'koota';
import { Quaternion, Vector3 } from 'three';
import type { ViewContext } from '../../contract/context';
import {
  CameraRef,
  IsCamera,
  type CameraRefState,
  type ViewCamera,
} from '../../contract/entity-traits';
import type { Fields } from '../../contract/options';
import { defineOptionsTrait, type Binding, type OptionsTrait } from '../../contract/options-trait';
import { Pose } from '../../contract/shot-pose';
import { VIEW_SPEC, type ViewOptions } from '../../contract/view-options';
import { unlockPointer } from '../input/pointer-lock';
import { ViewInput } from '../input/view-input';
import type { Part } from '../pipeline/part';
import { Shot } from '../pipeline/shot';
import type { Runtime } from '../runtime/runtime';
import type { Director } from '../shots/director';
import { CameraLink } from './camera-link';
import { RESTING_STATUS, setStatus, updateGesture, type CameraStatus } from './events';
import { PlayerFinder } from './player-finder';
import type { Resume } from './resume';

const Y_AXIS = new Vector3(0, 1, 0);
const NO_REF: CameraRefState = { camera: null };
const WHOLE_CANVAS = [0, 0, 1, 1] as const;

/** Owns one three.js camera. `stepView` is its frame. */
export class View implements ViewContext, Binding {
  readonly host = null;
  /** In client coordinates, as last measured. */
  readonly viewport = { left: 0, top: 0, width: 800, height: 600, aspect: 4 / 3 };
  readonly up = new Vector3(0, 1, 0);
  readonly upRotation = new Quaternion();
  readonly input = new ViewInput(this);
  readonly link = new CameraLink(this);
  readonly player = new PlayerFinder(this);
  /** Its own lowest-ranked shot. */
  readonly shot: Shot;
  live: Shot;
  /** Chooses and blends shots. The first `CameraShot` brings it, so other bundles lack its code. */
  director: Director | null = null;
  /** Modifiers that run before the live shot is chosen. */
  preparers: Part[] = [];
  /** Counts parts coming and going. */
  partsVersion = 0;
  /** Shots that are owed a `sleep` in the first frame that does not update them. */
  readonly awakeShots: Shot[] = [];

  ref = NO_REF;
  camera: ViewCamera | null = null;
  orthoSize = 0;
  dt = 0;
  time = 0;
  frame = 0;
  /** Where the view's own stages work. They take turns, so that the last frame's pose is kept. */
  readonly finished = [new Pose(), new Pose()];
  /** The final pose: one of `finished`, or the shot's own while the view is a bare orbit. */
  pose = this.finished[0];
  /** The final rotation without shake, while `pose` is one of `finished`. */
  readonly unshaken = new Quaternion();
  /** Takes the final pose's place at the write, for inspecting a view from outside. */
  override: ((pose: Pose) => Pose) | null = null;
  /** The way back from where the camera was left during a pause. */
  resume: Resume | null = null;
  wasPaused = false;
  hasPose = false;
  isStepping = false;
  /** The next frame runs even if no time passes. */
  mustStep = false;
  /** Something asked for another frame. */
  isAwake = false;
  /** A key, wheel or stick was used in this frame. */
  isSteering = false;
  isInGesture = false;
  status: CameraStatus = RESTING_STATUS;
  /** Requests a frame from an on-demand loop. */
  onWake: (() => void) | null = null;
  onStatus: (() => void) | null = null;
  onDispose: (() => void) | null = null;

  constructor(
    readonly runtime: Runtime,
    readonly entity: Entity,
    readonly options: ViewOptions
  ) {
    this.live = this.shot = new Shot(this, entity, options, this);
    runtime.views.push(this);
    this.readRef();
    this.changed(options as unknown as Fields);
  }

  get acceptsInput(): boolean {
    const { options, live } = this;
    return options.enabled && !options.paused && this.shot.enabled && live.enabled;
  }

  get reducedMotion(): boolean {
    const setting = this.options.reducedMotion;
    return setting === 'always' || (setting === 'user' && this.runtime.prefersReducedMotion);
  }

  get shakeScale(): number {
    return this.reducedMotion ? 0 : this.options.shakeScale;
  }

  /** The final rotation without shake. */
  get steadyRotation(): Quaternion {
    return this.finished.includes(this.pose) ? this.unshaken : this.pose.rotation;
  }

  wake(): void {
    this.isAwake = true;
    if (!this.isStepping) this.onWake?.();
  }

  findShot(name: string): Shot | undefined {
    return this.director?.findShot(name) ?? (this.shot.name === name ? this.shot : undefined);
  }

  blendDuration(from: Shot, to: Shot): number {
    return this.director?.blendBetween(from, to).duration ?? 0;
  }

  /** Catches up with the `CameraRef` trait. */
  readRef(): void {
    const ref = this.entity.get(CameraRef) ?? NO_REF;
    if (ref === this.ref) return;
    this.ref = ref;
    this.readCamera();
    this.measure();
    this.wake();
  }

  /** The camera as it is now, which the app may have replaced or changed since the last frame. */
  readCamera(): ViewCamera | null {
    const camera = this.ref.camera ?? null;
    if (camera !== this.camera) {
      if (this.camera) this.link.release(this.camera);
      this.camera = camera;
      this.alignCameraUp();
    }
    if (camera !== null) this.link.readLens(camera);
    return camera;
  }

  /** Reads the canvas's place on the page. That forces a layout, so no steady frame calls it. */
  measure(): void {
    const { canvas } = this.ref;
    const { viewport } = this;
    if (!canvas) {
      viewport.width = viewport.height * viewport.aspect;
      return;
    }
    const rect = canvas.getBoundingClientRect?.();
    const width = rect?.width || canvas.clientWidth;
    const height = rect?.height || canvas.clientHeight;
    if (!(width > 0 && height > 0)) return;
    const [x, y, w, h] = this.options.viewport ?? WHOLE_CANVAS;
    viewport.left = (rect?.left ?? 0) + x * width;
    viewport.top = (rect?.top ?? 0) + y * height;
    viewport.width = w * width;
    viewport.height = h * height;
  }

  changed(changes: Fields): void {
    if ('up' in changes) {
      this.upRotation.setFromUnitVectors(Y_AXIS, this.up.copy(this.options.up).normalize());
      this.alignCameraUp();
    }
    if ('viewport' in changes) this.measure();
    if ('embedded' in changes) this.runtime.isDirty = true;
    if (changes.paused) this.pause();
    if (this.shot.isLive) setStatus(this, 'liveShot', this.shot.name);
    this.shot.changed(changes);
    updateGesture(this);
  }

  /** Stops every move. The next frame that runs eases from wherever the camera then is. */
  pause(): void {
    this.wasPaused = true;
    while (this.awakeShots.length > 0) this.awakeShots.pop()!.sleep();
  }

  dispose(): void {
    const { runtime } = this;
    unlockPointer(this);
    this.shot.dispose();
    this.player.dispose();
    this.onWake = null;
    if (this.camera) this.link.release(this.camera);
    runtime.views.splice(runtime.views.indexOf(this), 1);
    if (runtime.input.keyView === this) runtime.input.keyView = undefined;
    this.onDispose?.();
  }

  /** drei's gizmos and `Bounds` take the scene's up direction from the camera. */
  private alignCameraUp(): void {
    if (!this.up.equals(Y_AXIS)) this.camera?.up.copy(this.up);
  }
}

/** A view's options. An entity with `IsCamera` is given the defaults if it has none. */
export const CameraView: OptionsTrait<ViewOptions> = defineOptionsTrait(
  VIEW_SPEC,
  0,
  (runtime, entity, options) => (entity.has(IsCamera) ? new View(runtime, entity, options) : null)
);
