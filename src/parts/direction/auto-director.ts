import { FUNCTION, NON_NEGATIVE, TEXT } from '../../contract/check';
import type { ShotContext } from '../../contract/context';
import { defineModifier } from '../../contract/define-part';
import { keepAwakeUnlessPaused } from '../../contract/game-time';
import type { OptionsTrait } from '../../contract/options-trait';
import { CameraShot } from '../../core/api';
import { loadRecord, saveRecord } from '../../math/saved-record';
import { COLLIDERS } from '../collision/collider-set';
import type { Colliders } from '../collision/scene/object-list';
import { qualityOf, SightBlockers } from './shot-quality';

/** The options of an `<AutoDirector>`. */
export interface AutoDirectorOptions {
  /** The names of the shots to choose among. Each is active only through the director. @default [] */
  shots: readonly string[];
  /** What can hide a subject: objects or refs, with their descendants. @default none */
  colliders: Colliders;
  /** Seconds that it keeps a choice, unless that loses its subject. @default 2 */
  hold: number;
  /**
   * Ranks a shot; the highest goes live. `quality` is 0 if its subject is hidden or out of frame, and
   * else from 0.5 at the edge to 1 in the middle. Default: any that sees, by priority.
   */
  score?: (name: string, quality: number) => number;
}

/** One of the named shots, as it was when last looked through. */
interface Candidate {
  readonly name: string;
  shot: ShotContext | undefined;
  quality: number;
  score: number;
  /** The view's time since which it has seen its subject at every look; Infinity if it did not. */
  seenSince: number;
}

interface Direction {
  candidates: Candidate[];
  chosen: Candidate | null;
  /** The view's time when that was chosen. */
  chosenAt: number;
  /** Where the round of looks has got to. */
  turn: number;
  readonly colliders: SightBlockers;
}

/** Seconds in which every shot is looked through, while none sees its subject. */
const SEARCH_SECONDS = 0.2;
/** While the live shot sees its subject there is no hurry: one other is looked through each frame. */
const LOOKS_AT_LEISURE = 1;
/** Seconds for which a shot must have seen its subject to replace one that still sees it. */
const STEADY_SECONDS = 0.3;

const priorityOf = ({ shot }: Candidate): number =>
  shot?.entity.get(CameraShot)?.priority ?? -Infinity;

function look(
  ctx: ShotContext,
  options: AutoDirectorOptions,
  { colliders }: Direction,
  candidate: Candidate
): void {
  const { name, shot } = candidate;
  const quality = (candidate.quality = shot ? qualityOf(shot, colliders) : 0);
  const score = shot ? (options.score?.(name, quality) ?? Math.ceil(quality)) : -Infinity;
  if (Number.isNaN(score)) ctx.warn('<AutoDirector> score gave NaN. Return a number.');
  candidate.score = Number.isNaN(score) ? -Infinity : score;
  candidate.seenSince = quality > 0 ? Math.min(candidate.seenSince, ctx.view.time) : Infinity;
}

/** Above 0 if `a` ranks higher. */
function compare(a: Candidate, b: Candidate): number {
  return a.score - b.score || priorityOf(a) - priorityOf(b) || 0;
}

function choose(ctx: ShotContext, direction: Direction, chosen: Candidate): void {
  if (chosen === direction.chosen) return;
  direction.chosen?.shot?.setGate(direction, false);
  chosen.shot?.setGate(direction, true);
  direction.chosen = chosen;
  direction.chosenAt = ctx.view.time;
  // Nobody is looked through during the hold, so what they have seen will be old news.
  for (const other of direction.candidates) other.seenSince = Infinity;
}

