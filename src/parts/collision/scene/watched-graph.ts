import type { Object3D, Scene } from 'three';
import { ObjectList, type Colliders } from './object-list';
import { WatchedObject } from './watched-object';

const EVENTS = ['added', 'removed', 'childadded', 'childremoved'] as const;

/**
 * Mirrors the part of a scene graph that holds the colliders. It hears of changes through three.js's
 * events, and looks again only at the branches that they name.
 */
export class WatchedGraph {
  /** By slot. Those of objects that have gone are null until they are used again. */
  readonly slots: (WatchedObject | null)[] = [];
  private readonly freeSlots: number[] = [];
  private readonly watched = new Map<Object3D, WatchedObject>();
  private readonly changed = new Set<Object3D>();
  private readonly roots = new ObjectList((object) => this.noteListed(object));
  private readonly ignored = new ObjectList((object) => this.noteListed(object));
  /** How well each root has been attached: 1 to a parent, 2 to a scene. */
  private readonly attachment = new WeakMap<Object3D, number>();

  private readonly listener = (event: {
    type: string;
    target: Object3D;
    child?: Object3D;
  }): void => {
    const object = event.child ?? event.target;
    if (event.type === 'childadded' && !this.watched.get(event.target)!.isInside) return;
    // One that came and went between two frames must not be held on to.
    const isUnknown = !this.watched.has(object) && !this.roots.has(object);
    if (event.type === 'childremoved' && isUnknown) this.changed.delete(object);
    else this.changed.add(object);
  };

  constructor(
    /** Called for an object that has a new parent, or has begun or ceased to collide. */
    private readonly onChange: (each: WatchedObject) => void,
    private readonly warn: (message: string) => void
  ) {}

  refresh(colliders: Colliders, ignore: Colliders, isStatic: boolean): void {
    this.roots.read(colliders, isStatic);
    this.ignored.read(ignore, false);
    if (this.changed.size > 0) this.applyChanges();
  }

  private noteListed(object: Object3D): void {
    if (object.isObject3D) this.changed.add(object);
    else if (this.roots.has(object)) {
      this.warn('A collider is not an Object3D, and is skipped. For Rapier bodies, use cast.');
    }
  }

  private applyChanges(): void {
    const { changed, watched } = this;
    const unsure: WatchedObject[] = [];
    // All are cut loose before any is attached, as a parent and its child may have changed places.
    for (const object of changed) {
      const each = watched.get(object);
      if (each?.parent) unsure.push(each.parent);
      each?.attachTo(null);
    }
    for (const object of changed) {
      const each = watched.get(object);
      if (each) this.attach(each);
      else if (this.roots.has(object)) this.watch(object);
    }
    for (const object of changed) {
      const isParentInside = !!object.parent && !!watched.get(object.parent)?.isInside;
      this.review(object, isParentInside, this.isIgnored(object.parent), unsure);
    }
    changed.clear();
    for (const each of unsure) this.prune(each);
  }

  private watch(object: Object3D): WatchedObject {
    let each = this.watched.get(object);
    if (each) return each;
    each = new WatchedObject(object, this.freeSlots.pop() ?? this.slots.length);
    this.slots[each.slot] = each;
    this.watched.set(object, each);
    for (const type of EVENTS) object.addEventListener(type, this.listener);
    this.attach(each);
    return each;
  }

  private attach(each: WatchedObject): void {
    const { parent } = each.object;
    each.attachTo(parent && this.watch(parent));
    this.onChange(each);
  }

  /** Decides again whether an object and its descendants collide. */
  private review(
    object: Object3D,
    isParentInside: boolean,
    isParentIgnored: boolean,
    unsure: WatchedObject[]
  ): void {
    const isIgnored = isParentIgnored || this.ignored.has(object);
    const isRoot = !isIgnored && this.roots.has(object) && this.isAttached(object);
    const isInside = !isIgnored && (isParentInside || isRoot);
    const each = isInside ? this.watch(object) : this.watched.get(object);
    if (!each) return;
    if (each.isInside !== isInside) {
      each.isInside = isInside;
      this.onChange(each);
    }
    if (isInside) {
      for (const child of object.children) this.review(child, true, false, unsure);
    } else {
      unsure.push(each);
      for (const child of each.children ?? []) this.review(child.object, false, isIgnored, unsure);
    }
  }

  private isIgnored(object: Object3D | null): boolean {
    return !!object && (this.ignored.has(object) || this.isIgnored(object.parent));
  }

  /** A root that was taken out of its scene is gone; one that was never in a scene still counts. */
  private isAttached(root: Object3D): boolean {
    let top = root;
    while (top.parent) top = top.parent;
    const attachment = (top as Scene).isScene ? 2 : top === root ? 0 : 1;
    if (attachment < (this.attachment.get(root) ?? 0)) return false;
    this.attachment.set(root, attachment);
    return true;
  }

  /** Lets go of an object that nothing needs, and then of such ancestors. */
  private prune(each: WatchedObject): void {
    const { object, parent, slot } = each;
    const isNeeded = each.isInside || each.children?.size || this.roots.has(object);
    if (isNeeded || this.slots[slot] !== each) return;
    for (const type of EVENTS) object.removeEventListener(type, this.listener);
    this.watched.delete(object);
    this.slots[slot] = null;
    this.freeSlots.push(slot);
    each.attachTo(null);
    if (parent) this.prune(parent);
  }
}
