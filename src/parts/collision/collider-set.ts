import type { BatchedMesh, InstancedBufferGeometry, Mesh, Object3D, Scene } from 'three';
import type { Rule } from '../../contract/check';
import type { ShotContext } from '../../contract/context';
import type { Probe, TriangleQuery } from '../../math/sweep-triangle';
import { whileHidden } from './hidden-by-react';
import { queryTree } from './query-tree';
import { TransformWatch } from './transform-watch';
import { releaseTree } from './triangle-tree';
import { WatchedObject, type Solid } from './watched-object';

type OrRef<Value> = Value | { readonly current: Value | null | undefined } | null | undefined;
type ObjectOrRef = OrRef<Object3D>;

/** An object, a list of objects, or a ref to any of them. Descendants count; empty refs wait. */
export type Colliders = OrRef<Object3D | readonly ObjectOrRef[]>;

export const COLLIDERS: Rule = [
  (value) =>
    [value].flat().every((item) => !item || 'current' in Object(item) || (item as Mesh).isObject3D),
  'Pass an Object3D, a ref to one, or a list of those.',
];

// The flags of a watched object. One that has none is still and far away, and is checked less often.
const NEAR = 1;
const CAN_CHANGE_UNSEEN = 2;
const JUST_MOVED = 4;
const EVER_MOVED = 8;
/** Above this many objects, those with no flags are checked for a move only every other frame. */
const MANY_OBJECTS = 256;
/** Objects with no flags are checked for edits to their geometry in batches, one batch a frame. */
const BATCH_SIZE = 32;
const TREE_EVENTS = ['added', 'removed', 'childadded', 'childremoved'] as const;

/** Fills `out` with the objects that `source` now stands for. True if they changed. */
function resolve(given: Colliders, out: (Object3D | null)[]): boolean {
  const source = given && 'current' in given ? given.current : given;
  const isList = Array.isArray(source);
  const count = isList ? source.length : 1;
  let changed = out.length !== count;
  if (changed) out.length = count;
  for (let i = 0; i < count; i++) {
    const item = (isList ? source[i] : source) as ObjectOrRef;
    if (item === out[i]) continue;
    const object = (item && 'current' in item ? item.current : item) || whileHidden(out[i]);
    if (object !== out[i]) changed = true;
    out[i] = object;
  }
  return changed;
}

/** Batches, fat lines and text are meshes whose vertices are not where they are drawn. */
function isSolid(object: Object3D): boolean {
  const { isMesh, geometry } = object as Mesh;
  return (
    !!isMesh &&
    !!geometry &&
    !(object as BatchedMesh).isBatchedMesh &&
    !(geometry as InstancedBufferGeometry).isInstancedBufferGeometry
  );
}

/** The meshes under some objects, kept current as they move, load and go. */
export class ColliderSet {
  /** Queries pass through these objects and their descendants. */
  readonly skip: unknown[] = [null, null, null];
  /** After `gather`: the first `nearCount` hold every solid that the probe could touch. */
  readonly near: Solid[] = [];
  nearCount = 0;

  private watched: WatchedObject[] = [];
  // Packed apart from `watched`, as most frames read no more than this of most objects.
  private transforms = new TransformWatch([]);
  private flags = new Uint8Array(0);
  private parents = new Uint32Array(0);
  private batch = 0;
  private parity = 0;
  private readonly roots: (Object3D | null)[] = [];
  private readonly ignored: (Object3D | null)[] = [];
  /** How well each root has been attached: 1 to a parent, 2 to a scene. */
  private readonly attachment = new WeakMap<Object3D, number>();
  /** The cube that `near` was gathered for: its centre, and half its side or −1 if out of date. */
  private readonly region = new Float64Array(4);
  private stale = true;
  private readonly markStale = (): void => {
    this.stale = true;
  };

  constructor(private readonly log?: Pick<ShotContext, 'warn'>) {}

  /** Call once a frame, before any query. */
  refresh(colliders: Colliders, ignore: Colliders): void {
    if (resolve(colliders, this.roots)) this.stale = true;
    if (resolve(ignore, this.ignored)) this.stale = true;
    if (this.stale) this.collect();
    const { watched, flags, parents, transforms } = this;
    this.batch = (this.batch + 1) * BATCH_SIZE < watched.length ? this.batch + 1 : 0;
    // Reading every position of a large scene would cost more than the sweeps do.
    const skippedParity = watched.length > MANY_OBJECTS ? (this.parity ^= 1) : -1;
    for (let i = 0; i < watched.length; i++) {
      const batch = Math.floor(i / BATCH_SIZE);
      const isDue = flags[i] !== 0 || batch === this.batch;
      const hasChanged = (isDue || batch % 2 !== skippedParity) && transforms.hasChanged(i);
      const mayHaveMoved =
        hasChanged || ((flags[i] & CAN_CHANGE_UNSEEN) | (flags[parents[i]] & JUST_MOVED)) !== 0;
      if (!mayHaveMoved && !isDue) continue;
      flags[i] = (flags[i] & (NEAR | EVER_MOVED)) | (hasChanged ? EVER_MOVED : 0);
      const each = watched[i];
      const { tree, solids } = each;
      if (tree !== null && tree.geometry !== (each.object as Mesh).geometry) {
        this.stale = true;
        return this.refresh(colliders, ignore);
      }
      if (each.refresh(mayHaveMoved)) {
        const isSingle = !each.instanced && solids.length === 1;
        if (!isSingle || (!(flags[i] & NEAR) && this.isInRegion(solids[0]))) this.region[3] = -1;
      }
      flags[i] |= (each.moved ? JUST_MOVED : 0) | (each.canChangeUnseen ? CAN_CHANGE_UNSEEN : 0);
    }
  }

