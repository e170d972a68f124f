import { Vector3 } from 'three';
import type { CameraInput, Stroke } from '../contract/camera-input';
import { clampTo, steerAxis, type Axis } from './axis';
import { yieldAxis } from './move';
import type { Orbit } from './orbit';
import { actionOf, allow, swap } from './orbit-actions';
import { startCoasting, stopCoasting } from './orbit-coast';
import type { OrbitAction } from './orbit-options';
import { dragPan, panOf, panRoundPixel, shiftToCursor } from './orbit-pan';
import { startOrbit } from './orbit-start';
import { createFingers, readFingers } from './orbit-twist';

/** A drag that zooms doubles the radius in about 140 px. */
const DRAG_ZOOM = 0.005;

const keyStroke: Stroke = { grip: 'left', dx: 0, dy: 0, x: 0, y: 0 };
const instant: Stroke = { ...keyStroke };
const speed = new Vector3();

/** Turns the frame's input into goals. True if it used any. */
export function steerOrbit(orbit: Orbit, input: CameraInput): boolean {
  const { options } = orbit;
  const { grip } = input;
  orbit.isPanning = false;
  if (!options.enabled) return false;
  const held = grip === null ? 'none' : actionOf(grip, options);
  if (grip !== null) orbit.idleTime = 0;
  orbit.isPanning = held === 'pan';

  if (input.wasPressed) {
    stopCoasting(orbit, true);
    orbit.fingers = createFingers();
    orbit.guide?.press();
  }

  const twists = options.twist && options.enableOrbit && options.touches?.two !== 'none';
  let isUsed = false;
  for (let i = 0; i < input.strokeCount; i++) {
    const stroke = input.strokes[i];
    if (twists && stroke.grip === 'two') continue;
    const action = stroke.grip === grip ? held : actionOf(stroke.grip, options);
    if (drag(orbit, stroke, action)) isUsed = true;
  }
  if (twists && twoFingers(orbit, input)) isUsed = true;
  if (options.enableZoom && wheel(orbit, input)) isUsed = true;
  if (input.flick && options.inertia) flick(orbit, input.flick);
  if (input.hasKeys && options.enableKeys) {
    if (arrows(orbit, input)) isUsed = true;
    if (input.isLabelled && options.enableZoom && zoomKeys(orbit, input)) isUsed = true;
  }
  return isUsed;
}

function takeOver(orbit: Orbit): void {
  startOrbit(orbit).idleTime = 0;
  orbit.coast.axes.length = 0;
}

function turn(orbit: Orbit, axis: Axis, angle: number): void {
  const { theta, phi, roll, spin, options } = orbit;
  if (angle === 0) return;
  if (!options.tumble) yieldAxis(orbit, axis);
  else for (const each of [theta, phi, roll]) yieldAxis(orbit, each);
  steerAxis(options.tumble ? spin[axis === phi ? 0 : axis === theta ? 1 : 2] : axis, angle, true);
}

/** The radians of φ (x) and of θ (y) that a stroke turns by. The result is reused. */
function turnOf({ options }: Orbit, { grip, dx, dy }: Readonly<Stroke>): Vector3 {
  const isTouch = grip === 'one' || grip === 'two';
  const rate = options.orbitSensitivity * (isTouch ? options.touchSensitivity : 1);
  return speed.set(dy * (options.invertY ? rate : -rate), -dx * rate, 0);
}

function flick(orbit: Orbit, stroke: Readonly<Stroke>): void {
  const { options, fingers } = orbit;
  const isTilt = stroke.grip === 'two' && fingers.mode === 'tilt';
  const action = isTilt ? 'none' : actionOf(stroke.grip, options);
  if (orbit.moves.length > 0) return;
  if (action === 'orbit') {
    const axes = options.tumble ? orbit.spin : [orbit.phi, orbit.theta];
    startCoasting(orbit, axes, turnOf(orbit, stroke));
  } else if (action === 'pan') {
    // The ground's speed where the hand left it: what the last microsecond panned by.
    Object.assign(instant, stroke, { dx: stroke.dx / 1e6, dy: stroke.dy / 1e6 });
    startCoasting(orbit, orbit.pan, panOf(orbit, instant).multiplyScalar(1e6));
  }
}

/** Two fingers with `twist`: they either tilt, or do their own action and turn. */
function twoFingers(orbit: Orbit, input: CameraInput): boolean {
  const { options, fingers, theta, phi } = orbit;
  const { slide } = fingers;
  const action = actionOf('two', options);
  const angle = readFingers(fingers, input, action !== 'orbit' && !options.tumble);
  const hasSlid = slide.dx !== 0 || slide.dy !== 0;
  if (fingers.mode === 'undecided' || (!hasSlid && angle === 0)) return false;
  takeOver(orbit);
  if (fingers.mode === 'tilt') turn(orbit, phi, turnOf(orbit, slide).x);
  else if (hasSlid) drag(orbit, slide, action);
  if (options.tumble) turn(orbit, orbit.roll, angle);
  else if (angle !== 0) {
    yieldAxis(orbit, theta);
    if (action === 'pan') {
      takeFocus(orbit);
      Object.assign(instant, { grip: 'two', dx: 0, dy: 0, x: input.zoomX, y: input.zoomY });
      orbit.guide?.grab(orbit, action, instant);
    }
    // From below, the ground is seen to turn the other way.
    const wanted = theta.goal + (phi.goal > Math.PI / 2 ? -angle : angle);
    const allowed = clampTo(theta, wanted) - theta.goal;
    if (action === 'pan') panRoundPixel(orbit, instant.x, instant.y, allowed);
    turn(orbit, theta, allowed);
  }
  return true;
}

