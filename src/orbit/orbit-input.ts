import type { CameraInput, Grip, InputClaims, Stroke } from '../contract/camera-input';
import { steerAxis, type Axis } from './axis';
import { yieldAxis } from './move';
import type { Orbit } from './orbit';
import type { OrbitAction, OrbitOptions } from './orbit-options';
import { dragPan, shiftToCursor } from './orbit-pan';
import { startOrbit } from './orbit-start';

/** A drag that zooms doubles the radius in about 140 px. */
const DRAG_ZOOM = 0.005;

const keyStroke: Stroke = { grip: 'left', dx: 0, dy: 0, x: 0, y: 0 };

function allow(action: OrbitAction, options: OrbitOptions): OrbitAction {
  if (action === 'orbit') return options.enableOrbit ? action : 'none';
  if (action === 'pan') return options.enablePan ? action : 'none';
  return options.enableZoom ? action : 'none';
}

function actionOf(grip: Grip, options: OrbitOptions): OrbitAction {
  const { mouseButtons, touches } = options;
  if (grip === 'lock' || grip === 'stick') return allow('orbit', options);
  if (grip === 'one') return allow(touches?.one ?? 'orbit', options);
  if (grip === 'two') return allow(touches?.two ?? 'pan', options);
  if (grip === 'middle') return allow(mouseButtons?.middle ?? 'pan', options);
  if (grip === 'right') return allow(mouseButtons?.right ?? 'pan', options);
  const left = mouseButtons?.left ?? 'orbit';
  return grip === 'left' ? allow(left, options) : swap(left, options);
}

/** What Shift makes of an action: orbit and pan change places. */
function swap(action: OrbitAction, options: OrbitOptions): OrbitAction {
  if (action === 'zoom' || action === 'none') return allow(action, options);
  // With nothing to swap to, Shift is held for some other reason, such as to sprint.
  const swapped = allow(action === 'orbit' ? 'pan' : 'orbit', options);
  return swapped === 'none' ? allow(action, options) : swapped;
}

export function claimOrbitInput(claims: InputClaims, options: OrbitOptions): void {
  claims.embedded ||= options.embedded;
  if (!options.enabled) return;
  claims.drag ||= options.enableOrbit || options.enablePan || options.enableZoom;
  claims.pointerLock ||= options.pointerLock;
  claims.wheel ||= options.enableZoom;
  claims.rightButton ||= actionOf('right', options) !== 'none';
  claims.key ||= options.enableKeys && takesKey(claims, options);
}

function takesKey({ code, isLabelled }: InputClaims, options: OrbitOptions): boolean {
  if (code.startsWith('Arrow')) {
    const action = isLabelled ? swap(options.keys, options) : allow(options.keys, options);
    return action !== 'none';
  }
  if (!isLabelled) return false;
  return code === 'Home' || (options.enableZoom && /^([+-]|PageUp|PageDown)$/.test(code));
}

/** Turns the frame's input into goals. True if it used any. */
export function steerOrbit(orbit: Orbit, input: CameraInput): boolean {
  const { options } = orbit;
  const { grip } = input;
  orbit.isPanning = false;
  if (!options.enabled) return false;
  const held = grip === null ? 'none' : actionOf(grip, options);
  if (grip !== null) orbit.idleTime = 0;
  orbit.isPanning = held === 'pan';

  let isUsed = false;
  for (let i = 0; i < input.strokeCount; i++) {
    const stroke = input.strokes[i];
    const action = stroke.grip === grip ? held : actionOf(stroke.grip, options);
    if (drag(orbit, stroke, action)) isUsed = true;
  }
  if (options.enableZoom && wheel(orbit, input)) isUsed = true;
  if (input.hasKeys && options.enableKeys) {
    if (arrows(orbit, input)) isUsed = true;
    if (input.isLabelled && options.enableZoom && zoomKeys(orbit, input)) isUsed = true;
  }
  return isUsed;
}

function takeOver(orbit: Orbit): void {
  startOrbit(orbit).idleTime = 0;
}

function turn(orbit: Orbit, axis: Axis, angle: number): void {
  if (angle !== 0) yieldAxis(orbit, axis);
  steerAxis(axis, angle, true);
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
  if (action === 'orbit') {
    const isTouch = grip === 'one' || grip === 'two';
    const rate = options.orbitSensitivity * (isTouch ? options.touchSensitivity : 1);
    turn(orbit, theta, -stroke.dx * rate);
    turn(orbit, phi, stroke.dy * (options.invertY ? rate : -rate));
  } else if (action === 'pan') {
    takeFocus(orbit);
    dragPan(orbit, stroke);
  } else zoom(orbit, stroke.dy * DRAG_ZOOM * options.pinchSpeed!, true);
  return true;
}

function wheel(orbit: Orbit, input: CameraInput): boolean {
  const { options, frame } = orbit;
  const isByFingers = input.grip === 'two' || input.isFingerPinch;
  const pinch =
    isByFingers && options.touches?.two === 'none' ? 0 : input.pinch * options.pinchSpeed!;
  if (input.wheel === 0 && pinch === 0) return false;
  takeOver(orbit);
  const isLinear = options.zoomMode === 'linear' && frame.orthoSize === 0;
  const travel = input.wheel * options.zoomSpeed;
  const isRamp = input.wheel === 0 && !options.zoomToCursor;
  if (options.zoomToCursor) takeFocus(orbit);
  zoom(orbit, (isLinear ? 0 : travel / 100) - pinch, isRamp, isLinear ? travel : 0);
  if (options.zoomToCursor) shiftToCursor(orbit, input.zoomX, input.zoomY);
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

/** Widens the view by the factor e^`exponent`, and by `distance`: by the radius, or an orthographic lens. */
function zoom(orbit: Orbit, exponent: number, isRamp: boolean, distance: number = 0): void {
  const isLens = orbit.frame.orthoSize > 0;
  const axis = isLens ? orbit.zoom : orbit.radius;
  if (exponent !== 0 || distance !== 0) yieldAxis(orbit, axis);
  // No factor would ever move a camera off its focus.
  const size = axis.goal > 0 ? axis.goal : 1;
  steerAxis(axis, size * Math.expm1(isLens ? -exponent : exponent) + distance, isRamp);
}
