import { Vector3, type Box3 } from 'three';
import {
  BOOLEAN,
  BOX,
  checkFields,
  fail,
  FINITE,
  FUNCTION,
  HALF_LIFE,
  NON_NEGATIVE,
  numberRule,
  oneOf,
  POSITIVE,
  type Rule,
} from '../contract/check';
import type { GestureEvents } from '../contract/gesture-events';
import type { ByAxis, OptionsSpec } from '../contract/options';

/** What a button, a touch or the arrow keys do. */
export type OrbitAction = 'orbit' | 'pan' | 'zoom' | 'none';

/** The options of an orbit: the value of the `OrbitRigState` trait. */
export interface OrbitOptions extends GestureEvents {
  /** The focus until a target is first found, in world units. @default [0, 0, 0] */
  center: Vector3;
  /** A shift added to the target or `center`, in world axes, which `upFrom` and warps turn. @default [0, 0, 0] */
  offset: Vector3;
  /** A further shift in the camera's own axes: right, up, back. @default [0, 0, 0] */
  shoulder: Vector3;
  /** Seconds for a new `shoulder` to close half the gap. Default: `halfLife`. */
  shoulderHalfLife?: number;
  /** Radians round the up axis where it starts, 0 on +Z. A change eases there. @default π/4 */
  theta?: number;
  /** Radians down from the up axis where it starts. A change eases there. @default π/4 */
  phi?: number;
  /** World units from the focus where it starts. A change eases there. @default 20 */
  radius?: number;
  /** The lens's zoom factor, which gestures change on an orthographic camera. Default: the camera's. */
  zoom?: number;
  /** Start from where the camera already stands. @default false */
  startFromCamera: boolean;
  /** The lowest `theta`, in radians. Default: none. */
  thetaMin?: number;
  /** The highest `theta` in radians, upward from `thetaMin` and through ±π if need be. Default: none. */
  thetaMax?: number;
  /** The lowest `phi`, in radians; 0 is straight above. @default 0.1 */
  phiMin?: number;
  /** The highest `phi`, in radians; π/2 is level with the focus. @default π/2 */
  phiMax?: number;
  /** The nearest distance, in world units. @default 5 */
  radiusMin?: number;
  /** The farthest distance, in world units. @default 200 */
  radiusMax?: number;
  /** The lowest zoom factor. Default: none. */
  zoomMin?: number;
  /** The highest zoom factor. Default: none. */
  zoomMax?: number;
  /** Seconds for the angles, radius and pan to close half the gap to their goals. @default 0.11 */
  halfLife: number;
  /** Seconds for the followed point to close half the gap to the target, or `[side, up, ahead]` of them. @default 0 */
  followHalfLife: number;
  /** How far the target may stray before it is followed, in world units each way, or `[side, up, ahead]` of them. @default 0 */
  followDeadZone?: number | ByAxis;
  /** Asked in each frame. While it says false, height is followed only to keep the target in view. Default: none. */
  isGrounded?: () => boolean;
  /** Return the pan to 0 whenever no pan gesture is held. Sets the `IsSnapBack` tag. @default true */
  snapBack?: boolean;
  /** Seconds for a released pan's goal to halve. @default 0.225 */
  snapBackHalfLife: number;
  /** Seconds for the speed of a flick to halve, in a turn or a pan; 0 stops with the hand. @default 0 */
  inertia?: number;
  /** Two fingers turn the heading, and tilt when they slide up or down side by side. @default false */
  twist?: boolean;
  /** Turn freely over the poles, as a trackball does, and pan in the plane of the screen. @default false */
  tumble?: boolean;
  /** Radians of turn for each CSS pixel dragged. @default 0.005 */
  orbitSensitivity: number;
  /** Multiplies `orbitSensitivity` for fingers. @default 1 */
  touchSensitivity: number;
  /** True: a drag, a captured mouse or a stick tilts the other way. @default false */
  invertY: boolean;
  /** How much 100 px of wheel zooms: the radius's exponent, or in `'linear'` mode units a pixel. @default 0.1 */
  zoomSpeed: number;
  /** Multiplies how much a pinch or a drag zooms. @default 1 */
  pinchSpeed?: number;
  /** Whether the wheel multiplies the radius or adds to it. @default 'proportional' */
  zoomMode: 'proportional' | 'linear';
  /** Zoom toward the cursor or the pinch, and not the focus. @default false */
  zoomToCursor: boolean;
  /** World units of pan for each CSS pixel; `'auto'` keeps the ground under the fingers. @default 'auto' */
  panSensitivity: 'auto' | number;
  /** Pans by this multiple of a drag's length at the focus, whatever the tilt. Default: the ground stays under the fingers. */
  panScale?: number;
  /** Pan along the ground, or in the plane of the screen. @default 'ground' */
  panMode: 'ground' | 'screen';
  /** A world box that holds the focus, with a little give during a drag. Default: none. */
  panBounds?: Box3;
  /** Radians a second that the arrow keys turn. @default 1.2 */
  keySpeed: number;
  /** False: this orbit takes no input, but still follows and eases. @default true */
  enabled: boolean;
  /** False: nothing turns the orbit by hand. @default true */
  enableOrbit: boolean;
  /** False: nothing zooms by hand, and the wheel scrolls the page. @default true */
  enableZoom: boolean;
  /** False: nothing pans by hand. @default true */
  enablePan: boolean;
  /** False: the arrow keys do nothing. @default true */
  enableKeys: boolean;
  /** As the view's `embedded`, while this orbit is live. @default false */
  embedded: boolean;
  /** A click captures the mouse, which then orbits with no button held. @default false */
  pointerLock: boolean;
  /** What the arrow keys do. @default 'orbit' */
  keys: OrbitAction;
  /** What each button does. Shift swaps orbit and pan on the left one. @default { left: 'orbit', middle: 'pan', right: 'pan' } */
  mouseButtons?: { left?: OrbitAction; middle?: OrbitAction; right?: OrbitAction };
  /** What one and two fingers do. Two also pinch, unless `'none'`. @default { one: 'orbit', two: 'pan' } */
  touches?: { one?: OrbitAction; two?: OrbitAction };
  /** Turn by itself, except for `autoRotateDelay` after input. @default false */
  autoRotate: boolean;
  /** Radians a second added to `theta` by `autoRotate`. @default 0.2 */
  autoRotateSpeed: number;
  /** Idle seconds before `autoRotate` resumes. @default 2 */
  autoRotateDelay?: number;
  /** Idle seconds after which it drifts behind the target's heading; true is 2. @default false */
  recenter: boolean | number;
  /** Seconds for that drift to close half the angle. @default 0.5 */
  recenterHalfLife: number;
  /** Take the outgoing shot's direction on going live, and hand its own back. @default false */
  inheritHeading: boolean;
}

