// Sorts a node's items into the cells of a grid. The cells are numbered so that each half of a run
// of them is one half of that run's space, which makes the runs a tree.
import { clearBox, createBox, growBoxTo, hasSize } from '../../../math/flat-box';

export interface BoxedItems {
  readonly order: Uint32Array;
  /** For each item at the places in `order` from `from` up to `to`, writes three points that span its box. */
  writePoints(from: number, to: number, out: Float64Array): void;
}

const MAX_CELLS = 4096;
/** Items are asked for this many at a time, so that their points are never all in memory. */
const BATCH = 256;
const SLICE = BATCH * 64;
/** The grid is laid over this many of the items. Those outside it go to its outer cells. */
const SAMPLES = 32;

/** After a sort, a flat box for each cell. */
export const cellBoxes = /* @__PURE__ */ new Float64Array(MAX_CELLS * 6);
/** After a sort, how many items come before each cell, and before the end. */
export const cellStarts = /* @__PURE__ */ new Uint32Array(MAX_CELLS + 1);

/** During a sort, each cell's count, and then where its next item goes. One more is for those left out. */
const nextPlaces = /* @__PURE__ */ new Uint32Array(MAX_CELLS + 1);
const batch = /* @__PURE__ */ new Float64Array(BATCH * 9);
/** The space of the grid, tripled: an item is placed by the sum of its points. */
const grid = /* @__PURE__ */ createBox();
const cellSize = /* @__PURE__ */ new Float64Array(3);
/** For each axis, how many slices it has, and what each slice adds to a cell's number. */
const slices = /* @__PURE__ */ new Uint16Array(3);
const sliceBits = /* @__PURE__ */ new Uint16Array(MAX_CELLS * 3);
let itemCells = /* @__PURE__ */ new Uint16Array(0);
let unsorted = /* @__PURE__ */ new Uint32Array(0);

/** Reorders `count` places from `start`, with items that are not finite last. Returns the number of cells. */
export function sortIntoCells(items: BoxedItems, start: number, count: number): number {
  if (itemCells.length < count) {
    itemCells = new Uint16Array(count);
    unsorted = new Uint32Array(count);
  }
  const cells = beginSort(items, start, count);
  for (let done = 0; done < count; done += BATCH) {
    const size = Math.min(BATCH, count - done);
    items.writePoints(start + done, start + done + size, batch);
    findCells(itemCells, done, size, count, cells);
  }
  sumCells(start, cells);
  reorder(items.order, start, count);
  return cells;
}

/** `sortIntoCells` on all the items, which yields the work that it has done after each slice. */
export function* sortInSlices(items: BoxedItems, count: number): Generator<number, number> {
  const { order } = items;
  for (let i = 0; i < count; i++) order[i] = i;
  const cells = beginSort(items, 0, count);
  const found = new Uint16Array(count);
  // Other sorts use these while this one waits.
  const shared = [cellBoxes, cellStarts, nextPlaces, grid, cellSize, slices, sliceBits];
  const kept = shared.map((array) => array.slice());
  function* pause(): Generator<number, void> {
    kept.forEach((copy, i) => copy.set(shared[i]));
    yield SLICE;
    shared.forEach((array, i) => array.set(kept[i]));
  }
  for (let done = 0; done < count; done += BATCH) {
    if (done % SLICE === 0) yield* pause();
    const size = Math.min(BATCH, count - done);
    items.writePoints(done, done + size, batch);
    findCells(found, done, size, count, cells);
  }
  sumCells(0, cells);
  for (let done = 0; done < count; done += SLICE * 8) {
    yield* pause();
    placeItems(order, found, done, Math.min(count, done + SLICE * 8));
  }
  return cells;
}

function placeItems(order: Uint32Array, found: Uint16Array, from: number, to: number): void {
  for (let item = from; item < to; item++) order[nextPlaces[found[item]]++] = item;
}

/** Lays an empty grid over some items. Returns its number of cells. */
function beginSort(items: BoxedItems, start: number, count: number): number {
  let cells = 2;
  while (cells < MAX_CELLS && cells * 2 < count) cells *= 2;
  layGrid(items, start, count, cells);
  for (let cell = 0; cell < cells; cell++) clearBox(cellBoxes, cell * 6);
  nextPlaces.fill(0, 0, cells + 1);
  return cells;
}

/** Turns the counts in `nextPlaces` into places, and fills `cellStarts`. */
function sumCells(start: number, cells: number): void {
  for (let cell = 0, total = 0; cell <= cells; cell++) {
    const size = nextPlaces[cell];
    nextPlaces[cell] = start + (cellStarts[cell] = total);
    total += size;
  }
}

