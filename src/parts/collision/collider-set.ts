import { Vector3, type Mesh, type Object3D } from 'three';
import type { Rule } from '../../contract/check';
import type { ShotContext } from '../../contract/context';
import type { Probe, TriangleQuery } from '../../math/sweep-triangle';
import type { Solid } from './scene/body';
import { isUndrawnLevel, type Viewpoint } from './scene/drawn-level';
import type { Colliders } from './scene/object-list';
import type { WatchedObject } from './scene/watched-object';
import { WatchedScene } from './scene/watched-scene';
import { IndexWalk } from './trees/box-index';
import { queryTree } from './trees/query-tree';

export type { Colliders, Solid };

export const COLLIDERS: Rule = [
  (value) =>
    [value].flat().every((item) => !item || 'current' in Object(item) || (item as Mesh).isObject3D),
  'Pass an Object3D, a ref to one, or a list of those.',
];

const objectWalk = /* @__PURE__ */ new IndexWalk();
const instanceWalk = /* @__PURE__ */ new IndexWalk();

/**
 * What is drawn under some objects, kept current as they move, load and go. A query visits only
 * what lies along its probe, however long that is, and builds the trees that it needs on the way.
 */
export class ColliderSet {
  /** Queries pass through these objects and their descendants. */
  readonly skip: unknown[] = [null];
  /** Until this is set, an `LOD` collides as its finest level. */
  readonly viewpoint: Viewpoint = {
    position: new Vector3(NaN, NaN, NaN),
    wanted: new Vector3(NaN, NaN, NaN),
    zoom: 1,
  };
  /** After `gather`: the first `nearCount` hold every solid that the probe could touch. */
  readonly near: Solid[] = [];
  nearCount = 0;

  private readonly scene: WatchedScene;

  constructor(log?: Pick<ShotContext, 'warn'>) {
    this.scene = new WatchedScene((message) => log?.warn(message));
  }

  /** Call once a frame, before any query. With `isStatic`, objects are read only as they join. */
  refresh(colliders: Colliders, ignore: Colliders, isStatic = false): void {
    this.scene.refresh(colliders, ignore, isStatic);
  }

  /** Builds a slice of what no query has needed yet. Call once a frame; queries do not rely on it. */
  buildAhead(ctx: Pick<ShotContext, 'keepAwake' | 'warn'>, onReady?: () => void): void {
    const { builds } = this.scene;
    const isReady = builds.work();
    if (builds.isBusy) ctx.keepAwake();
    try {
      if (isReady) onReady?.();
    } catch (error) {
      // Left to rise, it would have the frame's collision thrown away.
      ctx.warn('onReady threw.', error);
    }
  }

  /** Lets go of every object and tree. A later `refresh` starts again. */
  dispose(): void {
    this.refresh([], []);
    this.scene.builds.clear();
    this.near.length = this.nearCount = 0;
  }

  /** Runs a query over every collider. Returns the solid that narrowed the probe last. */
  query(probe: Probe, query: TriangleQuery): Solid | null {
    return this.search(probe, query);
  }

  /** Runs a query over a solid that `query` or `gather` has given in this frame. */
  querySolid(solid: Solid, probe: Probe, query: TriangleQuery): boolean {
    return queryTree(solid.shape.treeFor(solid.instance), solid.matrix, probe, query);
  }

  /** Lists in `near` the solids whose boxes the probe touches. */
  gather(probe: Probe): void {
    const { near, nearCount } = this;
    this.nearCount = 0;
    this.search(probe, null);
    // What is left over must not keep an object that has gone.
    if (this.nearCount < nearCount) (near as unknown[]).fill(null, this.nearCount, nearCount);
  }

  /** Whether queries pass through an object and its descendants. */
  protected skips(object: Object3D): boolean {
    return this.skip.includes(object);
  }

  private search(probe: Probe, query: TriangleQuery | null): Solid | null {
    const { index, graph } = this.scene;
    let found: Solid | null = null;
    objectWalk.start(index, null, probe);
    for (let slot; (slot = objectWalk.next(index, probe)) >= 0;) {
      const each = graph.slots[slot]!;
      if (this.isPassed(each)) continue;
      const body = each.body!;
      const { instances } = body;
      if (instances === null) {
        found = this.visit(body.solidAt(-1, each.matrix), probe, query) ?? found;
        continue;
      }
      instanceWalk.start(instances, each.matrix, probe);
      for (let instance; (instance = instanceWalk.next(instances, probe)) >= 0;) {
        found = this.visit(body.solidAt(instance, each.matrix), probe, query) ?? found;
      }
    }
    return found;
  }

  private visit(solid: Solid, probe: Probe, query: TriangleQuery | null): Solid | null {
    if (query !== null) return this.querySolid(solid, probe, query) ? solid : null;
    this.near[this.nearCount++] = solid;
    return null;
  }

  private isPassed({ object, parent }: WatchedObject): boolean {
    if (this.skips(object)) return true;
    return !!parent && (isUndrawnLevel(parent, object, this.viewpoint) || this.isPassed(parent));
  }
}
