import type { Entity, Trait, World } from 'koota';
import { Quaternion, Vector3 } from 'three';
import type { InputClient } from '../../contract/camera-input';
import type { Cue, ViewContext } from '../../contract/context';
import type { CameraRefState, ViewCamera } from '../../contract/entity-traits';
import { createOutput } from '../../contract/output-traits';
import { Pose } from '../../contract/shot-pose';
import type { ViewOptions } from '../../contract/view-options';
import { createWindow, type LensShape } from '../../math/lens-window';
import type { CameraPose } from '../../math/pose';
import type { Spring } from '../../math/spring';
import { BlendStack } from './blend';
import { CameraLink, type Morph } from './camera-link';
import type { Devices } from './devices';
import { createOffset } from './offset';
import type { Part } from './part';
import type { Shot } from './shot';
import { RESTING_STATUS, type CameraStatus } from './status';
import { Tracker } from './tracker';
import { ViewInput } from './view-input';

/** The steps that choose and blend shots. The first `CameraShot` brings them, so other bundles lack them. */
export interface Director {
  /** Makes the best shot live, and starts the blend to it. */
  choose(view: View): void;
  /** Updates the shots on screen, and mixes them into the view's `work` and `shake`. */
  blend(view: View): void;
  /** Gives the modifiers of those shots their say in `work`. */
  finish(view: View): void;
  /** Keeps the output traits of those shots. */
  publish(view: View): void;
  blendDuration(view: View, from: Shot, to: Shot): number;
}

/** Where the camera was left during a pause, and the share of that which still shows. */
export interface Resume extends CameraPose, Spring {
  /** The turn to there from the first pose after the pause: about the up axis, then in its own axes. */
  turn: { yaw: number; rest: Quaternion } | null;
}

export const NO_REF: CameraRefState = { camera: null };

/** Owns one three.js camera. `stepView` is its frame. */
export class View {
  /** Its own shot, which ranks lowest. */
  readonly shot: Shot;
  /** Its other shots. */
  readonly shots = new Set<Shot>();
  live: Shot;
  director: Director | null = null;
  /** A shot has come, gone or changed its rank since the live one was chosen. */
  mustChoose = false;
  /** Counts shots becoming active. */
  activations = 0;
  /** How each shot is to be entered, if it goes live at the next choice. */
  readonly cues = new Map<Shot, Cue>();
  readonly stack = new BlendStack();
  /** Shots that are owed a `sleep` in the first frame that does not update them. */
  readonly awakeShots: Shot[] = [];
  /** Shots that are updated whether they are on screen or not. */
  warmShots: Shot[] = [];
  /** Modifiers that run before the live shot is chosen. */
  preparers: { shot: Shot; part: Part }[] = [];
  /** Counts parts coming and going. */
  partsVersion = 0;

  readonly input: ViewInput;
  clients: { shot: Shot; client: InputClient }[] = [];
  /** A client is moving something, so an on-demand loop must go on. */
  isClientBusy = false;
  /** A key, wheel or stick was used in this frame. */
  isSteering = false;
  isInGesture = false;
  /** The view's `realTime` when the user last steered it, or −Infinity once the app has taken over. */
  steeredAt = -Infinity;

  ref = NO_REF;
  camera: ViewCamera | null = null;
  readonly link = new CameraLink();
  /** In client coordinates, as last measured. */
  readonly viewport = { left: 0, top: 0, width: 800, height: 600, aspect: 4 / 3 };
  orthoSize = 0;
  /** What the lens shows, which may be off centre. */
  readonly lensShape: LensShape = { ...createWindow(), halfWidth: 4 / 3, orthoSize: 0 };
  /** The `insets` option, eased: top, right, bottom and left. */
  readonly insets = [0, 1, 2, 3].map(() => ({ pixels: 0, gap: 0, speed: 0 }));
  morph: Morph | null = null;
  /** The scene's up direction, of length 1, and the frame that has been carried along with it. */
  readonly up = new Vector3(0, 1, 0);
  readonly upRotation = new Quaternion();
  /** What `up` is heading for, and whether that moved in the last frame. */
  readonly upGoal = { direction: new Vector3(0, 1, 0), isMoving: false };
  readonly upFrom = new Tracker();
  /** Turns an offset from the target into world axes; and whether it turns with `up`. */
  readonly offsetRotation = new Quaternion();
  carriesOffsets = false;
  /** The radians that warps have turned the view about `up`. */
  warpYaw = 0;
  /** The entity to follow when there is no target, and whether it must be looked for again. */
  player: Entity | undefined;
  isPlayerStale = true;
  playerWatch: { tag: Trait; transform: Trait; stop: () => void } | null = null;

  /** Seconds in this frame and so far: of the game's time, which `timeScale` slows, and real. */
  dt = 0;
  time = 0;
  realDt = 0;
  realTime = 0;
  frame = 0;
  /** The pose that the view's stages work on, and the shake that is still to be added to it. */
  readonly work = new Pose();
  readonly shake = createOffset();
  /** The last final pose, and its rotation without shake. */
  readonly pose = new Pose();
  readonly unshaken = new Quaternion();
  hasPose = false;
  /** Counts the shakes that were given no seed. */
  shakeCount = 0;
  /** Takes the final pose's place at the write, for inspecting a view from outside. */
  override: ((pose: Pose) => Pose) | null = null;
  wasPaused = false;
  resume: Resume | null = null;
  isStepping = false;
  /** The next frame runs even if no time passes. */
  mustStep = false;
  /** Something asked for another frame. */
  isAwake = false;
  /** The last frame was skipped, since it would have changed nothing. */
  isResting = false;
  /** The options that the last frame to run had, of those that no rig looks at. */
  readonly lastOptions: Pick<ViewOptions, 'fov' | 'near' | 'far' | 'lookAt'> = {};

  status: CameraStatus = RESTING_STATUS;
  /** The shot that the app was last told is live. */
  announced: Shot | null = null;
  readonly output = createOutput();
  /** What the output traits now say: who has `IsLive`, `IsBlending`, and a shot's `CameraOutput`. */
  readonly tagged = { live: null as Shot | null, isBlending: false, shown: [] as Shot[] };
  /** The change events that are still to be sent: the entity of each, and its trait. */
  readonly changedEntities: Entity[] = [];
  readonly changedTraits: Trait[] = [];
  /** Requests a frame from an on-demand loop. */
  onWake: (() => void) | null = null;
  onStatus: (() => void) | null = null;
  /** Tells the page that the camera has come to rest. */
  onRest: (() => void) | null = null;

  /** What parts are told of it. */
  readonly ctx: ViewContext;

  constructor(
    readonly world: World,
    readonly entity: Entity,
    readonly options: ViewOptions,
    readonly devices: Devices,
    createContext: (view: View) => ViewContext,
    createShot: (view: View) => Shot
  ) {
    this.input = new ViewInput(devices);
    this.ctx = createContext(this);
    this.live = this.shot = createShot(this);
  }
}
