import type { Trait } from 'koota';
import { Vector3 } from 'three';
import type { Insets } from '../math/lens-window';
import { checkBlend, type BlendOptions } from './blend-options';
import { fail, FUNCTION, NON_NEGATIVE, oneOf, POSITIVE, TEXT, type Rule } from './check';
import type { Target } from './context';
import { IsCamera, IsPlayer, Transform } from './entity-traits';
import type { GestureEvents } from './gesture-events';
import type { OptionsSpec } from './options';
import { defineOptionsTrait, implications, type OptionsTrait } from './options-trait';
import { PRESETS, type Preset } from './presets';
import { checkShot, SHOT_RULES, shotDefaults, type ShotOptions } from './shot-options';
import { PAD_RULES } from './stick';
import { TURNING_TARGET } from './target';

/** The shots at the two ends of a blend or cut, by name. */
export interface BlendEvent {
  /** The shot that was live. */
  from: string;
  /** The shot that is live now. */
  to: string;
}

/** A blend for one pair of shots, or for all from or to one shot. */
export interface BlendRule extends BlendOptions {
  /** The outgoing shot's name. Default: any. */
  from?: string;
  /** The incoming shot's name. Default: any. */
  to?: string;
}

/** Where an orbit has come to rest, for `describe` to put into words. */
export interface DescribedOrbit {
  /** Radians round the up axis, 0 on +Z, from −π to π. */
  theta: number;
  /** Radians down from the up axis. */
  phi: number;
  /** World units from the focus. */
  radius: number;
  /** The lens's zoom factor. */
  zoom: number;
  /** How many times larger things look than from where `reset()` goes. */
  magnification: number;
  /** The point that it turns about, in world units. */
  focus: Vector3;
}

/** The options of a view: the value of the `CameraView` trait. */
export interface ViewOptions extends ShotOptions, GestureEvents {
  /** Other defaults for the view and its own orbit. Options that you give win. @default 'game' */
  preset?: Preset;
  /** False: no input, but the camera still follows and eases. @default true */
  enabled: boolean;
  /** False: no shot in this view takes keys. @default true */
  enableKeys: boolean;
  /** The index of the gamepad whose right stick orbits or looks, or false. @default false */
  gamepad: number | false;
  /** The share of a stick's travel, from its centre, that counts as rest. @default 0.15 */
  stickDeadZone: number;
  /** An exponent on a stick's travel past the dead zone: 2 gives finer control near the centre. @default 1 */
  stickCurve?: number;
  /** The drag that a full stick stands for, in CSS pixels a second. @default 600 */
  stickSpeed: number;
  /**
   * For a canvas in a scrolling page: keys need focus, and a plain wheel or a vertical swipe
   * scrolls the page. Ctrl or ⌘ with the wheel, or a pinch, zooms.
   * @default false
   */
  embedded: boolean;
  /**
   * Its name for screen readers. The canvas can then be focused, takes keys only with the focus, and
   * can be turned, panned, zoomed and reset by them. `''` is none. Default: none, or the preset's.
   */
  label?: string;
  /** Words where a view with a `label` has come to rest; `''` says nothing. Default: English. */
  describe?: (orbit: DescribedOrbit) => string;
  /** True: the camera is left alone. On resume it eases from where it then is. @default false */
  paused: boolean;
  /** True: its shots take the `fov`, `near` and `far` that they do not set from the view. @default false */
  inheritLens?: boolean;
  /** Multiplies time for following, springs, rails, sequences, shake and noise, but not for input or moves. @default 1 */
  timeScale?: number;
  /** The longest frame, in seconds: a longer one counts as this. @default 0.1 */
  maxDelta?: number;
  /** The scene's up direction. It may change at any rate. @default [0, 1, 0] */
  up: Vector3;
  /** Takes `up` from this target's own +Y in each frame, and turns offsets with it. Default: none. */
  upFrom?: Target;
  /** Seconds to make half the turn to a new `up`. @default 0 */
  upHalfLife?: number;
  /** The trait that places a target entity: by `position`, by `x, y` and perhaps `z`, or by an `Object3D`. @default Transform */
  transform: Trait;
  /** The tag of the entity to follow when there is no `target`. @default IsPlayer */
  player: Trait;
  /** Blends for particular shots. The most specific wins: from and to, then to, then from. Default: none. */
  blends?: readonly BlendRule[];
  /**
   * When to remove shake, noise and auto-rotation, and cut blends and moves that are not
   * `essential`. `'user'` follows the system setting.
   * @default 'user'
   */
  reducedMotion: 'user' | 'always' | 'never';
  /** Multiplies all shake and noise: the player's slider. @default 1 */
  shakeScale: number;
  /** The part of the canvas that it fills: `[x, y, width, height]` as fractions, from the top left. Default: all. */
  viewport?: readonly [number, number, number, number];
  /** CSS pixels that UI covers at each edge. A lens shift eases the focus to the middle of the rest. Default: none. */
  insets?: Partial<Insets>;
  /** Views that overlap are drawn by rising order, and the topmost takes the pointer. @default 0 */
  order: number;
  /** True: `<DebugOrbit>` leaves this view alone. @default false */
  skipDebugOrbit: boolean;
  /** Called when a blend begins. */
  onBlendStart?: (event: BlendEvent) => void;
  /** Called when a blend arrives. One that is interrupted never does. */
  onBlendEnd?: (event: BlendEvent) => void;
  /** Called when the live shot changes with no blend. */
  onCut?: (event: BlendEvent) => void;
}

