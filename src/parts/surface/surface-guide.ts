import { Quaternion, Vector3 } from 'three';
import type { Grip, Stroke } from '../../contract/camera-input';
import type { ShotContext } from '../../contract/context';
import { isStill, isZero } from '../../orbit/axis';
import { yieldAxis } from '../../orbit/move';
import type { Orbit, OrbitGuide } from '../../orbit/orbit';
import { flyToSurface } from './fly-to-surface';
import { createEye, eyeAt, focusAt } from './orbit-eye';
import { panHolding, turnAbout } from './surface-drag';
import type { SurfaceNavigationOptions } from './surface-options';
import { stopShort, zoomOnSurface } from './surface-zoom';
import { Surfaces } from './surfaces';

/** What a drag has hold of. */
interface Hold {
  /** The drag's grip while it lasts; a pivot outlasts it, until the turn has eased out. */
  grip: Grip | null;
  action: 'orbit' | 'pan' | null;
  isHit: boolean;
  /** The point, from the one that the orbit follows, so that it goes along with a moving target. */
  readonly offset: Vector3;
  readonly face: Vector3;
  zoomDepth: number;
}

const eye = /* @__PURE__ */ createEye();
const point = /* @__PURE__ */ new Vector3();
const focus = /* @__PURE__ */ new Vector3();

/** Bends one shot's orbit to the surface under the pointer. */
export class SurfaceGuide implements OrbitGuide {
  readonly surfaces: Surfaces;
  readonly hold: Hold = {
    grip: null,
    action: null,
    isHit: false,
    offset: new Vector3(),
    face: new Vector3(),
    zoomDepth: Infinity,
  };
  private orbit: Orbit | null = null;
  private readonly rotationBefore = new Quaternion();
  private hasZoomed = false;
  /** The hold's `offset` when `onPivot` was last given a point; NaN after null. */
  private readonly told = new Vector3(NaN, 0, 0);

  constructor(
    private readonly ctx: ShotContext,
    private readonly options: SurfaceNavigationOptions
  ) {
    this.surfaces = new Surfaces(ctx);
  }

  get zoomDepth(): number {
    return this.hold.zoomDepth;
  }

  readonly attach = (offered: object): boolean => {
    this.orbit = offered as Orbit;
    this.orbit.guide = this;
    return true;
  };

  detach(): void {
    if (this.orbit?.guide === this) this.orbit.guide = null;
    this.letGo();
    this.surfaces.dispose();
  }

  /** Runs after the orbit has taken the frame's input. */
  readonly afterInput = (offered: object): void => {
    const orbit = offered as Orbit;
    const { ctx, hold, options, surfaces } = this;
    const { grip, doubleTap } = ctx.input;
    if (grip === null) hold.grip = null;
    if (this.hasZoomed && !options.through) stopShort(orbit, surfaces, ctx.view.pose);
    this.hasZoomed = false;
    if (!doubleTap || !options.doubleTap || !orbit.options.enabled) return;
    if (surfaces.pick(point, doubleTap.x, doubleTap.y)) {
      flyToSurface(orbit, surfaces, point, ctx.view.pose.near);
    }
  };

  press(): void {
    this.hold.grip = null;
  }

  grab(orbit: Orbit, action: 'orbit' | 'pan', { grip, x, y, dx, dy }: Readonly<Stroke>): void {
    const { hold, surfaces } = this;
    if (hold.grip === grip && hold.action === action) return;
    hold.grip = grip;
    hold.action = action;
    const hasPointer = grip !== 'lock' && grip !== 'stick';
    hold.isHit = hasPointer && this.options[action] && surfaces.pick(point, x - dx, y - dy);
    if (!hold.isHit) return;
    hold.offset.subVectors(point, orbit.followed);
    hold.face.copy(surfaces.probe.face);
    // Whatever was still on its way would carry the point off.
    for (const axis of orbit.axes) yieldAxis(orbit, axis);
    for (const axis of [...orbit.axes, ...orbit.spin]) {
      axis.goal = axis.value;
      axis.ramp = 0;
    }
  }

