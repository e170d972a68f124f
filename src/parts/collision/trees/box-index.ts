import type { Matrix4 } from 'three';
import { clearBox, createBox, growBox, hasSize } from '../../../math/flat-box';
import type { Probe } from '../../../math/sweep-triangle';
import { BoxTree } from './box-tree';
import { writeBoxPoints } from './cell-sort';
import { TreeWalk } from './tree-walk';

/**
 * Numbered boxes that come, move and go. One that changes is only put on a short list, which
 * queries read beside the tree; when that list is too long, the tree starts again.
 */
export class BoxIndex extends BoxTree {
  /** Holds every item, and perhaps places where some were. */
  readonly bounds = createBox();
  itemBoxes = new Float64Array(0);
  /** The items that have changed since the tree began are the first `looseCount` of these. */
  readonly loose: number[] = [];
  looseCount = 0;
  isLoose = new Uint8Array(0);
  private size = 0;

  /** Makes room for items up to `size`. */
  reserveItems(size: number): void {
    const { itemBoxes, isLoose } = this;
    if (size <= isLoose.length) return;
    const room = Math.max(size, isLoose.length * 2);
    (this.itemBoxes = new Float64Array(room * 6)).set(itemBoxes);
    (this.isLoose = new Uint8Array(room)).set(isLoose);
  }

  /** Places an item. A box of no size, or null, takes it out. */
  set(item: number, box: Float64Array | null): void {
    this.reserveItems((this.size = Math.max(this.size, item + 1)));
    const { itemBoxes } = this;
    if (box === null || !hasSize(box, 0)) return clearBox(itemBoxes, item * 6);
    for (let k = 0; k < 6; k++) itemBoxes[item * 6 + k] = box[k];
    growBox(this.bounds, 0, box, 0);
    if (this.isLoose[item]) return;
    this.isLoose[item] = 1;
    this.loose[this.looseCount++] = item;
  }

  /** Call after a round of changes. */
  settle(): void {
    const { size, itemBoxes, bounds } = this;
    // The square root evens what the list costs each query with what a new tree costs each change.
    if (this.looseCount <= 4 + Math.sqrt(size)) return;
    this.looseCount = 0;
    this.isLoose.fill(0);
    this.reset(size);
    clearBox(bounds, 0);
    for (let at = 0; at < size * 6; at += 6) {
      if (hasSize(itemBoxes, at)) growBox(bounds, 0, itemBoxes, at);
    }
  }

  writePoints(from: number, to: number, out: Float64Array): void {
    const { order, itemBoxes } = this;
    for (let place = from; place < to; place++) {
      writeBoxPoints(itemBoxes, order[place] * 6, out, (place - from) * 9);
    }
  }
}

/** Leads a probe through the items of an index. */
export class IndexWalk {
  private readonly walk = new TreeWalk();
  private nextLoose = 0;
  private place = 0;
  private leafEnd = 0;

  start(index: BoxIndex, matrix: Matrix4 | null, probe: Probe): void {
    this.walk.start(index, matrix, probe);
    this.nextLoose = this.place = this.leafEnd = 0;
  }

  /** The next item whose box the probe may touch, or −1. */
  next(index: BoxIndex, probe: Probe): number {
    for (;;) {
      while (this.place < this.leafEnd) {
        const item = index.order[this.place++];
        if (!index.isLoose[item] && this.touches(index, item, probe)) return item;
      }
      const leaf = this.walk.nextLeaf(index, probe);
      if (leaf < 0) break;
      this.place = index.links[leaf * 2];
      this.leafEnd = this.place + index.links[leaf * 2 + 1];
    }
    while (this.nextLoose < index.looseCount) {
      const item = index.loose[this.nextLoose++];
      if (this.touches(index, item, probe)) return item;
    }
    return -1;
  }

  private touches({ itemBoxes }: BoxIndex, item: number, probe: Probe): boolean {
    return hasSize(itemBoxes, item * 6) && this.walk.touches(itemBoxes, item * 6, probe);
  }
}
