import { Box3, Triangle, Vector2, Vector3, type Box2 } from 'three';
import { seeded } from './shapes';

/** A concave polygon round the origin, from 3 to 10 out. */
export function seededStar(seed: number) {
  const random = seeded(seed);
  const count = Math.floor(random(5, 14));
  const points = Array.from({ length: count }, (_, i) =>
    new Vector2(random(3, 10), 0).rotateAround(
      new Vector2(),
      ((i + random(0, 0.6)) / count) * 2 * Math.PI
    )
  );
  return { points: seed % 2 ? points : points.reverse(), random };
}

/** The outline winds round the box's centre, and by three.js no edge, as a fence, meets the box. */
export function isInPolygon(points: Vector2[], { min, max }: Box2) {
  const centre = min.clone().lerp(max, 0.5);
  const box = new Box3(new Vector3(min.x, min.y, -1), new Vector3(max.x, max.y, 1));
  let winding = 0;
  for (const [i, a] of points.entries()) {
    const b = points[(i + 1) % points.length];
    const fence = new Triangle(
      new Vector3(a.x, a.y, 0),
      new Vector3(b.x, b.y, 0),
      new Vector3(b.x, b.y, 1)
    );
    if (box.intersectsTriangle(fence)) return false;
    const [from, to] = [a.clone().sub(centre), b.clone().sub(centre)];
    winding += Math.atan2(from.cross(to), from.dot(to));
  }
  return Math.abs(winding) > Math.PI;
}
