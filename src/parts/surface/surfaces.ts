import { BackSide, DoubleSide, Vector3, type Object3D } from 'three';
import type { ShotContext } from '../../contract/context';
import { sweepTriangle, Probe, type TriangleQuery } from '../../math/sweep-triangle';
import { ColliderSet, type Solid } from '../collision/collider-set';
import { rayThrough } from './orbit-eye';

/** Which faces a ray meets: those drawn for a camera at its start, for one beyond them, or any. */
export type Facing = 'toward' | 'away' | 'either';

const origin = /* @__PURE__ */ new Vector3();
const heading = /* @__PURE__ */ new Vector3();
const edge = /* @__PURE__ */ new Vector3();
const winding = /* @__PURE__ */ new Vector3();
/** 1 meets triangles that are wound toward the ray, −1 the others, and 0 both. */
let side = 0;

function sweepSide(corners: Float64Array, probe: Probe): boolean {
  origin.fromArray(corners);
  winding.fromArray(corners, 3).sub(origin).cross(edge.fromArray(corners, 6).sub(origin));
  return side * winding.dot(probe.direction) <= 0 && sweepTriangle(corners, probe);
}

/** The meshes that a view draws, for thin rays. What cannot be seen cannot be pressed. */
export class Surfaces extends ColliderSet {
  /** The last ray. After a hit, its `length` and `face` are the hit's. */
  readonly probe = new Probe();
  private facing: Facing = 'toward';

  constructor(private readonly ctx: ShotContext) {
    super(ctx);
  }

  /** The distance to the first surface along a direction of any length, or Infinity within `reach`. */
  cast(from: Vector3, direction: Vector3, reach: number, facing: Facing = 'toward'): number {
    const { probe } = this;
    probe.origin.copy(from);
    probe.direction.copy(direction).normalize();
    probe.length = reach;
    this.facing = facing;
    return this.query(probe, sweepSide) ? probe.length : Infinity;
  }

  /** Finds the point that is drawn at a pixel, or else straight ahead. False if there is none. */
  pick(out: Vector3, x?: number, y?: number): boolean {
    const { view, viewport } = this.ctx;
    const { pose } = view;
    rayThrough(view, viewport, pose, x, y, out, heading);
    out.addScaledVector(heading, pose.near);
    const reach = Math.min(pose.far - pose.near, 1e15) * heading.length();
    if (this.cast(out, heading, reach) === Infinity) return false;
    this.probe.getEnd(out);
    return true;
  }

  override querySolid(solid: Solid, probe: Probe, query: TriangleQuery): boolean {
    const { material, layers } = solid.mesh;
    const first = Array.isArray(material) ? material[0] : material;
    if (!layers.test(this.ctx.view.camera!.layers) || (first === material && !first.visible)) {
      return false;
    }
    const isMixed = Array.isArray(material) && material.some((each) => each.side !== first.side);
    if (this.facing === 'either' || isMixed || first?.side === DoubleSide) side = 0;
    else {
      side = first?.side === BackSide ? -1 : 1;
      if (this.facing === 'away') side = -side;
    }
    return super.querySolid(solid, probe, query);
  }

  protected override skips(object: Object3D): boolean {
    return !object.visible || object === this.ctx.view.camera;
  }
}
