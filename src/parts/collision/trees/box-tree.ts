import { clearBox, growBox } from '../../../math/flat-box';
import { cellBoxes, cellStarts, sortInSlices, sortIntoCells, type BoxedItems } from './cell-sort';

/** A node of more items than this is split when a query reaches it. */
const LEAF_SIZE = 6;
/** What a split costs besides its items, counted in items. */
const SPLIT_COST = 24;
/** Above this many items, even the first sort is done in slices. */
const LARGE = 30_000;
/** Room for what a tree's first queries need. */
const FIRST_NODES = 16_384;

const NO_BOXES = /* @__PURE__ */ new Float64Array(0);
const NO_NUMBERS = /* @__PURE__ */ new Uint32Array(0);

/**
 * A bounding volume hierarchy that is built as it is used. A split depends only on the items of
 * its node, so the tree comes out the same whichever queries and slices have built it.
 */
export abstract class BoxTree implements BoxedItems {
  /** The items are numbered from 0 up to this. */
  count = 0;
  /** The items' numbers, with those of each node together. */
  order = NO_NUMBERS;
  /** A flat box for each node. */
  boxes = NO_BOXES;
  /** Two a node: its first place in `order` and its count; or the first of its two children and 0. Both are 0 if it is empty. */
  links = NO_NUMBERS;
  private nodeCount = 0;
  /** No node before this one needs a split. */
  private builtCount = 0;
  /** The first sort of a large tree, while it is under way. */
  private sorting: Generator<number, number> | null = null;

  abstract writePoints(from: number, to: number, out: Float64Array): void;

  get isBuilt(): boolean {
    return this.count === 0 || (this.nodeCount > 0 && this.builtCount === this.nodeCount);
  }

  /** Whether `open` would be a long job. */
  get isSlowToOpen(): boolean {
    return this.nodeCount === 0 && this.count > LARGE;
  }

  private get expectedNodes(): number {
    return 1 + Math.floor(this.count * 0.6);
  }

  /** Starts again. It costs nothing until the next `open`. */
  reset(count: number): void {
    this.count = count;
    this.nodeCount = this.builtCount = 0;
    this.sorting = null;
  }

  /** Makes the root, node 0, if it is not there yet. Returns the work done, in items. */
  open(): number {
    const { count } = this;
    if (this.nodeCount > 0) return 0;
    if (this.order.length < count) this.order = new Uint32Array(count);
    if (this.sorting) this.continueSort(Infinity);
    else this.plant(this.sortAll());
    return count + SPLIT_COST;
  }

  /** Returns what is left of `budget`. */
  private continueSort(budget: number): number {
    if (this.order.length < this.count) this.order = new Uint32Array(this.count);
    this.sorting ??= sortInSlices(this, this.count);
    while (this.sorting && budget > 0) {
      const { done, value } = this.sorting.next();
      if (done) this.plant(value);
      else budget -= value;
    }
    return budget;
  }

  /** Makes the root from the cells of the sort that has just ended. */
  private plant(cells: number): void {
    this.sorting = null;
    this.reserve(Math.min(FIRST_NODES, this.expectedNodes));
    this.nodeCount = 1;
    this.link(0, 0, 0, cells);
  }

  /** Fills `order` with all the items, sorted into cells. Returns the number of cells. */
  protected sortAll(): number {
    const { order, count } = this;
    for (let i = 0; i < count; i++) order[i] = i;
    return sortIntoCells(this, 0, count);
  }

  needsSplit(node: number): boolean {
    return this.links[node * 2 + 1] > LEAF_SIZE;
  }

  /** Puts up to twelve levels under a node, in one pass over its items. Returns the work done. */
  split(node: number): number {
    const start = this.links[node * 2];
    const count = this.links[node * 2 + 1];
    const cells = sortIntoCells(this, start, count);
    this.link(node, start, 0, cells);
    return count + SPLIT_COST;
  }

  /** Splits what no query has needed yet, until `budget` items are spent. Returns what is left. */
  build(budget: number): number {
    if (this.isBuilt) return budget;
    budget = this.isSlowToOpen ? this.continueSort(budget) : budget - this.open();
    if (this.nodeCount === 0) return budget;
    // Room for the whole tree, so that a large one is not copied as it grows.
    this.reserve(this.expectedNodes);
    while (this.builtCount < this.nodeCount && budget > 0) {
      if (this.needsSplit(this.builtCount)) budget -= this.split(this.builtCount);
      this.builtCount++;
    }
    return budget;
  }

  /** Makes `node` the root of the cells from `low` up to `high`. */
  private link(node: number, start: number, low: number, high: number): void {
    const count = cellStarts[high] - cellStarts[low];
    clearBox(this.boxes, node * 6);
    if (count <= LEAF_SIZE || high - low === 1) {
      for (let cell = low; cell < high; cell++) growBox(this.boxes, node * 6, cellBoxes, cell * 6);
      this.links[node * 2] = count > 0 ? start + cellStarts[low] : 0;
      this.links[node * 2 + 1] = count;
      return;
    }
    const middle = (low + high) >> 1;
    if (cellStarts[middle] === cellStarts[low]) return this.link(node, start, middle, high);
    if (cellStarts[middle] === cellStarts[high]) return this.link(node, start, low, middle);

    const child = this.nodeCount;
    this.reserve((this.nodeCount += 2));
    this.link(child, start, low, middle);
    this.link(child + 1, start, middle, high);
    growBox(this.boxes, node * 6, this.boxes, child * 6);
    growBox(this.boxes, node * 6, this.boxes, child * 6 + 6);
    this.links[node * 2] = child;
    this.links[node * 2 + 1] = 0;
  }

  private reserve(nodes: number): void {
    const { boxes, links } = this;
    if (nodes * 2 <= links.length) return;
    const room = Math.max(nodes, Math.ceil(links.length * 0.75));
    (this.boxes = new Float64Array(room * 6)).set(boxes);
    (this.links = new Uint32Array(room * 2)).set(links);
  }
}
