import { Vector3, type Vector2Like } from 'three';
import type { Part } from '../core/state/part';
import type { Rail } from '../math/rail';
import type { CameraConfinerOptions } from '../parts/collision/camera-confiner';
import type { CameraZoneOptions } from '../parts/direction/zone';
import { COLORS } from './colors';
import type { Pen } from './pen';

const RAIL_STEPS = 256;

const samples = new WeakMap<Rail, Vector3[]>();
const from = new Vector3();
const to = new Vector3();

function sample(rail: Rail): Vector3[] {
  const points = Array.from({ length: RAIL_STEPS + 1 }, (_, step) =>
    rail.read((rail.length * step) / RAIL_STEPS, new Vector3())
  );
  samples.set(rail, points);
  return points;
}

/** The curve that a `<RailRig>` rides. */
export function drawRail(pen: Pen, rig: Part): void {
  const { rail } = rig.memory as { rail: Rail };
  const points = samples.get(rail) ?? sample(rail);
  pen.color = COLORS.rail;
  for (let i = 0; i < RAIL_STEPS; i++) pen.line(points[i], points[i + 1]);
}

/** A `<CameraZone>`, in another colour while the target is inside. */
export function drawZone(pen: Pen, zone: Part): void {
  pen.color = (zone.memory as { isOpen: boolean }).isOpen ? COLORS.occupied : COLORS.zone;
  drawShape(pen, zone.options as unknown as CameraZoneOptions);
}

/** A `<CameraConfiner>`. A polygon is drawn in its plane through the origin. */
export function drawConfiner(pen: Pen, confiner: Part): void {
  const state = confiner.options as unknown as CameraConfinerOptions;
  const { polygon, plane } = state;
  pen.color = COLORS.confiner;
  drawShape(pen, state);
  for (let i = 0; polygon && i <= polygon.length; i++) {
    const point = polygon[i % polygon.length];
    const x = Array.isArray(point) ? point[0] : (point as Vector2Like).x;
    const y = Array.isArray(point) ? point[1] : (point as Vector2Like).y;
    from.copy(to);
    if (plane === 'xy') to.set(x, y, 0);
    else to.set(x, 0, y);
    if (i > 0) pen.line(from, to);
  }
}

function drawShape(pen: Pen, { box, sphere }: Pick<CameraZoneOptions, 'box' | 'sphere'>): void {
  if (box) pen.box(box);
  if (sphere) pen.sphere(sphere);
}