function direct(ctx: ShotContext, options: AutoDirectorOptions, direction: Direction): void {
  const { candidates, chosen } = direction;
  const { time } = ctx.view;
  const couldSee = !chosen?.shot || chosen.quality > 0;
  if (chosen) look(ctx, options, direction, chosen);
  const isLost = !chosen || chosen.quality === 0;
  const isFree = !chosen?.shot || time - direction.chosenAt >= options.hold - 1e-9;
  // An on-demand canvas must come to the end of a hold, even if nothing moves.
  if (time - direction.chosenAt < options.hold + STEADY_SECONDS) keepAwakeUnlessPaused(ctx);
  if (!isLost && !isFree) return;

  // In the frame that the subject is lost, all are looked through, so that it is never out of sight.
  const searched = couldSee
    ? candidates.length
    : Math.ceil((candidates.length * ctx.realDt) / SEARCH_SECONDS);
  let best: Candidate | null = null;
  for (let left = isLost ? searched : LOOKS_AT_LEISURE; left > 0; left--) {
    const other = candidates[(direction.turn = (direction.turn + 1) % candidates.length)];
    if (other === chosen || !other.shot) continue;
    look(ctx, options, direction, other);
    const sees = other.quality > 0;
    const isBetter = !chosen?.shot || compare(other, chosen) > 0;
    const isReady = isLost ? sees || isFree : !sees || time - other.seenSince >= STEADY_SECONDS;
    if (isBetter && !isReady) keepAwakeUnlessPaused(ctx);
    // While nobody sees the subject, only a `score` gives a reason to change.
    if (!isBetter || !isReady || (!sees && chosen?.shot && !options.score)) continue;
    if (!best || (compare(other, best) || other.quality - best.quality) > 0) best = other;
  }
  if (best) choose(ctx, direction, best);
}

/** Finds the shots that have mounted, and closes their gates. */
function findShots(ctx: ShotContext, direction: Direction): void {
  const { candidates } = direction;
  for (let i = 0; i < candidates.length; i++) {
    const candidate = candidates[i];
    if (candidate.shot?.isAlive) continue;
    candidate.shot = ctx.view.findShot(candidate.name);
    candidate.shot?.setGate(direction, candidate === direction.chosen);
    if (!candidate.shot && ctx.view.hasPose) {
      ctx.warn(`<AutoDirector> shots names "${candidate.name}", and the view has no such shot.`);
    }
  }
}

function listShots(direction: Direction, names: readonly string[]): void {
  const old = direction.candidates;
  direction.candidates = [...new Set(names)].map(
    (name) =>
      old.find((other) => other.name === name) ?? {
        name,
        shot: undefined,
        quality: 0,
        score: 0,
        seenSince: Infinity,
      }
  );
  for (const gone of old.filter(({ name }) => !names.includes(name))) {
    gone.shot?.setGate(direction, null);
    if (gone === direction.chosen) direction.chosen = null;
  }
}

/** Makes live whichever named shot sees its subject best. Add it to a view's entity. */
export const AutoDirectorState: OptionsTrait<AutoDirectorOptions> = /* @__PURE__ */ defineModifier<
  AutoDirectorOptions,
  Direction
>({
  id: 'auto-director',
  name: 'AutoDirector',
  defaults: () => ({ shots: [], colliders: undefined, hold: 2, score: undefined }),
  rules: {
    shots: [
      (value) => Array.isArray(value) && value.every(TEXT[0]),
      "Pass the shots' names, such as ['a', 'b'].",
    ],
    colliders: COLLIDERS,
    hold: NON_NEGATIVE,
    score: FUNCTION,
  },
  memory(ctx, { shots }) {
    const direction = {
      candidates: [],
      chosen: null,
      chosenAt: 0,
      turn: -1,
      colliders: new SightBlockers(ctx),
    };
    listShots(direction, shots);
    return direction;
  },
  changed(_ctx, { shots }, _options, direction): void {
    if (shots) listShots(direction, shots);
  },
  prepare(ctx, options, direction): void {
    findShots(ctx, direction);
    direction.colliders.refresh(options.colliders, undefined);
    if (direction.candidates.length > 0) direct(ctx, options, direction);
    direction.colliders.buildAhead(ctx);
  },
  save: (_ctx, _options, direction) => saveRecord(direction, 'shot', 'colliders'),
  load(_ctx, { shots }, direction, saved): void {
    loadRecord(saved);
    listShots(direction, shots);
    // A shot that has left the list since, and come back, has lost its gate.
    for (const candidate of direction.candidates) {
      if (candidate.shot?.isAlive)
        candidate.shot.setGate(direction, candidate === direction.chosen);
    }
  },
  dispose(_ctx, _options, direction): void {
    listShots(direction, []);
    direction.colliders.dispose();
  },
});