const ACTION = oneOf('orbit', 'pan', 'zoom', 'none');
const LOWER = numberRule((n) => n < Infinity, 'Pass a number, or leave it out for no limit.');
const UPPER = numberRule((n) => n > -Infinity, LOWER[1]);
const POLAR = numberRule((n) => n >= 0 && n <= Math.PI, 'Pass radians from 0 to π.');
const REACH = numberRule((n) => n > 0, POSITIVE[1]);
const RECORD = [(value: unknown): boolean => typeof value === 'object', 'Pass an object.'] as const;

function orByAxis([test, fix]: Rule): Rule {
  return [
    (value) => (Array.isArray(value) ? value.length === 3 && value.every(test) : test(value)),
    `${fix} Or pass [side, up, ahead].`,
  ];
}

export const ORBIT_SPEC: OptionsSpec<OrbitOptions> = {
  name: 'OrbitRig',
  defaults: () => ({
    onStart: undefined,
    onChange: undefined,
    onEnd: undefined,
    onRest: undefined,
    onTap: undefined,
    center: new Vector3(),
    offset: new Vector3(),
    shoulder: new Vector3(),
    shoulderHalfLife: undefined,
    theta: undefined,
    phi: undefined,
    radius: undefined,
    zoom: undefined,
    startFromCamera: false,
    thetaMin: undefined,
    thetaMax: undefined,
    phiMin: undefined,
    phiMax: undefined,
    radiusMin: undefined,
    radiusMax: undefined,
    zoomMin: undefined,
    zoomMax: undefined,
    halfLife: 0.11,
    followHalfLife: 0,
    followDeadZone: 0,
    isGrounded: undefined,
    snapBack: undefined,
    snapBackHalfLife: 0.225,
    inertia: 0,
    twist: false,
    tumble: false,
    orbitSensitivity: 0.005,
    touchSensitivity: 1,
    invertY: false,
    zoomSpeed: 0.1,
    pinchSpeed: 1,
    zoomMode: 'proportional',
    zoomToCursor: false,
    panSensitivity: 'auto',
    panScale: undefined,
    panMode: 'ground',
    panBounds: undefined,
    keySpeed: 1.2,
    enabled: true,
    enableOrbit: true,
    enableZoom: true,
    enablePan: true,
    enableKeys: true,
    embedded: false,
    pointerLock: false,
    keys: 'orbit',
    mouseButtons: undefined,
    touches: undefined,
    autoRotate: false,
    autoRotateSpeed: 0.2,
    autoRotateDelay: 2,
    recenter: false,
    recenterHalfLife: 0.5,
    inheritHeading: false,
  }),
  rules: {
    theta: FINITE,
    phi: FINITE,
    radius: NON_NEGATIVE,
    zoom: POSITIVE,
    thetaMin: LOWER,
    thetaMax: UPPER,
    phiMin: POLAR,
    phiMax: POLAR,
    radiusMin: NON_NEGATIVE,
    radiusMax: REACH,
    zoomMin: NON_NEGATIVE,
    zoomMax: REACH,
    followHalfLife: orByAxis(HALF_LIFE),
    followDeadZone: orByAxis(NON_NEGATIVE),
    isGrounded: FUNCTION,
    snapBack: BOOLEAN,
    inertia: numberRule((n) => n >= 0 && n < Infinity, 'Pass 0 or more seconds; 0 turns it off.'),
    zoomMode: oneOf('proportional', 'linear'),
    panSensitivity: [
      (value) => value === 'auto' || FINITE[0](value),
      "Pass 'auto' or world units a pixel.",
    ],
    panScale: FINITE,
    autoRotateDelay: NON_NEGATIVE,
    panMode: oneOf('ground', 'screen'),
    panBounds: BOX,
    keys: ACTION,
    mouseButtons: RECORD,
    touches: RECORD,
    recenter: [
      (value) => BOOLEAN[0](value) || NON_NEGATIVE[0](value),
      'Pass true, false or idle seconds.',
    ],
  },
  check(options, owner) {
    for (const name of ['phi', 'radius', 'zoom'] as const) {
      const min = options[`${name}Min`] ?? 0;
      const max = options[`${name}Max`] ?? Infinity;
      if (min > max) fail(owner, `${name}Min`, min, `Pass no more than ${name}Max (${max}).`);
    }
    const { mouseButtons = {}, touches = {} } = options;
    checkFields(`${owner} mouseButtons`, mouseButtons, {
      left: ACTION,
      middle: ACTION,
      right: ACTION,
    });
    checkFields(`${owner} touches`, touches, { one: ACTION, two: ACTION });
  },
};
