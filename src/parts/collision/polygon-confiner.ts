import { Box2, Vector2, type Vector2Like } from 'three';
import { PolygonFit } from '../../math/polygon-fit';
import { findRoute } from '../../math/polygon-route';

/** How a camera sees a plane. With no size, it is the camera's own place in that plane. */
export class Footprint {
  /** The point of the plane in the middle of the view. */
  readonly center = new Vector2();
  /** Half the view's width and height, in world units. */
  readonly half = new Vector2();
  /** One unit across the screen, and one up it, as steps in the plane. */
  readonly right = new Vector2(1, 0);
  readonly up = new Vector2(0, 1);

  toScreen(point: Vector2Like, out: Vector2): Vector2 {
    const { right, up } = this;
    const { x, y } = point;
    const area = right.cross(up);
    return out.set((x * up.y - y * up.x) / area, (y * right.x - x * right.y) / area);
  }

  toPlane(point: Vector2Like, out: Vector2): Vector2 {
    const { x, y } = point;
    return out.copy(this.right).multiplyScalar(x).addScaledVector(this.up, y);
  }
}

const bounds = new Box2();
const wanted = new Vector2();
const goal = new Vector2();
const at = new Vector2();
const inside = new Vector2();
const spare = new Vector2();

/**
 * Keeps a view in a concave polygon. It works in the screen's axes, where the view is upright.
 * The nearest allowed place leaps when the camera passes a notch, so the camera follows it by the
 * shortest way inside, at its own speed plus an eased share of what is left.
 */
export class PolygonConfiner {
  isSettling = false;
  private readonly fit: PolygonFit;
  private readonly lastWanted = new Vector2(NaN, NaN);
  private readonly lastPlace = new Vector2();
  private readonly lastCorner = new Vector2();
  private isInPassage = false;
  /** Rises from 0 to 1 during a glide, so that it starts gently. */
  private easeIn = 0;

  constructor(readonly points: readonly Vector2Like[]) {
    this.fit = new PolygonFit(points.map(() => new Vector2()));
  }

  reset(): void {
    this.lastWanted.x = NaN;
    this.isInPassage = false;
  }

  /** Goes on with the glide of `former`, whose polygon this is once `move` has been applied. */
  takeOver(former: PolygonConfiner, move: (point: Vector2) => Vector2): void {
    move(this.lastWanted.copy(former.lastWanted));
    move(this.lastPlace.copy(former.lastPlace));
    this.lastCorner.copy(former.lastCorner);
    this.isInPassage = former.isInPassage;
    this.easeIn = former.easeIn;
  }

  /** Moves `view.center`. */
  confine(view: Footprint, halfLife: number, dt: number): void {
    const { fit, points } = this;
    bounds.makeEmpty();
    for (let i = 0; i < points.length; i++) {
      bounds.expandByPoint(view.toScreen(points[i], fit.points[i]));
    }
    fit.slack = (bounds.max.x - bounds.min.x + bounds.max.y - bounds.min.y) * 1e-9;
    view.toScreen(view.center, wanted);
    this.findGoal(view);
    this.glide(view, halfLife, dt);
    this.lastWanted.copy(view.center);
    this.lastPlace.copy(view.center.add(view.toPlane(at.sub(wanted), at)));
  }

  private setSize(half: Vector2 | null): void {
    const { fit } = this;
    fit.half.x = Math.max(half ? half.x : 0, fit.slack * 2);
    fit.half.y = Math.max(half ? half.y : 0, fit.slack * 2);
  }

  private findGoal(view: Footprint): void {
    const { fit } = this;
    const { half } = view;
    const { min, max } = bounds;
    this.setSize(null);
    fit.moveInside(inside.copy(wanted));
    goal.copy(inside);
    if (half.x === 0) return;

    this.setSize(half);
    goal.copy(wanted);
    if (2 * half.x > max.x - min.x || 2 * half.y > max.y - min.y) {
      keepInBox(goal, bounds, half);
      return;
    }
    const fits = fit.moveInside(goal);
    const margin = fit.slack * 4;
    const isOnScreen =
      Math.abs(inside.x - goal.x) <= half.x + margin &&
      Math.abs(inside.y - goal.y) <= half.y + margin;
    if (fits && isOnScreen) this.isInPassage = false;
    else {
      // A sharp corner stays off screen. A passage leads somewhere, so the view goes along it.
      const isLow = this.keepBetweenEdges(true);
      const isNarrow = this.keepBetweenEdges(false);
      if (!fits || isLow || isNarrow) this.isInPassage = true;
      if (this.isInPassage) goal.copy(inside);
    }
  }