const TRAIT: Rule = [
  (value) => typeof value === 'function' && 'schema' in value,
  'Pass a Koota trait.',
];

const VIEW_SPEC: OptionsSpec<ViewOptions> = {
  name: 'CameraRenderer',
  defaults: () => ({
    ...shotDefaults(),
    onStart: undefined,
    onChange: undefined,
    onEnd: undefined,
    onRest: undefined,
    onTap: undefined,
    preset: 'game',
    enabled: true,
    enableKeys: true,
    gamepad: false,
    stickDeadZone: 0.15,
    stickCurve: 1,
    stickSpeed: 600,
    embedded: false,
    label: undefined,
    describe: undefined,
    paused: false,
    inheritLens: false,
    timeScale: 1,
    maxDelta: 0.1,
    up: new Vector3(0, 1, 0),
    upFrom: undefined,
    upHalfLife: 0,
    transform: Transform,
    player: IsPlayer,
    blends: undefined,
    reducedMotion: 'user',
    shakeScale: 1,
    viewport: undefined,
    insets: undefined,
    order: 0,
    skipDebugOrbit: false,
    onBlendStart: undefined,
    onBlendEnd: undefined,
    onCut: undefined,
  }),
  rules: {
    ...SHOT_RULES,
    ...PAD_RULES,
    preset: oneOf(...Object.keys(PRESETS)),
    label: TEXT,
    describe: FUNCTION,
    timeScale: NON_NEGATIVE,
    maxDelta: POSITIVE,
    upFrom: TURNING_TARGET,
    transform: TRAIT,
    player: TRAIT,
    blends: [Array.isArray, 'Pass a list of { from, to, duration, ease, path }.'],
    reducedMotion: oneOf('user', 'always', 'never'),
    shakeScale: NON_NEGATIVE,
    insets: [
      (insets) =>
        typeof insets === 'object' &&
        Object.entries(insets!).every(
          ([side, pixels]) => /^(top|right|bottom|left)$/.test(side) && NON_NEGATIVE[0](pixels ?? 0)
        ),
      'Pass { top, right, bottom, left }, each 0 or more CSS pixels.',
    ],
    viewport: [
      (box) => Array.isArray(box) && box.every(Number.isFinite) && box[2] > 0 && box[3] > 0,
      'Pass [x, y, width, height] as fractions of the canvas, with a size above 0.',
    ],
  },
  check(options, owner) {
    checkShot(options, owner);
    options.blends?.forEach((blend, index) => checkBlend(blend, `${owner} blends[${index}]`));
    if (options.up.lengthSq() === 0) fail(owner, 'up', [0, 0, 0], 'Pass a direction.');
  },
};

/** A view's options. An entity with `IsCamera` is given the defaults if it has none. */
export const CameraView: OptionsTrait<ViewOptions> = defineOptionsTrait(VIEW_SPEC, 'view');
implications.push({ cause: IsCamera, options: CameraView as Trait });