  /** Lets go of every object and tree. A later `refresh` starts again. */
  dispose(): void {
    this.roots.length = 0;
    this.collect();
  }

  /** Runs a query over every collider. Returns the solid that narrowed the probe last. */
  query(probe: Probe, query: TriangleQuery): Solid | null {
    this.gather(probe);
    let found: Solid | null = null;
    for (let i = 0; i < this.nearCount; i++) {
      if (this.querySolid(this.near[i], probe, query)) found = this.near[i];
    }
    return found;
  }

  querySolid(solid: Solid, probe: Probe, query: TriangleQuery): boolean {
    const { origin: o, direction: d, radius } = probe;
    const { box } = solid;
    const half = probe.length / 2;
    if (
      Math.abs(o.x + d.x * half - box[0]) > box[3] + Math.abs(d.x * half) + radius ||
      Math.abs(o.z + d.z * half - box[2]) > box[5] + Math.abs(d.z * half) + radius ||
      Math.abs(o.y + d.y * half - box[1]) > box[4] + Math.abs(d.y * half) + radius
    ) {
      return false;
    }
    for (let at: Object3D | null = solid.mesh; at; at = at.parent) {
      if (this.skip.includes(at)) return false;
    }
    return queryTree(solid.tree, solid.matrix, probe, query);
  }

  /** Lists the solids round the probe, with room to spare so that the list lasts many frames. */
  gather(probe: Probe): void {
    const { region, watched } = this;
    const { x, y, z } = probe.origin;
    const reach = probe.length + probe.radius;
    const drift = Math.max(
      Math.abs(x - region[0]),
      Math.abs(y - region[1]),
      Math.abs(z - region[2])
    );
    if (drift + reach <= region[3]) return;
    region[0] = x;
    region[1] = y;
    region[2] = z;
    region[3] = reach * 1.2;
    this.nearCount = 0;
    for (let i = 0; i < watched.length; i++) {
      const { solids } = watched[i];
      this.flags[i] &= ~NEAR;
      for (let k = 0; k < solids.length; k++) {
        if (!this.isInRegion(solids[k])) continue;
        this.near[this.nearCount++] = solids[k];
        this.flags[i] |= NEAR;
      }
    }
  }

  private isInRegion({ box }: Solid): boolean {
    const { region } = this;
    return (
      Math.abs(region[0] - box[0]) <= box[3] + region[3] &&
      Math.abs(region[2] - box[2]) <= box[5] + region[3] &&
      Math.abs(region[1] - box[1]) <= box[4] + region[3]
    );
  }

  private collect(): void {
    const ignored = new Set(this.ignored);
    const inside = new Set<Object3D>();
    const add = (object: Object3D): void => {
      if (ignored.has(object)) return;
      inside.add(object);
      object.children.forEach(add);
    };
    const watched = new Map<Object3D, WatchedObject>();
    const watch = (object: Object3D): WatchedObject => {
      let each = watched.get(object);
      if (!each) {
        const parent = object.parent ? watch(object.parent) : undefined;
        each = new WatchedObject(
          object,
          parent,
          watched.size,
          inside.has(object) && isSolid(object)
        );
        watched.set(object, each);
      }
      return each;
    };

    const roots = this.roots.filter((root): root is Object3D => !!root?.isObject3D);
    if (this.roots.some((root) => root && !root.isObject3D)) {
      this.log?.warn('A collider is not an Object3D, and is skipped. For Rapier bodies, use cast.');
    }
    for (const root of roots) {
      let top = root;
      while (top.parent && !ignored.has(top)) top = top.parent;
      // One that was taken out of its scene is gone; one that was never in a scene still counts.
      const attachment = (top as Scene).isScene ? 2 : top === root ? 0 : 1;
      if (ignored.has(top) || attachment < (this.attachment.get(root) ?? 0)) continue;
      this.attachment.set(root, attachment);
      add(root);
    }
    roots.forEach(watch);
    inside.forEach(watch);

    // The new list holds its trees by now, so those that stay are not built again.
    for (const { object, tree } of this.watched) {
      if (tree) releaseTree(tree);
      for (const type of TREE_EVENTS) object.removeEventListener(type, this.markStale);
    }
    this.watched = [...watched.values()];
    for (const { object } of this.watched) {
      for (const type of TREE_EVENTS.slice(0, inside.has(object) ? 4 : 2)) {
        object.addEventListener(type, this.markStale);
      }
    }
    this.transforms = new TransformWatch([...watched.keys()]);
    this.flags = new Uint8Array(watched.size).fill(CAN_CHANGE_UNSEEN);
    this.parents = Uint32Array.from(this.watched, (each) => (each.parent ?? each).index);
    this.near.length = this.nearCount = 0;
    this.region[3] = -1;
    this.stale = false;
  }
}
