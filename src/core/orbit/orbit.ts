import { Vector3 } from 'three';
import type { ViewCamera } from '../../contract/entity-traits';
import { Damper } from '../../math/damping';
import type { Shot } from '../pipeline/shot';
import { CameraOrbit } from '../traits/camera-orbit';
import { Axis, type AxisEasing } from './axis';
import { ColumnWatch } from './column-watch';
import type { Move } from './move';
import { OrbitLimits } from './orbit-limits';
import type { OrbitOptions } from './orbit-options';
import { addCameraOrbit, type OrbitStore } from './orbit-store';

/** What `fit` learned of a model, from which the clip planes and default limits follow. */
export interface FittedModel {
  /** The radius of a sphere round it, in world units. */
  size: number;
  /** The distance from which it fits, in world units. */
  distance: number;
  /** The distance from there to its nearest point, in world units. */
  gap: number;
}

/** An orbit's working state. Its public values live in the `CameraOrbit` trait. */
export class Orbit implements AxisEasing {
  readonly store: OrbitStore;
  readonly id: number;
  readonly theta: Axis;
  readonly phi: Axis;
  readonly radius: Axis;
  readonly zoom: Axis;
  readonly pan: Axis[];
  readonly shift: Axis[];
  /** How far a drag has stretched the focus past `panBounds`. */
  readonly give = [0, 1, 2].map(() => new Axis([-0], [-0], 0));
  readonly limits: OrbitLimits;
  /** Every number in the trait but θ, φ and their goals, which most moving frames change. */
  readonly watch: ColumnWatch;
  /** All but the angles and the followed point are at their goals, so a frame can pass them by. */
  isSettled = false;
  /** Where `reset()` goes. */
  readonly home = { theta: 0, phi: 0, radius: 0, zoom: 1 };
  model: FittedModel | null = null;
  moves: Move[] = [];

  readonly damper = new Damper();
  readonly returnDamper = new Damper();
  readonly followDamper = new Damper();
  readonly recenterDamper = new Damper();
  tolerance = 0;

  /** The target or `center`, eased. */
  readonly followed = new Vector3();
  /** The `offset` option, eased. */
  readonly offset = new Vector3();
  /** The `shoulder` option, eased. */
  readonly shoulder = new Vector3();
  /** From the followed point to the pivot: the offset and the lasting shift. */
  readonly toPivot = new Vector3();
  /** From the followed point to the focus: `toPivot` and the pan. */
  readonly toFocus = new Vector3();
  readonly focus = new Vector3();
  /** The handle's `target`: a copy of `focus` that outside code may write before `update()`. */
  readonly target = new Vector3();
  /** The focus plus the shoulder. */
  readonly aim = new Vector3();
  /** Where collision sweeps out from. */
  readonly pivot = new Vector3();
  /** A quaternion for +Y up. `Quaternion.set` would box its numbers. */
  readonly rotation = new Float64Array(4);
  /** From the focus toward the camera, of length 1. */
  readonly back = new Vector3();

  hasStarted = false;
  hasRun = false;
  /** A pan gesture is held, or moved in this frame. */
  isPanning = false;
  /** Seconds since the last input or move. */
  idleTime = Infinity;
  /** The target's yaw in the last frame, if `recenter` followed it then. */
  recenterYaw = NaN;
  /** The camera, and the zoom from outside, that `zoom` last took up. */
  camera: ViewCamera | null = null;
  outerZoom = NaN;
  zoomEdits = 0;

  constructor(
    readonly shot: Shot,
    readonly options: OrbitOptions
  ) {
    this.store = addCameraOrbit(shot.view.runtime, shot.entity);
    this.id = shot.entity.id();
    this.theta = this.axis('theta', 'targetTheta');
    this.phi = this.axis('phi', 'targetPhi');
    this.radius = this.axis('radius', 'targetRadius');
    this.zoom = this.axis('zoom', 'targetZoom');
    const names = ['X', 'Y', 'Z'] as const;
    this.pan = names.map((name) => this.axis(`panOffset${name}`, `targetPanOffset${name}`));
    this.shift = names.map((name) => this.axis(`shift${name}`, `targetShift${name}`));
    this.limits = new OrbitLimits(this);
    const watched = Object.entries(this.store).filter(([name]) => !/(theta|phi)$/i.test(name));
    this.watch = new ColumnWatch(
      watched.map(([, column]) => column),
      this.id
    );
  }

  /** Takes up the limits now, for input or a move that comes before the next frame. */
  unsettle(): void {
    this.limits.read();
    this.isSettled = false;
  }

  /** `CameraOrbit({ radius: 12 })` leaves `targetRadius` at its default, which must not win. */
  private axis(name: keyof OrbitStore, goalName: keyof OrbitStore): Axis {
    const axis = new Axis(this.store[name], this.store[goalName], this.id, name === 'zoom');
    const fallback = CameraOrbit.schema[name];
    const start = axis.goal === fallback ? axis.value : axis.goal;
    axis.jumpTo(Number.isFinite(start) ? start : fallback);
    return axis;
  }
}

/** The values of three axes as a vector. */
export function readValues(axes: readonly Axis[], out: Vector3): Vector3 {
  out.x = axes[0].value;
  out.y = axes[1].value;
  out.z = axes[2].value;
  return out;
}

/** The goals of three axes as a vector. */
export function readGoals(axes: readonly Axis[], out: Vector3): Vector3 {
  out.x = axes[0].goal;
  out.y = axes[1].goal;
  out.z = axes[2].goal;
  return out;
}

/** Adds a vector to the goals of three axes. */
export function steerBy(axes: readonly Axis[], amount: Vector3, isRamp: boolean): void {
  axes[0].push = amount.x;
  axes[1].push = amount.y;
  axes[2].push = amount.z;
  for (let i = 0; i < 3; i++) axes[i].steer(isRamp);
}
