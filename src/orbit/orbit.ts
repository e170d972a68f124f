import { Quaternion, Vector3 } from 'three';
import type { Stroke } from '../contract/camera-input';
import type { OwnLens, TrackedTarget, ViewContext, ViewportSize } from '../contract/context';
import type { OfferedOrbit } from '../contract/define-part';
import type { ViewCamera } from '../contract/entity-traits';
import { Damper } from '../math/damping';
import type { Spring } from '../math/spring';
import { createAxis, type Axis, type Move } from './axis';
import type { OrbitOptions } from './orbit-options';
import { createFingers, type Fingers } from './orbit-twist';
import { ORBIT_DEFAULTS } from './orbit-values';

/** What `fit` learned of a model, from which the clip planes and default limits follow. */
export interface FittedModel {
  /** The radius of a sphere round it, in world units. */
  size: number;
  /** The distance from which it fits, in world units. */
  distance: number;
  /** The distance from there to its nearest point, in world units. */
  gap: number;
}

/** All that an orbit is told of the world round it. Its owner keeps this current. */
export interface OrbitFrame {
  /** Real seconds, for all that the user or a move does; and the game's, for following. */
  dt: number;
  followDt: number;
  /** Skips easing. */
  snap: boolean;
  reducedMotion: boolean;
  /** The user is in a gesture, so the orbit does not move by itself. */
  isInGesture: boolean;
  /** A released pan returns to 0. */
  snapsBack: boolean;
  /** The frame of reference: it turns +Y into the orbit's up axis. */
  readonly upRotation: Quaternion;
  /** Turns the `offset` option into world axes. */
  readonly offsetRotation: Quaternion;
  readonly viewport: ViewportSize;
  readonly target: Pick<TrackedTarget, 'found' | 'position' | 'previous' | 'rotation'>;
  camera: ViewCamera | null;
  readonly lens: OwnLens;
  readonly windowAt: ViewContext['windowAt'];
  /** True of an option that a preset has set, which whatever else the app says outranks. */
  readonly isFromPreset: (name: keyof OrbitOptions) => boolean;
  /** The field of view that is on screen, in radians. */
  fovY: number;
  /** Half the height that an orthographic camera sees at zoom 1; else 0. */
  orthoSize: number;
}

/** What knows the scene under the pointer, and bends an orbit's gestures to it. */
export interface OrbitGuide {
  /** The depth at which what is left of a zoom must be too small to see, or Infinity. */
  readonly zoomDepth: number;
  /** A pointer has come down, so the next stroke is of a new drag. */
  press(): void;
  /** A stroke is about to turn or pan. */
  grab(orbit: Orbit, action: 'orbit' | 'pan', stroke: Readonly<Stroke>): void;
  /** May replace the `step` that a stroke pans by. */
  pan(orbit: Orbit, stroke: Readonly<Stroke>, step: Vector3): void;
  /** May replace the way from the focus to the point that a pan holds. */
  locate(orbit: Orbit, fromFocus: Vector3): void;
  /** Zooms out by e^`exponent` at a pixel, or else straight ahead; or says how the orbit is to. */
  zoom(orbit: Orbit, exponent: number, x?: number, y?: number): 'done' | 'toCursor' | 'plain';
  beforeEasing(orbit: Orbit): void;
  afterEasing(orbit: Orbit): void;
}

/** How an orbit stays at the height of the ground while its target does not. World units, upward. */
export interface Jump {
  isAirborne: boolean;
  /** How far the target is above the height that the orbit keeps. */
  height: number;
  /** What is left of the way to the height of the last landing. */
  readonly landing: Spring;
  /** What all that adds to the target's height, and how fast the result changes in a second. */
  lift: number;
  speed: number;
}

/** The values that have limits, and that `reset()` puts back. */
export const LIMITED = ['theta', 'phi', 'radius', 'zoom'] as const;

export type LimitName = `${(typeof LIMITED)[number]}${'Min' | 'Max'}`;

/** An orbit's whole state. */
export interface Orbit extends OfferedOrbit {
  readonly options: OrbitOptions;
  readonly frame: OrbitFrame;
  readonly theta: Axis;
  readonly phi: Axis;
  readonly radius: Axis;
  readonly zoom: Axis;
  /** Radians about the view axis, anticlockwise. Only a tumble makes it other than 0. */
  readonly roll: Axis;
  /** The tumble that is still to be shown, in radians about the camera's own right, up and back. */
  readonly spin: Axis[];
  /** The axes that a flick is carrying, if any, and how far each has yet to go. */
  readonly coast: { readonly axes: Axis[]; readonly left: Vector3 };
  fingers: Fingers;
  guide: OrbitGuide | null;
  /** How far the focus has been dragged, along each world axis. */
  readonly pan: Axis[];
  /** The lasting shift of the focus, which snap-back leaves alone. */
  readonly shift: Axis[];
  /** How far a drag has stretched the focus past `panBounds`. */
  readonly give: Axis[];
  /** The angles, radius, zoom, pan, shift and roll: all that a move can hold. */
  readonly axes: Axis[];
  moves: Move[];
  /** The move that ends with another model and reach, and those. */
  arrival: { move: Move; model: FittedModel | null; reach: number[] } | null;

