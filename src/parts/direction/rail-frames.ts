// Which way is up along a rail. It depends on the place alone, so scrubbing gives the same picture.
import { MathUtils, Quaternion, Vector3 } from 'three';
import type { Rail } from '../../math/rail';

const SAMPLES = 2048;
/** The sine of 75°. Steeper than this, a level horizon would spin. */
const STEEP = 0.966;

const turn = /* @__PURE__ */ new Quaternion();
const carried = /* @__PURE__ */ new Vector3();
const level = /* @__PURE__ */ new Vector3();
const point = /* @__PURE__ */ new Vector3();

export interface RailFrames {
  readonly rail: Rail;
  /** The scene's up direction that `ups` are for; 0 until they have been worked out. */
  readonly up: Vector3;
  readonly tangents: readonly Vector3[];
  /** At each sample. It is exactly the scene's up, or its opposite, where the horizon is level. */
  readonly ups: readonly Vector3[];
}

/** Samples `first` to `last` are the level ones on either side of a steep stretch. */
interface Stretch {
  first: number;
  last: number;
  /** The rail comes out of it the other way up. */
  turnsOver: boolean;
}

/** Forward is taken over `span` world units each way. */
export function createRailFrames(rail: Rail, span: number): RailFrames {
  const tangents = Array.from({ length: SAMPLES + 1 }, (_, i) => {
    const along = (rail.length * i) / SAMPLES;
    return rail
      .read(along + span, new Vector3())
      .sub(rail.read(along - span, point))
      .normalize();
  });
  return { rail, up: new Vector3(), tangents, ups: tangents.map(() => new Vector3()) };
}

/** Writes the camera's up direction at `along` world units from the start. */
export function readRailUp(frames: RailFrames, along: number, up: Vector3, out: Vector3): Vector3 {
  const { rail, ups } = frames;
  if (!(rail.length > 0)) return out.copy(up);
  if (!frames.up.equals(up)) layOut(frames, frames.up.copy(up));
  const share = along / rail.length;
  const place =
    SAMPLES * (rail.isClosed ? share - Math.floor(share) : MathUtils.clamp(share, 0, 1));
  const i = Math.min(Math.floor(place), SAMPLES - 1);
  return out.lerpVectors(ups[i], ups[i + 1], place - i);
}

function layOut({ rail, tangents, ups }: RailFrames, up: Vector3): void {
  // A closed rail is gone round once from where it is upright, so samples run past the end.
  const index = (i: number): number => (rail.isClosed ? i % SAMPLES : i);
  const tangentAt = (i: number): Vector3 => tangents[index(i)];
  const isSteep = (i: number): boolean => Math.abs(tangentAt(i).dot(up)) > STEEP;
  const levelAt = (i: number, sign: number, out: Vector3): Vector3 =>
    out.copy(up).projectOnPlane(tangentAt(i)).setLength(sign);
  /** Carries `carried` from one sample to another by the least turn. */
  const carry = (from: number, to: number, visit?: (i: number) => void): void => {
    for (let i = from, step = Math.sign(to - from); i !== to; i += step) {
      carried.applyQuaternion(turn.setFromUnitVectors(tangentAt(i), tangentAt(i + step)));
      visit?.(i + step);
    }
  };
  const keep = (i: number): Vector3 => ups[index(i)].copy(carried);

  for (const sample of ups) sample.copy(up);
  const start = findUpright(rail, up, isSteep);
  if (start < 0) return;
  const end = rail.isClosed ? start + SAMPLES : SAMPLES;
  const stretches: Stretch[] = [];
  let lastLevel = start;
  for (let i = start + 1; i <= end; i++) {
    if (isSteep(i)) continue;
    if (i > lastLevel + 1) {
      levelAt(lastLevel, 1, carried);
      carry(lastLevel, i);
      stretches.push({
        first: lastLevel,
        last: i,
        turnsOver: carried.dot(levelAt(i, 1, level)) < 0,
      });
    }
    lastLevel = i;
  }
  // With nothing further on to turn it back, the camera rights itself as it goes through.
  const overs = stretches.filter(({ turnsOver }) => turnsOver);
  const endsInDive = lastLevel < end;
  if (overs.length % 2 === 1 && !endsInDive) overs.at(-1)!.turnsOver = false;

  let sign = 1;
  for (const { first, last, turnsOver } of stretches) {
    const before = sign;
    if (turnsOver) sign = -sign;
    levelAt(first, before, carried);
    carry(first, last);
    levelAt(last, sign, level);
    const roll = Math.atan2(
      point.crossVectors(carried, level).dot(tangentAt(last)),
      carried.dot(level)
    );
    levelAt(first, before, carried);
    carry(first, last, (i) => {
      keep(i).applyAxisAngle(tangentAt(i), roll * MathUtils.smoothstep(i, first, last));
    });
    for (let i = last; i < end + Number(!rail.isClosed); i++)
      ups[index(i)].copy(up).multiplyScalar(sign);
  }
  if (rail.isClosed) return void ups[SAMPLES].copy(ups[0]);
  levelAt(lastLevel, sign, carried);
  carry(lastLevel, end, keep);
  levelAt(start, 1, carried);
  carry(start, 0, keep);
}

/** The first sample that is not steep, or −1. A closed rail that starts steep is upright where it is lowest. */
function findUpright(rail: Rail, up: Vector3, isSteep: (i: number) => boolean): number {
  let [best, lowest] = [-1, Infinity];
  for (let i = 0; i < SAMPLES; i++) {
    if (isSteep(i)) continue;
    if (i === 0 || !rail.isClosed) return i;
    const height = rail.read((rail.length * i) / SAMPLES, point).dot(up);
    if (height < lowest) [best, lowest] = [i, height];
  }
  return best;
}
