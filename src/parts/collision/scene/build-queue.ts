import type { ShapeSink } from './body';
import type { GeometryShape } from './geometry-shape';

/** Triangles to sort in a frame, about a millisecond's work. A count, so that runs are alike. */
const SLICE = 16_000;

/** Builds, a slice a frame, the parts of trees that no query has needed yet. */
export class BuildQueue implements ShapeSink {
  private readonly shapes = new Set<GeometryShape>();
  private hasAnnounced = false;
  private isOwed = false;

  constructor(private readonly warn: (message: string) => void) {}

  get isBusy(): boolean {
    return this.shapes.size > 0;
  }

  add(shape: GeometryShape): void {
    if (shape.isUnreadable) {
      this.warn("A collider's vertices are only on the GPU, so it is skipped. Keep their array.");
    }
    const { wantsBuild } = shape;
    if (wantsBuild) this.shapes.add(shape);
    // The first colliders count even if another view has built their trees.
    this.isOwed ||= wantsBuild || (!this.hasAnnounced && shape.tree.count > 0);
  }

  /** Does one slice. True if that was the last of what has been added. */
  work(): boolean {
    if (!this.isOwed) return false;
    let budget = SLICE;
    for (const shape of this.shapes) {
      if (shape.wantsBuild) budget = shape.tree.build(budget);
      if (!shape.wantsBuild) this.shapes.delete(shape);
      if (budget <= 0) break;
    }
    if (this.isBusy) return false;
    this.isOwed = false;
    return (this.hasAnnounced = true);
  }

  clear(): void {
    this.shapes.clear();
    this.isOwed = this.hasAnnounced = false;
  }
}
