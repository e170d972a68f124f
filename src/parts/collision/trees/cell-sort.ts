// Sorts a node's items into the cells of a grid. The cells are numbered so that each half of a run
// of them is one half of that run's space, which makes the runs a tree.
import { clearBox, createBox, growBox, growBoxTo, hasSize } from '../../../math/flat-box';

export interface BoxedItems {
  readonly order: Uint32Array;
  /** Writes a flat box for each item at the places in `order` from `from` up to `to`. */
  writeBoxes(from: number, to: number, out: Float64Array): void;
}

const MAX_CELLS = 4096;
/** Boxes are asked for this many at a time, so that they are never all in memory. */
const BATCH = 256;
/** The grid is laid over this many of the items. Those outside it go to its outer cells. */
const SAMPLES = 64;

/** After a sort, a flat box for each cell. */
export const cellBoxes = /* @__PURE__ */ new Float64Array(MAX_CELLS * 6);
/** After a sort, how many items come before each cell, and before the end. */
export const cellStarts = /* @__PURE__ */ new Uint32Array(MAX_CELLS + 1);

const nextPlaces = /* @__PURE__ */ new Uint32Array(MAX_CELLS + 1);
const batch = /* @__PURE__ */ new Float64Array(BATCH * 6);
/** The space of the grid, doubled: an item is placed by the sum of its box's corners. */
const grid = /* @__PURE__ */ createBox();
const cellSize = /* @__PURE__ */ new Float64Array(3);
/** For each axis, how many slices it has, and what each slice adds to a cell's number. */
const slices = /* @__PURE__ */ new Uint16Array(3);
const sliceBits = /* @__PURE__ */ new Uint16Array(MAX_CELLS * 3);
let itemCells = /* @__PURE__ */ new Uint16Array(0);
let unsorted = /* @__PURE__ */ new Uint32Array(0);

/** Reorders `count` places from `start`, with items of no size last. Returns the number of cells. */
export function sortIntoCells(items: BoxedItems, start: number, count: number): number {
  let cells = 2;
  while (cells < MAX_CELLS && cells * 2 < count) cells *= 2;
  if (itemCells.length < count) {
    itemCells = new Uint16Array(count);
    unsorted = new Uint32Array(count);
  }
  layGrid(items, start, count, cells);
  for (let cell = 0; cell < cells; cell++) clearBox(cellBoxes, cell * 6);
  nextPlaces.fill(0, 0, cells + 1);
  for (let done = 0; done < count; done += BATCH) {
    const size = Math.min(BATCH, count - done);
    items.writeBoxes(start + done, start + done + size, batch);
    findCells(done, size, count, cells);
  }
  for (let cell = 0, total = 0; cell <= cells; cell++) {
    const size = nextPlaces[cell];
    nextPlaces[cell] = start + (cellStarts[cell] = total);
    total += size;
  }
  reorder(items.order, start, count);
  return cells;
}

function layGrid(items: BoxedItems, start: number, count: number, cells: number): void {
  clearBox(grid, 0);
  for (let i = 0; i < Math.min(count, SAMPLES); i++) {
    // Steps of the golden ratio do not fall in with the rows of a regular mesh.
    const place = start + (count > SAMPLES ? Math.floor(((i * 0.618034) % 1) * count) : i);
    items.writeBoxes(place, place + 1, batch);
    if (!hasSize(batch, 0)) continue;
    growBoxTo(grid, 0, batch[0] + batch[3], batch[1] + batch[4], batch[2] + batch[5]);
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
function findCells(done: number, size: number, count: number, cells: number): void {
  const found = itemCells;
  const hasSpread = hasSize(grid, 0);
  const lowX = grid[0];
  const lowY = grid[1];
  const lowZ = grid[2];
  const perX = 1 / cellSize[0];
  const perY = 1 / cellSize[1];
  const perZ = 1 / cellSize[2];
  const lastX = slices[0] - 1;
  const lastY = slices[1] - 1;
  const lastZ = slices[2] - 1;
  for (let i = 0, at = 0; i < size; i++, at += 6) {
    let cell = cells;
    if (hasSize(batch, at)) {
      // Items that share one centre can only be shared out in turn.
      cell = hasSpread
        ? sliceBits[toSlice((batch[at] + batch[at + 3] - lowX) * perX, lastX)] +
          sliceBits[toSlice((batch[at + 1] + batch[at + 4] - lowY) * perY, lastY) + MAX_CELLS] +
          sliceBits[toSlice((batch[at + 2] + batch[at + 5] - lowZ) * perZ, lastZ) + MAX_CELLS * 2]
        : Math.floor(((done + i) / count) * cells);
      growBox(cellBoxes, cell * 6, batch, at);
    }
    found[done + i] = cell;
    nextPlaces[cell]++;
  }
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
