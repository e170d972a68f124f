import { Quaternion, Vector3, type Sphere } from 'three';
import type { Opening } from './fit';

const point = /* @__PURE__ */ new Vector3();

/** Works out what a lens needs to show many spheres. Set the inputs, call a method, read the results. */
export class SphereFit {
  /** The world point that distances are measured from. */
  readonly origin = new Vector3();
  /** Turns world axes into the camera's. */
  readonly toCamera = new Quaternion();
  /** The unit direction from `origin` to the camera, in the camera's axes. */
  readonly back = new Vector3(0, 0, 1);
  readonly opening: Opening = { x: NaN, y: NaN };
  isOrthographic = false;
  near = NaN;

  /** The least distance from `origin` at which all are in view, or just clear of an orthographic lens. */
  distance = NaN;
  /** How many times wider the opening must be to show them all from `origin`. */
  spread = NaN;
  /** How far the farthest reaches beyond `origin`, along the view axis. */
  depth = NaN;

  /** Sets `distance` and `depth`. */
  measureDistance(spheres: readonly Pick<Sphere, 'center' | 'radius'>[]): void {
    const { back, opening } = this;
    const { x: wide, y: high } = opening;
    const secantX = Math.sqrt(1 + wide * wide);
    const secantY = Math.sqrt(1 + high * high);
    // What a unit of distance gains on each side plane. From outside the opening, backing away
    // would gain nothing, and the floor keeps the answer finite.
    const right = Math.max(back.z * wide + back.x, wide / 20);
    const left = Math.max(back.z * wide - back.x, wide / 20);
    const top = Math.max(back.z * high + back.y, high / 20);
    const bottom = Math.max(back.z * high - back.y, high / 20);
    this.distance = this.depth = -Infinity;
    for (let i = 0; i < spheres.length; i++) {
      const { center, radius } = spheres[i];
      const { x, y, z } = point.subVectors(center, this.origin).applyQuaternion(this.toCamera);
      const sideX = radius * secantX + z * wide;
      const sideY = radius * secantY + z * high;
      this.depth = Math.max(this.depth, radius - z);
      this.distance = Math.max(this.distance, (z + radius + this.near) / back.z);
      if (this.isOrthographic) continue;
      const across = Math.max((sideX + x) / right, (sideX - x) / left);
      const along = Math.max((sideY + y) / top, (sideY - y) / bottom);
      this.distance = Math.max(this.distance, across, along);
    }
  }

  /** Sets `spread`. */
  measureSpread(spheres: readonly Pick<Sphere, 'center' | 'radius'>[]): void {
    this.spread = 0;
    for (let i = 0; i < spheres.length; i++) {
      const { center, radius } = spheres[i];
      point.subVectors(center, this.origin).applyQuaternion(this.toCamera);
      let x = Math.abs(point.x);
      let y = Math.abs(point.y);
      if (this.isOrthographic) {
        x += radius;
        y += radius;
      } else {
        // The slope of the tangent from the eye. No lens shows what is beside or behind it.
        const depth = Math.max(-point.z, radius + this.near);
        const clear = depth * depth - radius * radius;
        x = (x * depth + radius * Math.sqrt(x * x + clear)) / clear;
        y = (y * depth + radius * Math.sqrt(y * y + clear)) / clear;
      }
      this.spread = Math.max(this.spread, x / this.opening.x, y / this.opening.y);
    }
  }
}
