// drei's settings, in the names and units of an orbit's options.
import { MathUtils, MOUSE, TOUCH } from 'three';
import { halfLifeFromLerp, type Options, type OrbitAction, type OrbitOptions } from '../index';
import type { ControlsSettings } from './settings';

/** What one notch of the wheel multiplies the distance by, at a `zoomSpeed` of 1. */
export const NOTCH = 0.95;

/** The keys that were held at the last press of a pointer. */
export type Modifiers = Partial<Pick<MouseEvent, 'ctrlKey' | 'metaKey' | 'shiftKey'>>;

function buttonAction(button: MOUSE | undefined, isSwapped: boolean | undefined): OrbitAction {
  if (button === MOUSE.ROTATE) return isSwapped ? 'pan' : 'orbit';
  if (button === MOUSE.PAN) return isSwapped ? 'orbit' : 'pan';
  return button === MOUSE.DOLLY ? 'zoom' : 'none';
}

function gesturesOf(settings: ControlsSettings, held: Modifiers): Options<OrbitOptions> {
  const { LEFT, MIDDLE, RIGHT } = settings.mouseButtons;
  const { ONE, TWO } = settings.touches;
  const isSwapped = held.ctrlKey || held.metaKey || held.shiftKey;
  const left = buttonAction(LEFT, isSwapped);
  const isOff = left === 'pan' ? !settings.enablePan : left === 'orbit' && !settings.enableRotate;
  return {
    mouseButtons: {
      // The orbit makes the swap for Shift and the left button by itself.
      left: isOff ? 'none' : buttonAction(LEFT, isSwapped && !held.shiftKey),
      middle: buttonAction(MIDDLE, isSwapped),
      right: buttonAction(RIGHT, isSwapped),
    },
    touches: {
      one: ONE === TOUCH.ROTATE ? 'orbit' : ONE === TOUCH.PAN ? 'pan' : 'none',
      two: TWO === TOUCH.DOLLY_ROTATE ? 'orbit' : TWO === TOUCH.DOLLY_PAN ? 'pan' : 'none',
    },
  };
}

/** drei lets a lower limit pass its upper one, as it may while they are set in turn, and then it wins. */
function range(min: number, max: number, ceiling: number): [number, number] {
  const low = MathUtils.clamp(min, 0, ceiling);
  return [low, MathUtils.clamp(max, low || Number.MIN_VALUE, ceiling)];
}

function limitsOf(settings: ControlsSettings): Options<OrbitOptions> {
  const { minAzimuthAngle, maxAzimuthAngle } = settings;
  const hasAzimuth = Number.isFinite(minAzimuthAngle + maxAzimuthAngle);
  const [radiusMin, radiusMax] = range(settings.minDistance, settings.maxDistance, Infinity);
  const [phiMin, phiMax] = range(settings.minPolarAngle, settings.maxPolarAngle, Math.PI);
  const [zoomMin, zoomMax] =
    'isOrthographicCamera' in settings.object
      ? range(settings.minZoom, settings.maxZoom, Infinity)
      : [];
  const [thetaMin, thetaMax] = hasAzimuth ? [minAzimuthAngle, maxAzimuthAngle] : [];
  return { radiusMin, radiusMax, phiMin, phiMax, zoomMin, zoomMax, thetaMin, thetaMax };
}

/** The orbit's options for `settings`, on an element `height` CSS pixels high. */
export function orbitOptionsOf(
  settings: ControlsSettings,
  height: number,
  held: Modifiers
): Options<OrbitOptions> {
  const { reverseOrbit, zoomSpeed } = settings;
  const across = reverseOrbit || settings.reverseHorizontalOrbit ? -1 : 1;
  const down = reverseOrbit || settings.reverseVerticalOrbit ? -1 : 1;
  const damping = settings.enableDamping ? MathUtils.clamp(settings.dampingFactor, 0, 1) : 1;
  return {
    ...limitsOf(settings),
    ...gesturesOf(settings, held),
    halfLife: halfLifeFromLerp(damping),
    enableOrbit: settings.enableRotate,
    orbitSensitivity: (across * 2 * Math.PI * settings.rotateSpeed) / height,
    invertY: across !== down,
    enableZoom: settings.enableZoom,
    zoomSpeed: -Math.log(NOTCH) * zoomSpeed,
    pinchSpeed: zoomSpeed,
    zoomToCursor: settings.zoomToCursor,
    enablePan: settings.enablePan,
    panScale: settings.panSpeed,
    panMode: settings.screenSpacePanning ? 'screen' : 'ground',
    autoRotate: settings.autoRotate,
    autoRotateSpeed: (-across * 2 * Math.PI * settings.autoRotateSpeed) / 60,
    autoRotateDelay: 0,
  };
}
