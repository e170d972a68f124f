import type { Object3D } from 'three';
import { whileHidden } from '../hidden-by-react';

type OrRef<Value> = Value | { readonly current: Value | null | undefined } | null | undefined;
type ObjectOrRef = OrRef<Object3D>;

/** An object, a list of objects, or a ref to any of them. Descendants count; empty refs wait. */
export type Colliders = OrRef<Object3D | readonly ObjectOrRef[]>;

/** The objects that a `Colliders` value stands for, from frame to frame. */
export class ObjectList {
  private readonly objects: (Object3D | null)[] = [];
  /** How many times each is listed. */
  private readonly counts = new Map<Object3D, number>();
  private readonly dropped: Object3D[] = [];
  /** The list that was last read, if it held no refs. */
  private settled: unknown = null;
  private settledLength = 0;

  constructor(private readonly onChange: (object: Object3D) => void) {}

  has(object: Object3D): boolean {
    return this.counts.has(object);
  }

  /** Reports each object that has joined or left. A static list of objects is read once. */
  read(given: Colliders, isStatic: boolean): void {
    const { objects, counts, dropped } = this;
    const source = given && 'current' in given ? given.current : given;
    const isList = Array.isArray(source);
    const count = isList ? source.length : 1;
    if (isStatic && isList && source === this.settled && count === this.settledLength) return;
    this.settled = source;
    this.settledLength = count;
    for (let i = 0; i < Math.max(count, objects.length); i++) {
      const item = (i >= count ? null : isList ? source[i] : source) as ObjectOrRef;
      const before = objects[i];
      if (item === before) continue;
      const current = item && 'current' in item ? item.current : item;
      const object = current || (i < count ? whileHidden(before) : null);
      if (item && item !== object) this.settled = null;
      if (object === before) continue;
      objects[i] = object;
      if (before) dropped.push(before);
      if (!object) continue;
      const times = counts.get(object) ?? 0;
      counts.set(object, times + 1);
      if (times === 0) this.onChange(object);
    }
    if (objects.length > count) objects.length = count;
    // These go last, so that an object which has only changed its place in the list is not reported.
    for (let object = dropped.pop(); object; object = dropped.pop()) {
      const times = counts.get(object)! - 1;
      if (times > 0) counts.set(object, times);
      else if (counts.delete(object)) this.onChange(object);
    }
  }
}