  pan(orbit: Orbit, stroke: Readonly<Stroke>, step: Vector3): void {
    if (this.holds('pan')) panHolding(orbit, this.heldPoint(orbit), stroke, step);
  }

  locate(orbit: Orbit, fromFocus: Vector3): void {
    if (!this.holds('pan')) return;
    fromFocus.subVectors(this.heldPoint(orbit), focusAt(orbit, 'goal', focus));
  }

  zoom(orbit: Orbit, exponent: number, x?: number, y?: number): 'done' | 'toCursor' | 'plain' {
    const { ctx, hold, options, surfaces } = this;
    if (!options.zoom) return 'plain';
    const isHeld = this.holds('pan') && hold.grip === 'two' && x !== undefined;
    const isHit = isHeld || surfaces.pick(point, x, y);
    // An orthographic lens zooms without moving, so the surface's depth makes no difference.
    if (orbit.frame.orthoSize > 0) return isHit ? 'toCursor' : 'plain';
    this.hasZoomed = true;
    if (!isHit) return 'plain';
    for (const axis of [orbit.radius, ...orbit.shift, ...orbit.pan]) yieldAxis(orbit, axis);
    const depth = zoomOnSurface(orbit, {
      point: isHeld ? this.heldPoint(orbit) : point,
      face: isHeld ? hold.face : surfaces.probe.face,
      x,
      y,
      moment: isHeld ? 'goal' : 'value',
      factor: Math.exp(exponent),
      near: ctx.view.pose.near,
      through: options.through,
    });
    // Each notch picks afresh, so the slips of axes that arrive early would add up.
    hold.zoomDepth = Math.max(depth, ctx.view.pose.near) / 10;
    return 'done';
  }

  beforeEasing(orbit: Orbit): void {
    const { hold } = this;
    const { theta, phi, shift, spin, coast, options } = orbit;
    if (isStill(orbit.radius) && shift.every(isStill)) hold.zoomDepth = Infinity;
    if (!this.hasPivot) return;
    const isTurning = !isStill(theta) || !isStill(phi) || !spin.every(isZero);
    const isDrifting = (options.autoRotate || options.recenter !== false) && orbit.idleTime >= 2;
    const isOver = hold.grip === null && coast.axes.length === 0 && (!isTurning || isDrifting);
    if (isOver || theta.move || phi.move || shift[0].move) {
      hold.grip = hold.action = null;
      return;
    }
    // A pan that snaps back waits.
    orbit.isPanning = true;
    this.rotationBefore.copy(eyeAt(orbit, 'value', eye).rotation);
  }

  afterEasing(orbit: Orbit): void {
    if (this.hasPivot) turnAbout(orbit, this.heldPoint(orbit), this.rotationBefore);
  }

  letGo(): void {
    this.hold.grip = this.hold.action = null;
    this.tellOfPivot();
  }

  /** Calls `onPivot` if the pivot has changed. */
  tellOfPivot(): void {
    const { told, hold, hasPivot } = this;
    if (hasPivot ? told.equals(hold.offset) : Number.isNaN(told.x)) return;
    if (hasPivot) told.copy(hold.offset);
    else told.x = NaN;
    try {
      this.options.onPivot?.(hasPivot ? this.heldPoint(this.orbit!).clone() : null);
    } catch (error) {
      this.ctx.warn('onPivot threw.', error);
    }
  }

  private get hasPivot(): boolean {
    return this.hold.action === 'orbit' && this.hold.isHit;
  }

  private holds(action: Hold['action']): boolean {
    const { hold } = this;
    return hold.action === action && hold.isHit && hold.grip !== null;
  }

  private heldPoint(orbit: Orbit): Vector3 {
    return point.addVectors(this.hold.offset, orbit.followed);
  }
}
