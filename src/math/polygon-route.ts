import { Vector2 } from 'three';
import type { PolygonFit } from './polygon-fit';

/** A place where a route may bend, with the way on from it. */
export class Waypoint extends Vector2 {
  /** The length of the route from here to its end. */
  remaining = 0;
  next: Waypoint | null = null;
  isOpen = false;
}

const waypoints: Waypoint[] = [];

/**
 * The shortest way for the rectangle to slide between two places without leaving the polygon, as
 * a chain that is valid until the next call, or null. It is an A* search, from the end.
 */
export function findRoute(fit: PolygonFit, from: Vector2, to: Vector2): Waypoint | null {
  const { points, half } = fit;
  const limit = fit.isClear(from, to) ? 2 : 2 + points.length * 4;
  let count = 0;
  for (let i = 0; i < limit; i++) {
    const waypoint = (waypoints[count] ??= new Waypoint());
    if (i < 2) waypoint.copy(i ? to : from);
    else {
      const vertex = points[(i - 2) >> 2];
      waypoint.x = vertex.x + (i & 1 ? half.x : -half.x);
      waypoint.y = vertex.y + (i & 2 ? half.y : -half.y);
      if (!fit.fits(waypoint)) continue;
    }
    waypoint.remaining = i === 1 ? 0 : Infinity;
    waypoint.next = null;
    waypoint.isOpen = true;
    count++;
  }

  const start = waypoints[0];
  for (let at: Waypoint | null = waypoints[1]; at;) {
    if (at === start) return at;
    at.isOpen = false;
    let nearest: Waypoint | null = null;
    let least = Infinity;
    for (let i = 0; i < count; i++) {
      const other = waypoints[i];
      if (!other.isOpen) continue;
      const remaining = at.remaining + other.distanceTo(at);
      const ahead = other.distanceTo(from);
      const isShorter = remaining < other.remaining && remaining + ahead < start.remaining;
      if (isShorter && fit.isClear(other, at)) {
        other.remaining = remaining;
        other.next = at;
      }
      if (other.remaining + ahead >= least) continue;
      least = other.remaining + ahead;
      nearest = other;
    }
    at = nearest;
  }
  return null;
}