  /** Confines `inside` between the edges either side of it. True if they form a tight passage. */
  private keepBetweenEdges(upright: boolean): boolean {
    const { points, half } = this.fit;
    const along = upright ? inside.y : inside.x;
    const across = upright ? inside.x : inside.y;
    let low = -Infinity;
    let high = Infinity;
    let lowSlope = 0;
    let highSlope = 0;
    for (let i = 0, b = points[points.length - 1]; i < points.length; b = points[i++]) {
      const a = points[i];
      const from = (upright ? a.x : a.y) - across;
      const to = (upright ? b.x : b.y) - across;
      if (from > 0 === to > 0) continue;
      const slope = (upright ? b.y - a.y : b.x - a.x) / (to - from);
      const cut = (upright ? a.y : a.x) - from * slope;
      if (cut <= along && cut > low) {
        low = cut;
        lowSlope = slope;
      } else if (cut > along && cut < high) {
        high = cut;
        highSlope = slope;
      }
    }
    if (high - low === Infinity) return false;
    const reach = upright ? half.y : half.x;
    const room = Math.min(reach, (high - low) / 2);
    const place = Math.min(high - room, Math.max(low + room, along));
    if (upright) inside.y = place;
    else inside.x = place;
    const needed = reach + Math.abs((lowSlope + highSlope) / 2) * (upright ? half.x : half.y);
    const isParallel = Math.abs(Math.atan(lowSlope) - Math.atan(highSlope)) < 0.2;
    return isParallel && high - low < 2 * needed;
  }

  /** Leaves the camera's place for this frame in `at`. */
  private glide(view: Footprint, halfLife: number, dt: number): void {
    const { fit, lastCorner } = this;
    view.toScreen(this.lastPlace, at);
    view.toScreen(this.lastWanted, spare).sub(wanted);
    // How far it may go in this frame: as far as the unconfined camera did, to begin with.
    let budget = spare.length();

    // A zoom or a turn can push the view over an edge, and it is moved back at once. In a sharp
    // corner that move is several times the growth.
    view.toScreen(lastCorner, spare).sub(view.half);
    const growth = 8 * spare.length();
    view.toPlane(view.half, lastCorner);
    if (growth > fit.slack && budget >= 0) {
      fit.moveInside(spare.copy(at));
      if (spare.distanceTo(at) < growth) at.copy(spare);
      budget += growth / 4;
    }

    let left = goal.distanceTo(at);
    this.isSettling = left > budget + fit.slack * 1e4 && halfLife > 0;
    if (!this.isSettling) {
      this.easeIn = 0;
      at.copy(goal);
      return;
    }

    let route = findRoute(fit, at, goal);
    if (!route && view.half.x > 0) {
      this.setSize(null);
      route = findRoute(fit, at, goal);
    }
    if (route) left = route.remaining;
    const halvings = dt / halfLife;
    const easeIn = this.easeIn;
    this.easeIn = 1 - (1 - easeIn) * 2 ** -halvings;
    budget += (left - budget) * (1 - 2 ** ((this.easeIn - easeIn) / Math.LN2 - halvings));
    left -= budget;
    while (route?.next && route.next.remaining > left) at.copy((route = route.next));
    const toward = route?.next ?? goal;
    const share =
      budget <= 0
        ? 0
        : route?.next
          ? (route.remaining - left) / (route.remaining - route.next.remaining)
          : budget / (left + budget);
    at.lerp(toward, share);
  }
}

/** Keeps `point` at least `half` inside a box, or in the middle where the box is too small. */
export function keepInBox(point: Vector2, { min, max }: Box2, half: Vector2): void {
  const x = Math.min(half.x, (max.x - min.x) / 2);
  const y = Math.min(half.y, (max.y - min.y) / 2);
  point.x = Math.min(max.x - x, Math.max(min.x + x, point.x));
  point.y = Math.min(max.y - y, Math.max(min.y + y, point.y));
}
