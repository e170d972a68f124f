import { Box3, Vector3, type BufferAttribute, type BufferGeometry, type Mesh } from 'three';

/** The part of a geometry that is drawn, in its object's own axes. */
export interface DrawnShape {
  geometry: BufferGeometry;
  /** The start and end of each drawn run of the index, or of the vertices if there is none. */
  ranges: number[][];
  /** The mesh whose morphs or bones move the vertices, if any do. */
  poser?: Mesh;
  /** Its box, once known. Given from the start if only a shader knows where the vertices are. */
  box?: Box3;
}

const vertex = new Vector3();

/** Boxes of rigid geometry, by range. three.js's own belong to the app, and may be stale. */
const measured = new WeakMap<BufferGeometry, { stamp: unknown[]; boxes: Map<string, Box3> }>();

/** A wide line, such as `Line2`, is one quad that is drawn between each pair of ends. */
function placesOf({ attributes }: BufferGeometry): BufferAttribute[] {
  const { position, instanceStart, instanceEnd } = attributes as Record<string, BufferAttribute>;
  return instanceStart && instanceEnd ? [instanceStart, instanceEnd] : [position];
}

/** Which of `count` vertices a run of an index names. */
function markUsed(index: ArrayLike<number>, start: number, end: number, count: number): Uint8Array {
  const isUsed = new Uint8Array(count);
  for (let i = start; i < end; i++) isUsed[index[i]] = 1;
  return isUsed;
}

/** Calls `visit` with each drawn vertex, as it is posed now, at least once. The vector is reused. */
export function forEachVertex(
  { geometry, ranges, poser }: DrawnShape,
  visit: (vertex: Vector3) => void
): void {
  const places = placesOf(geometry);
  const index = places.length > 1 ? null : geometry.index;
  for (const place of places) {
    for (const [start, limit] of ranges) {
      const end = Math.min(limit, (index ?? place).count);
      // Faces share vertices, so a long run is cheaper to go through by vertex than by index.
      const isUsed =
        index && end - start > place.count ? markUsed(index.array, start, end, place.count) : null;
      const last = isUsed ? place.count : end;
      for (let at = isUsed ? 0 : start; at < last; at++) {
        const i = index && !isUsed ? index.array[at] : at;
        if (i >= place.count || (isUsed && !isUsed[i])) continue;
        if (poser) poser.getVertexPosition(i, vertex);
        else vertex.set(place.getX(i), place.getY(i), place.itemSize > 2 ? place.getZ(i) : 0);
        visit(vertex);
      }
    }
  }
}

/** The boxes that are known of a geometry as it is now. */
function knownBoxes(geometry: BufferGeometry): Map<string, Box3> {
  const stamp = [geometry.index, ...placesOf(geometry)].flatMap((attribute) => [
    attribute,
    attribute?.count,
    attribute?.version ?? (attribute as { data?: BufferAttribute } | null)?.data?.version,
  ]);
  let known = measured.get(geometry);
  if (!known?.stamp.every((value, i) => value === stamp[i])) {
    measured.set(geometry, (known = { stamp, boxes: new Map() }));
  }
  return known.boxes;
}

/** The box round a shape. Rigid geometry is read once, until it is changed. Read it only. */
export function boxOfShape(shape: DrawnShape): Box3 {
  if (shape.box) return shape.box;
  const boxes = shape.poser ? null : knownBoxes(shape.geometry);
  const key = shape.ranges.join();
  const box = boxes?.get(key) ?? new Box3();
  if (box.isEmpty()) forEachVertex(shape, (point) => box.expandByPoint(point));
  boxes?.set(key, box);
  return (shape.box = box);
}