/** The cell of a place, given tripled. */
function cellAt(x: number, y: number, z: number): number {
  return (
    sliceBits[toSlice((x - grid[0]) / cellSize[0], slices[0] - 1)] +
    sliceBits[toSlice((y - grid[1]) / cellSize[1], slices[1] - 1) + MAX_CELLS] +
    sliceBits[toSlice((z - grid[2]) / cellSize[2], slices[2] - 1) + MAX_CELLS * 2]
  );
}

/** Spreads samples by the golden ratio, which does not fall in with the rows of a regular mesh. */
function samplePlace(sample: number, count: number): number {
  const turns = sample * 0.618034;
  return Math.floor((turns - Math.floor(turns)) * count);
}

/** Writes a flat box as an item's points: its two ends and its middle, which is NaN if it is empty. */
export function writeBoxPoints(
  boxes: Float64Array,
  from: number,
  out: Float64Array,
  at: number
): void {
  for (let k = 0; k < 3; k++) {
    out[at + k] = boxes[from + k];
    out[at + k + 3] = boxes[from + k + 3];
    out[at + k + 6] = (boxes[from + k] + boxes[from + k + 3]) / 2;
  }
}

function layGrid(items: BoxedItems, start: number, count: number, cells: number): void {
  clearBox(grid, 0);
  for (let i = 0; i < Math.min(count, SAMPLES); i++) {
    const place = start + (count > SAMPLES ? samplePlace(i, count) : i);
    items.writePoints(place, place + 1, batch);
    const x = batch[0] + batch[3] + batch[6];
    growBoxTo(grid, 0, x, batch[1] + batch[4] + batch[7], batch[2] + batch[5] + batch[8]);
  }
  for (let axis = 0; axis < 3; axis++) {
    cellSize[axis] = grid[axis + 3] - grid[axis];
    slices[axis] = 1;
    sliceBits[axis * MAX_CELLS] = 0;
  }
  // Each bit of a cell's number, from the highest, halves the cells' longest side.
  for (let bit = cells >> 1; bit > 0; bit >>= 1) {
    let axis = cellSize[1] > cellSize[0] ? 1 : 0;
    if (cellSize[2] > cellSize[axis]) axis = 2;
    cellSize[axis] /= 2;
    const at = axis * MAX_CELLS;
    for (let slice = (slices[axis] *= 2) - 1; slice >= 0; slice--) {
      sliceBits[at + slice] = sliceBits[at + (slice >> 1)] + (slice & 1) * bit;
    }
  }
}

/** Finds the cell of each item in `batch`, and counts it in `nextPlaces`. */
function findCells(
  found: Uint16Array,
  done: number,
  size: number,
  count: number,
  cells: number
): void {
  const points = batch;
  const boxes = cellBoxes;
  const counts = nextPlaces;
  const hasSpread = hasSize(grid, 0);
  for (let i = 0, at = 0; i < size; i++, at += 9) {
    const x = points[at] + points[at + 3] + points[at + 6];
    const y = points[at + 1] + points[at + 4] + points[at + 7];
    const z = points[at + 2] + points[at + 5] + points[at + 8];
    let cell = cells;
    if (Math.abs(x + y + z) < Infinity) {
      // Items that share one centre can only be shared out in turn.
      cell = hasSpread ? cellAt(x, y, z) : Math.floor(((done + i) / count) * cells);
      growSide(boxes, cell * 6, points, at);
      growSide(boxes, cell * 6 + 1, points, at + 1);
      growSide(boxes, cell * 6 + 2, points, at + 2);
    }
    found[done + i] = cell;
    counts[cell]++;
  }
}

/** Grows a box along one axis, to hold an item's three points. */
function growSide(boxes: Float64Array, side: number, points: Float64Array, at: number): void {
  const a = points[at];
  const b = points[at + 3];
  const c = points[at + 6];
  const low = boxes[side];
  const high = boxes[side + 3];
  if (a < low || b < low || c < low) boxes[side] = Math.min(a, b, c);
  if (a > high || b > high || c > high) boxes[side + 3] = Math.max(a, b, c);
}

/** NaN, from an axis of no length, gives slice 0. */
function toSlice(place: number, last: number): number {
  return place >= last ? last : place > 0 ? place | 0 : 0;
}

function reorder(order: Uint32Array, start: number, count: number): void {
  const found = itemCells;
  const items = unsorted;
  for (let i = 0; i < count; i++) items[i] = order[start + i];
  for (let i = 0; i < count; i++) order[nextPlaces[found[i]]++] = items[i];
}