  /** The limits as an app sees them. Each axis has them made safe. */
  readonly limits: Record<LimitName, number>;
  /** Set when they change, for an owner that shows them elsewhere to clear. */
  haveLimitsChanged: boolean;
  /** What each limit was last set to as a default; any other value is the user's. */
  readonly defaultLimits: Record<LimitName, number>;
  /** The lowest and highest start values that the user has given, which default limits take in. */
  readonly starts: { phi: number[]; radius: number[] };
  /** The radii that `fit`, `flyTo`, `restore` or `update` went to. `reset` forgets them. */
  reach: number[];
  /** The radius that a `'rise'` drew back from, past which the far plane goes along. */
  risenFrom: number;
  /** Where `reset()` goes. */
  readonly home: Record<(typeof LIMITED)[number], number> & {
    roll: number;
    shift: number[];
    pan: number[];
    model?: FittedModel;
  };
  model: FittedModel | null;
  /** The last `fit` has already allowed for insets that were still easing. */
  isFitAhead: boolean;

  readonly damper: Damper;
  /** The target or `center`, eased. */
  readonly followed: Vector3;
  /** From the target to what `followed` heads for: the dead zone's slack, and a jump's. */
  readonly slack: Vector3;
  /** A move has placed the focus, and the target has stood still since, so a turn takes up no slack. */
  keepsSlack: boolean;
  readonly jump: Jump;
  /** The `center` option as last read, and where warps have taken it since. */
  readonly center: { readonly given: Vector3; readonly warped: Vector3 };
  /** The frame's `offsetRotation` when the offset, the pan and the shift were last turned with it. */
  readonly carried: Quaternion;
  /** The `offset` option, eased, in world axes. */
  readonly offset: Vector3;
  /** The `shoulder` option, eased. */
  readonly shoulder: Vector3;
  /** The handle's `target`: a copy of `focus` that outside code may write before `update()`. */
  readonly target: Vector3;

  hasStarted: boolean;
  hasRun: boolean;
  /** A pan gesture is held, or moved in this frame. */
  isPanning: boolean;
  /** Seconds since the last input or move. */
  idleTime: number;
  /** The target's yaw in the last frame, if `recenter` followed it then. */
  recenterYaw: number;
  /** The zoom from outside that `zoom` last took up, and the camera and count of edits then. */
  readonly outside: { zoom: number; camera: ViewCamera | null; zoomEdits: number };
}

export function createOrbit(options: OrbitOptions, frame: OrbitFrame): Orbit {
  const [theta, phi, radius, zoom] = LIMITED.map((name) =>
    createAxis(ORBIT_DEFAULTS[name], name === 'zoom')
  );
  const [pan, shift, give, spin] = [0, 1, 2, 3].map(() => [0, 1, 2].map(() => createAxis()));
  const roll = createAxis();
  const { thetaMin, thetaMax, phiMin, phiMax, radiusMin, radiusMax, zoomMin, zoomMax } =
    ORBIT_DEFAULTS;
  const limits = { thetaMin, thetaMax, phiMin, phiMax, radiusMin, radiusMax, zoomMin, zoomMax };
  return {
    options,
    frame,
    theta,
    phi,
    radius,
    zoom,
    pan,
    shift,
    give,
    roll,
    spin,
    coast: { axes: [], left: new Vector3() },
    fingers: createFingers(),
    guide: null,
    axes: [theta, phi, radius, zoom, ...pan, ...shift, roll],
    moves: [],
    arrival: null,
    limits,
    haveLimitsChanged: false,
    defaultLimits: { ...limits },
    starts: { phi: [], radius: [] },
    reach: [],
    risenFrom: Infinity,
    home: {
      theta: 0,
      phi: 0,
      radius: 0,
      zoom: 1,
      roll: 0,
      shift: [0, 0, 0],
      pan: [0, 0, 0],
      model: undefined,
    },
    model: null,
    isFitAhead: false,
    damper: new Damper(),
    followed: new Vector3(),
    slack: new Vector3(),
    keepsSlack: false,
    jump: { isAirborne: false, height: 0, landing: { gap: 0, speed: 0 }, lift: 0, speed: 0 },
    center: { given: new Vector3(), warped: new Vector3() },
    carried: new Quaternion(),
    offset: new Vector3(),
    shoulder: new Vector3(),
    focus: new Vector3(),
    target: new Vector3(),
    hasStarted: false,
    hasRun: false,
    isPanning: false,
    idleTime: Infinity,
    recenterYaw: NaN,
    outside: { zoom: NaN, camera: null, zoomEdits: 0 },
  };
}

/** The target's position, or `center` until one is found. */
export function anchorOf({ frame: { target }, options, center }: Orbit): Vector3 {
  if (target.found) return target.position;
  if (!center.given.equals(options.center)) center.warped.copy(center.given.copy(options.center));
  return center.warped;
}

const worldOffset = new Vector3();

/** The `offset` option in world axes. The result is reused. */
export function offsetOf({ options, frame }: Orbit): Vector3 {
  return worldOffset.copy(options.offset).applyQuaternion(frame.offsetRotation);
}
