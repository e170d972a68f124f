import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  GreaterDepth,
  Group,
  LineBasicMaterial,
  LineSegments,
  Sphere,
  Vector3,
  type LineBasicMaterialParameters,
} from 'three';

const FAR_AWAY = 1e4;
const CIRCLE_STEPS = 32;
/** In full where it is in sight, and faintly where something hides it. */
const PASSES: LineBasicMaterialParameters[] = [{}, { depthFunc: GreaterDepth, opacity: 0.3 }];

const from = new Vector3();
const to = new Vector3();

/** Draws coloured lines in world space, afresh each frame, into one buffer. */
export class Pen {
  /** Add this to the scene, under any parent. */
  readonly object = new Group();
  /** The colour of the lines that follow. */
  color = new Color();
  private readonly geometry = new BufferGeometry();
  private readonly lines: LineSegments<BufferGeometry, LineBasicMaterial>[];
  private positions = new Float32Array(0);
  private colors = new Float32Array(0);
  private used = 0;

  constructor() {
    const { geometry, object } = this;
    // Empty bounds keep the lines out of `fit` and drei's `Bounds`.
    geometry.boundingBox = new Box3();
    geometry.boundingSphere = new Sphere();
    this.lines = PASSES.map((pass) => {
      const material = new LineBasicMaterial({
        vertexColors: true,
        transparent: true,
        depthWrite: false,
        toneMapped: false,
        fog: false,
        ...pass,
      });
      const lines = new LineSegments(geometry, material);
      lines.frustumCulled = lines.matrixWorldAutoUpdate = false;
      lines.renderOrder = 1e9;
      lines.raycast = () => {};
      return lines;
    });
    object.name = 'CameraDebug';
    object.add(...this.lines);
    this.grow();
    this.finish();
  }

  setLayer(layer: number): void {
    for (const lines of this.lines) lines.layers.set(layer);
  }

  line(start: Vector3, end: Vector3): void {
    if (this.used === this.positions.length) this.grow();
    this.vertex(start);
    this.vertex(end);
  }

  /** Joins `count` points from `first` on, and the last to the first. */
  loop(points: readonly Vector3[], first: number, count: number): void {
    for (let i = 0; i < count; i++) this.line(points[first + i], points[first + ((i + 1) % count)]);
  }

  /** Three strokes through a sphere's centre, one along each axis. */
  cross({ center, radius }: Sphere): void {
    for (let axis = 0; axis < 3; axis++) {
      to.set(0, 0, 0).setComponent(axis, radius);
      from.subVectors(center, to);
      this.line(from, to.add(center));
    }
  }

  /** Three great circles. */
  sphere({ center, radius }: Sphere): void {
    for (let axis = 0; axis < 3 && radius >= 0; axis++) {
      for (let step = 0; step <= CIRCLE_STEPS; step++) {
        const angle = (2 * Math.PI * step) / CIRCLE_STEPS;
        const x = Math.cos(angle);
        const y = Math.sin(angle);
        from.copy(to);
        if (axis === 0) to.set(0, y, x);
        else if (axis === 1) to.set(x, 0, y);
        else to.set(x, y, 0);
        to.multiplyScalar(radius).add(center);
        if (step > 0) this.line(from, to);
      }
    }
  }

  box(box: Box3): void {
    if (box.isEmpty()) return;
    for (let corner = 0; corner < 8; corner++) {
      for (let bit = 1; bit < 8; bit *= 2) {
        if (!(corner & bit))
          this.line(cornerOf(box, corner, from), cornerOf(box, corner | bit, to));
      }
    }
  }

  /** Shows what was drawn since the last call, in place of what was there. */
  finish(): void {
    const { geometry } = this;
    geometry.setDrawRange(0, this.used / 3);
    geometry.attributes.position.needsUpdate = geometry.attributes.color.needsUpdate = true;
    this.used = 0;
  }

  dispose(): void {
    this.geometry.dispose();
    for (const { material } of this.lines) material.dispose();
  }

  private vertex(point: Vector3): void {
    point.toArray(this.positions, this.used);
    this.color.toArray(this.colors, this.used);
    this.used += 3;
  }

  private grow(): void {
    const doubled = (name: string, old: Float32Array): Float32Array<ArrayBuffer> => {
      const array = new Float32Array(old.length * 2 || 6 * 256);
      array.set(old);
      this.geometry.setAttribute(name, new BufferAttribute(array, 3).setUsage(DynamicDrawUsage));
      return array;
    };
    // Frees the GPU's copies of the buffers that are replaced.
    this.geometry.dispose();
    this.positions = doubled('position', this.positions);
    this.colors = doubled('color', this.colors);
  }
}

/** No line can be drawn to infinity, so an endless side is cut off far away. */
function finite(value: number): number {
  return Math.abs(value) === Infinity ? Math.sign(value) * FAR_AWAY : value;
}

function cornerOf({ min, max }: Box3, bits: number, out: Vector3): Vector3 {
  return out.set(
    finite(bits & 1 ? max.x : min.x),
    finite(bits & 2 ? max.y : min.y),
    finite(bits & 4 ? max.z : min.z)
  );
}
