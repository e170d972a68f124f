import type { Grip, InputClaims, Stroke } from '../../contract/camera-input';
import { endMoves } from './move';
import type { Orbit } from './orbit';
import type { OrbitAction, OrbitOptions } from './orbit-options';
import { panBy, shiftToCursor } from './orbit-pan';
import { startOrbit } from './orbit-start';

/** A drag that zooms doubles the radius in about 140 px. */
const DRAG_ZOOM = 0.005;

/** The zoom to apply next: the logarithm of the factor, and world units to add to the radius. */
const zoomStep = { exponent: 0, distance: 0 };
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
  if (grip === 'left' || left === 'zoom' || left === 'none') return allow(left, options);
  return allow(left === 'orbit' ? 'pan' : 'orbit', options);
}

export function claimOrbitInput(claims: InputClaims, options: OrbitOptions): void {
  claims.embedded ||= options.embedded;
  if (!options.enabled) return;
  claims.drag = true;
  claims.pointerLock ||= options.pointerLock;
  claims.wheel ||= options.enableZoom;
  claims.rightButton ||= actionOf('right', options) !== 'none';
  claims.key ||=
    options.enableKeys &&
    claims.code.startsWith('Arrow') &&
    allow(options.keys, options) !== 'none';
}

/** Turns the frame's input into goals. True if it used any. */
export function steerOrbit(orbit: Orbit): boolean {
  const { options } = orbit;
  const { input } = orbit.shot;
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
  if ((input.wheel !== 0 || input.pinch !== 0) && options.enableZoom && wheel(orbit)) isUsed = true;
  if (input.hasKeys && options.enableKeys && arrows(orbit)) isUsed = true;
  return isUsed;
}

/** The user takes over from any move, where it stands. */
function takeOver(orbit: Orbit): void {
  if (!orbit.hasStarted) startOrbit(orbit);
  if (orbit.moves.length > 0) endMoves(orbit, 'interrupted');
  orbit.idleTime = 0;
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
    theta.push = -stroke.dx * rate;
    phi.push = stroke.dy * (options.invertY ? rate : -rate);
    theta.steer(true);
    phi.steer(true);
  } else if (action === 'pan') {
    orbit.isPanning = true;
    panBy(orbit, stroke);
  } else {
    zoomStep.exponent = stroke.dy * DRAG_ZOOM;
    zoom(orbit, true);
  }
  return true;
}

function wheel(orbit: Orbit): boolean {
  const { options, shot } = orbit;
  const { input } = shot;
  const pinch = input.grip === 'two' && options.touches?.two === 'none' ? 0 : input.pinch;
  if (input.wheel === 0 && pinch === 0) return false;
  takeOver(orbit);
  const isLinear = options.zoomMode === 'linear' && shot.view.orthoSize === 0;
  const travel = input.wheel * options.zoomSpeed;
  zoomStep.exponent = (isLinear ? 0 : travel / 100) - pinch;
  zoomStep.distance = isLinear ? travel : 0;
  zoom(orbit, input.wheel === 0 && !options.zoomToCursor);
  if (options.zoomToCursor) shiftToCursor(orbit);
  return true;
}

function arrows(orbit: Orbit): boolean {
  const { options, theta, phi } = orbit;
  const { input, viewport, dt } = orbit.shot;
  const x = Number(input.isKeyDown('ArrowRight')) - Number(input.isKeyDown('ArrowLeft'));
  const y = Number(input.isKeyDown('ArrowDown')) - Number(input.isKeyDown('ArrowUp'));
  const action = allow(options.keys, options);
  if (action === 'none' || (y === 0 && (x === 0 || action === 'zoom'))) return false;
  takeOver(orbit);
  const step = options.keySpeed * dt;
  if (action === 'orbit') {
    theta.push = x * step;
    phi.push = y * step;
    theta.steer(true);
    phi.steer(true);
  } else if (action === 'zoom') {
    zoomStep.exponent = y * step;
    zoom(orbit, true);
  } else {
    // Half a view's height for each unit of `keySpeed`, in a stroke centred on the focus.
    keyStroke.dx = (-x * step * viewport.height) / 2;
    keyStroke.dy = (-y * step * viewport.height) / 2;
    keyStroke.x = (viewport.width + keyStroke.dx) / 2;
    keyStroke.y = (viewport.height + keyStroke.dy) / 2;
    orbit.isPanning = true;
    panBy(orbit, keyStroke);
  }
  return true;
}

/** Applies `zoomStep`: to the radius, or to the lens of an orthographic camera. */
function zoom(orbit: Orbit, isRamp: boolean): void {
  const isLens = orbit.shot.view.orthoSize > 0;
  const axis = isLens ? orbit.zoom : orbit.radius;
  // No factor would ever move a camera off its focus.
  const size = axis.goal > 0 ? axis.goal : 1;
  axis.push =
    size * Math.expm1(isLens ? -zoomStep.exponent : zoomStep.exponent) + zoomStep.distance;
  axis.steer(isRamp);
  zoomStep.distance = 0;
  orbit.isSettled = false;
}
