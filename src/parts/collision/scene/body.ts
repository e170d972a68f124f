import { Matrix4, type BufferGeometry, type Mesh } from 'three';
import { createBox, transformBox } from '../../../math/flat-box';
import type { BoxIndex } from '../trees/box-index';
import { acquireShape, releaseShape, type GeometryShape, type Shape } from './geometry-shape';
import { isPosed, PosedShape } from './posed-shape';

/** A mesh, or one instance of it, where it stands in the world. */
export interface Solid {
  readonly mesh: Mesh;
  /** −1 for a mesh that is not instanced. */
  readonly instance: number;
  shape: Shape;
  readonly matrix: Matrix4;
  /** The centre of its world box, then half its size. */
  readonly box: number[];
}

/** Is told of each geometry that a body has newly read. */
export interface ShapeSink {
  add(shape: GeometryShape): void;
}

/** All that one mesh draws. */
export interface Body {
  /** A flat box round it, in the mesh's space. */
  readonly bounds: Float64Array;
  /** Its instances' boxes in the mesh's space, or null if it has none. */
  readonly instances: BoxIndex | null;
  /** True when the mesh needs another body, as it has another geometry. */
  isOutdated(): boolean;
  /** Catches up with the mesh. True if anything has changed. */
  refresh(sink: ShapeSink): boolean;
  /** The same object for an instance each time, placed by the mesh's world matrix. */
  solidAt(instance: number, world: Matrix4): Solid;
  release(): void;
}

const worldBox = /* @__PURE__ */ createBox();

export function createSolid(mesh: Mesh, instance: number, shape: Shape, matrix?: Matrix4): Solid {
  const box = [NaN, NaN, NaN, NaN, NaN, NaN];
  return { mesh, instance, shape, matrix: matrix ?? new Matrix4(), box };
}

/** Works out its `box` from its `matrix`. */
export function placeSolid(solid: Solid): Solid {
  transformBox(solid.shape.bounds, 0, solid.matrix, worldBox);
  for (let k = 0; k < 3; k++) {
    solid.box[k] = (worldBox[k + 3] + worldBox[k]) / 2;
    solid.box[k + 3] = (worldBox[k + 3] - worldBox[k]) / 2;
  }
  return solid;
}

/** A mesh that is drawn once: plain, skinned or morphed. */
export class MeshBody implements Body {
  readonly instances = null;
  private readonly geometry: BufferGeometry;
  private readonly restShape: GeometryShape;
  private readonly posedShape: PosedShape | null;
  private revision = 0;
  private solid: Solid | null = null;

  constructor(private readonly mesh: Mesh) {
    this.geometry = mesh.geometry;
    this.restShape = acquireShape(mesh.geometry);
    this.posedShape = isPosed(mesh) ? new PosedShape(mesh, this.restShape) : null;
  }

  get shape(): Shape {
    return this.posedShape ?? this.restShape;
  }

  get bounds(): Float64Array {
    return this.shape.bounds;
  }

  isOutdated(): boolean {
    const { mesh } = this;
    return mesh.geometry !== this.geometry || (this.posedShape === null && isPosed(mesh));
  }

  refresh(sink: ShapeSink): boolean {
    const { restShape, posedShape } = this;
    restShape.refresh();
    const isNew = restShape.revision !== this.revision;
    if (isNew) {
      this.revision = restShape.revision;
      sink.add(restShape);
    }
    return (posedShape !== null && posedShape.refresh()) || isNew;
  }

  solidAt(_instance: number, world: Matrix4): Solid {
    return placeSolid((this.solid ??= createSolid(this.mesh, -1, this.shape, world)));
  }

  release(): void {
    releaseShape(this.restShape);
  }
}