/** The pan and the shift are one value to the user: the focus. */
function takeFocus(orbit: Orbit): void {
  for (let i = 0; i < 3; i++) {
    yieldAxis(orbit, orbit.shift[i]);
    yieldAxis(orbit, orbit.pan[i]);
  }
}

function drag(orbit: Orbit, stroke: Readonly<Stroke>, action: OrbitAction): boolean {
  const { options, theta, phi } = orbit;
  const { grip } = stroke;
  // Two fingers zoom by pinching, not by sliding.
  if (action === 'none' || (action === 'zoom' && grip === 'two')) return false;
  takeOver(orbit);
  if (action !== 'zoom') orbit.guide?.grab(orbit, action, stroke);
  if (action === 'orbit') {
    const { x, y } = turnOf(orbit, stroke);
    turn(orbit, theta, y);
    turn(orbit, phi, x);
  } else if (action === 'pan') {
    takeFocus(orbit);
    dragPan(orbit, stroke);
  } else zoom(orbit, stroke.dy * DRAG_ZOOM * options.pinchSpeed!, true);
  return true;
}

function wheel(orbit: Orbit, input: CameraInput): boolean {
  const { options, frame } = orbit;
  const isByFingers = input.grip === 'two' || input.isFingerPinch;
  const isBarred = options.touches?.two === 'none' || orbit.fingers.mode === 'tilt';
  const pinch = isByFingers && isBarred ? 0 : input.pinch * options.pinchSpeed!;
  if (input.wheel === 0 && pinch === 0) return false;
  takeOver(orbit);
  const isLinear = options.zoomMode === 'linear' && frame.orthoSize === 0;
  const travel = input.wheel * options.zoomSpeed;
  const guided = orbit.guide?.zoom(orbit, travel / 100 - pinch, input.zoomX, input.zoomY);
  if (guided === 'done') return true;
  const toCursor = options.zoomToCursor || guided === 'toCursor';
  const isRamp = input.wheel === 0 && !toCursor;
  if (toCursor) takeFocus(orbit);
  widen(orbit, (isLinear ? 0 : travel / 100) - pinch, isRamp, isLinear ? travel : 0);
  if (toCursor) shiftToCursor(orbit, input.zoomX, input.zoomY);
  return true;
}

function isEitherDown(input: CameraInput, code: string, other: string): boolean {
  return input.isKeyDown(code) || input.isKeyDown(other);
}

function zoomKeys(orbit: Orbit, input: CameraInput): boolean {
  const way = +isEitherDown(input, '-', 'PageDown') - +isEitherDown(input, '+', 'PageUp');
  // With Ctrl these keys zoom the page, or change tabs.
  if (way === 0 || isEitherDown(input, 'ControlLeft', 'ControlRight')) return false;
  takeOver(orbit);
  zoom(orbit, way * orbit.options.keySpeed * orbit.frame.dt, true);
  return true;
}

function arrows(orbit: Orbit, input: CameraInput): boolean {
  const { options, theta, phi } = orbit;
  const { viewport, dt } = orbit.frame;
  const x = Number(input.isKeyDown('ArrowRight')) - Number(input.isKeyDown('ArrowLeft'));
  const y = Number(input.isKeyDown('ArrowDown')) - Number(input.isKeyDown('ArrowUp'));
  const isSwapped = input.isLabelled && isEitherDown(input, 'ShiftLeft', 'ShiftRight');
  const action = isSwapped ? swap(options.keys, options) : allow(options.keys, options);
  if (action === 'none' || (y === 0 && (x === 0 || action === 'zoom'))) return false;
  takeOver(orbit);
  const step = options.keySpeed * dt;
  if (action === 'orbit') {
    turn(orbit, theta, x * step);
    turn(orbit, phi, y * step);
  } else if (action === 'zoom') {
    zoom(orbit, y * step, true);
  } else {
    // Half a view's height for each unit of `keySpeed`, in a stroke centred on the focus.
    keyStroke.dx = (-x * step * viewport.height) / 2;
    keyStroke.dy = (-y * step * viewport.height) / 2;
    keyStroke.x = (viewport.width + keyStroke.dx) / 2;
    keyStroke.y = (viewport.height + keyStroke.dy) / 2;
    takeFocus(orbit);
    dragPan(orbit, keyStroke);
  }
  return true;
}

/** A zoom that has no cursor. */
function zoom(orbit: Orbit, exponent: number, isRamp: boolean): void {
  if (orbit.guide?.zoom(orbit, exponent) !== 'done') widen(orbit, exponent, isRamp, 0);
}

/** Widens the view by the factor e^`exponent`, and by `distance`: by the radius, or an orthographic lens. */
function widen(orbit: Orbit, exponent: number, isRamp: boolean, distance: number): void {
  const isLens = orbit.frame.orthoSize > 0;
  const axis = isLens ? orbit.zoom : orbit.radius;
  if (exponent !== 0 || distance !== 0) yieldAxis(orbit, axis);
  // No factor would ever move a camera off its focus.
  const size = axis.goal > 0 ? axis.goal : 1;
  steerAxis(axis, size * Math.expm1(isLens ? -exponent : exponent) + distance, isRamp);
}
