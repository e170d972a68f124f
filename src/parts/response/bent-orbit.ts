// An orbit turns pixels into ground as if its own camera were on screen. Under a response it is not.
import { Quaternion, Vector2, Vector3 } from 'three';
import type { CameraInput, Stroke } from '../../contract/camera-input';
import type { ShotPose } from '../../contract/shot-pose';
import { createWindow } from '../../math/lens-window';
import { isStill, jumpAxis } from '../../orbit/axis';
import { yieldAxis } from '../../orbit/move';
import type { Orbit, OrbitGuide } from '../../orbit/orbit';
import { placeFocus, rotationAt } from '../../orbit/orbit-geometry';
import { keepPanInBounds, pansOnGround } from '../../orbit/orbit-pan';
import type { Bend } from './bend-pose';

/** A bend, and the size of the orbit that it was put on. */
interface Sight extends Bend {
  radius: number;
  zoom: number;
}

const opening = /* @__PURE__ */ createWindow();
const rotation = /* @__PURE__ */ new Quaternion();
const up = /* @__PURE__ */ new Vector3();
const ray = /* @__PURE__ */ new Vector3();
const from = /* @__PURE__ */ new Vector3();
const to = /* @__PURE__ */ new Vector3();

/** The way from the focus to the point under a pixel. */
function pointUnder(orbit: Orbit, sight: Sight, x: number, y: number, out: Vector3): Vector3 {
  const { frame, theta, phi } = orbit;
  const { width, height } = frame.viewport;
  const isFlat = frame.orthoSize > 0;
  frame.windowAt(sight.fovY, isFlat ? sight.zoom / sight.distance : sight.zoom, opening);
  out.x = opening.x + ((2 * x) / width - 1) * opening.halfWidth;
  out.y = opening.y + (1 - (2 * y) / height) * opening.halfHeight;
  out.z = 0;
  rotationAt(orbit, theta.goal, phi.goal - sight.tilt, rotation);
  ray.set(isFlat ? 0 : out.x, isFlat ? 0 : out.y, -1).applyQuaternion(rotation);
  out.multiplyScalar(isFlat ? 1 : sight.radius * sight.distance).applyQuaternion(rotation);
  if (!pansOnGround(orbit)) return out;
  up.set(0, 1, 0).applyQuaternion(frame.upRotation);
  // Near the horizon the ground runs off to infinity, so the ray is taken as no flatter than this.
  const descent = Math.max(-ray.dot(up), 0.12);
  return out.addScaledVector(ray, out.dot(up) / descent).projectOnPlane(up);
}

/** Keeps the ground under the pointer while an orbit that a response bends is panned or zoomed. */
export class BentOrbit implements OrbitGuide {
  readonly zoomDepth = Infinity;
  readonly hold = {
    /** What the last frame showed. */
    sight: { fovY: 1, distance: 1, tilt: 0, radius: 1, zoom: 1 },
    /** The pixel that a zoom keeps the ground under, or NaN. */
    pixel: new Vector2(NaN, NaN),
    /** The goal of the orbit's shift before it was sent toward the cursor, or NaN. */
    shift: new Vector3(NaN, NaN, NaN),
  };
  private orbit: Orbit | null = null;
  private idlePhi = NaN;

  constructor(private readonly input: CameraInput) {}

  /** Guides `orbit`, unless something else does. */
  attach(orbit: Orbit): void {
    this.orbit = orbit;
    orbit.guide ??= this;
  }

  detach(): void {
    if (this.orbit?.guide === this) this.orbit.guide = null;
    this.orbit = null;
    this.hold.pixel.x = NaN;
  }

  /** Call it before the live shot is chosen, while this one is not live. */
  readonly notePitch = (offered: object): void => {
    this.idlePhi = (offered as Orbit).phi.goal;
  };

  /**
   * An inherited heading is the one on screen, so `tilt` must not come on top of it at each hand-over.
   * Takes it out of the orbit, and returns the radians that this frame's pose so has already.
   */
  takeOutTilt({ phi }: Orbit, tilt: number, isLive: boolean): number {
    const wasHanded = isLive && !Number.isNaN(this.idlePhi) && phi.goal !== this.idlePhi;
    this.idlePhi = NaN;
    if (!wasHanded || phi.move) return 0;
    const before = phi.shown;
    jumpAxis(phi, before + tilt);
    return phi.shown - before;
  }

  press(): void {}

  grab(_orbit: Orbit, action: 'orbit' | 'pan'): void {
    if (action === 'orbit') this.hold.pixel.x = NaN;
  }

  pan(orbit: Orbit, { x, y, dx, dy }: Readonly<Stroke>, step: Vector3): void {
    const { panSensitivity, panScale } = orbit.options;
    const { sight, pixel } = this.hold;
    if (panSensitivity !== 'auto' || panScale !== undefined) return;
    pointUnder(orbit, sight, x - dx, y - dy, step).sub(pointUnder(orbit, sight, x, y, to));
    if (!Number.isNaN(pixel.x)) pixel.set(x, y);
  }

  locate(orbit: Orbit, fromFocus: Vector3): void {
    pointUnder(orbit, this.hold.sight, this.input.zoomX, this.input.zoomY, fromFocus);
  }

  zoom(orbit: Orbit, _exponent: number, x?: number, y?: number): 'plain' {
    const { pixel, shift } = this.hold;
    pixel.set(orbit.options.zoomToCursor ? (x ?? NaN) : NaN, y ?? NaN);
    if (Number.isNaN(pixel.x)) return 'plain';
    for (let i = 0; i < 3; i++) {
      yieldAxis(orbit, orbit.shift[i]);
      yieldAxis(orbit, orbit.pan[i]);
    }
    for (let i = 0; i < 3; i++) shift.setComponent(i, orbit.shift[i].goal - orbit.shift[i].ramp);
    return 'plain';
  }

  /** Takes back the orbit's own shift toward the cursor, for `holdGround` makes it frame by frame. */
  beforeEasing(orbit: Orbit): void {
    const { shift } = this.hold;
    if (Number.isNaN(shift.x)) return;
    for (let i = 0; i < 3; i++) {
      const axis = orbit.shift[i];
      if (!axis.move) axis.goal = shift.getComponent(i) + axis.ramp;
    }
    shift.x = NaN;
  }

  afterEasing(): void {}

  /** Shifts the orbit, and its pose, by as much as this frame's zoom and bend moved the ground held. */
  holdGround(orbit: Orbit, pose: ShotPose, bend: Bend, isBendStill: boolean): void {
    const { sight, pixel } = this.hold;
    const { radius, zoom, shift, focus } = orbit;
    if (radius.move || zoom.move || shift[0].move) pixel.x = NaN;
    const isHeld = !Number.isNaN(pixel.x);
    if (isHeld) pointUnder(orbit, sight, pixel.x, pixel.y, from);
    Object.assign(sight, bend);
    sight.radius = radius.shown;
    sight.zoom = zoom.shown;
    if (!isHeld) return;
    keepPanInBounds(orbit, from.sub(pointUnder(orbit, sight, pixel.x, pixel.y, to)));
    for (let i = 0; i < 3; i++) {
      shift[i].goal += from.getComponent(i);
      shift[i].shown = shift[i].value += from.getComponent(i);
    }
    from.copy(focus);
    placeFocus(orbit);
    to.subVectors(focus, from);
    pose.position.add(to);
    pose.lookAt?.add(to);
    pose.pivot?.add(to);
    if (isBendStill && isStill(radius) && isStill(zoom)) pixel.x = NaN;
  }
}
