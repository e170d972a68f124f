import type { Mesh } from 'three';
import { createBox, transformBox } from '../../../math/flat-box';
import { BoxIndex } from '../trees/box-index';
import type { Body } from './body';
import { BuildQueue } from './build-queue';
import type { Colliders } from './object-list';
import { noteTransform } from './transform-watch';
import { WatchedGraph } from './watched-graph';
import { createBody, type WatchedObject } from './watched-object';

const box = /* @__PURE__ */ createBox();

const isEmpty = (mesh: Mesh): boolean => mesh.isMesh && !mesh.geometry?.attributes.position?.count;

/** Keeps an index of where each collider is, at a cost in proportion to what has changed. */
export class WatchedScene {
  /** The world box of each body, by its object's slot. */
  readonly index = new BoxIndex();
  readonly graph: WatchedGraph;
  readonly builds: BuildQueue;
  /** The first `staleCount` are to be placed again. */
  private readonly stale: (WatchedObject | null)[] = [];
  private staleCount = 0;
  /** Released last, so that a mesh which replaces another finds its geometry's tree still there. */
  private readonly retired: Body[] = [];
  /** Meshes that have no vertices yet, as when Suspense waits for a geometry. */
  private readonly empty = new Set<WatchedObject>();

  constructor(private readonly warn: (message: string) => void) {
    this.builds = new BuildQueue(warn);
    this.graph = new WatchedGraph((each) => {
      if (each.isInside !== (each.body !== null)) this.renew(each);
      this.markStale(each);
    }, warn);
  }

  /** With `isStatic`, objects are read as they join or are first filled, and not again. */
  refresh(colliders: Colliders, ignore: Colliders, isStatic: boolean): void {
    const { graph, stale } = this;
    graph.refresh(colliders, ignore, isStatic);
    if (!isStatic) this.findChanges();
    else this.empty.forEach(this.renewIfFilled, this);
    for (let i = 0; i < this.staleCount; i++) {
      const each = stale[i]!;
      stale[i] = null;
      each.place();
      if (each.body) this.placeBody(each);
    }
    this.staleCount = 0;
    this.index.settle();
    while (this.retired.length > 0) this.retired.pop()!.release();
  }

  /** three.js sends no event for a move or an edit, so each object has to be looked at. */
  private findChanges(): void {
    const { slots } = this.graph;
    for (let slot = 0; slot < slots.length; slot++) {
      const each = slots[slot];
      if (each === null) continue;
      const { body, object } = each;
      if (noteTransform(object, each.seen)) this.markStale(each);
      if (body === null ? each.isInside && (object as Mesh).isMesh : body.isOutdated()) {
        this.renew(each);
      } else if (body !== null && body.refresh(this.builds)) this.markStale(each);
    }
  }

  private renewIfFilled(each: WatchedObject): void {
    if (!each.isInside || !isEmpty(each.object as Mesh)) this.renew(each);
  }

  private renew(each: WatchedObject): void {
    if (each.body) {
      this.index.set(each.slot, null);
      this.retired.push(each.body);
    }
    each.body = each.isInside ? createBody(each.object as Mesh, this.warn) : null;
    each.body?.refresh(this.builds);
    if (each.body) this.markStale(each);
    if (each.isInside && isEmpty(each.object as Mesh)) this.empty.add(each);
    else this.empty.delete(each);
  }

  private markStale(each: WatchedObject): void {
    if (each.isStale) return;
    each.isStale = true;
    this.stale[this.staleCount++] = each;
    each.children?.forEach(this.markStale, this);
  }

  private placeBody({ body, matrix, slot }: WatchedObject): void {
    this.index.set(slot, transformBox(body!.bounds, 0, matrix, box));
  }
}
