import type { Cue } from '../../contract/context';
import type { Shot } from '../pipeline/shot';

/** What decides whether a shot is live. */
export interface Rank {
  /** False: it is never live. A shot with a zone, or in a sequence, is active only through that. @default true */
  active: boolean;
  /** The active shot of highest priority is live; on a tie, the latest activated. @default 0 */
  priority: number;
}

interface Member {
  readonly rank: Rank;
  readonly gates: Map<object, boolean>;
  /** When it was last activated; 0 while it is not active. */
  stamp: number;
}

/** A view's shots, and which of them ranks highest. It is looked through only after a change. */
export class Roster {
  isDirty = true;
  /** How each shot is to be entered, if it goes live at the next choice. */
  readonly cues = new Map<Shot, Cue>();
  private readonly members = new Map<Shot, Member>();
  private clock = 0;

  get shots(): IterableIterator<Shot> {
    return this.members.keys();
  }

  add(shot: Shot, rank: Rank): void {
    this.members.set(shot, { rank, gates: new Map(), stamp: 0 });
    // Accessors notice a write to the live trait, so no frame has to poll every shot.
    for (const key of ['active', 'priority'] as const) {
      let value = rank[key];
      Object.defineProperty(rank, key, {
        configurable: true,
        enumerable: true,
        get: () => value,
        set: (next: typeof value) => {
          value = next;
          this.review(shot);
        },
      });
    }
    this.review(shot);
  }

  remove(shot: Shot): void {
    this.members.delete(shot);
    this.cues.delete(shot);
    this.isDirty = true;
    shot.view.wake();
  }

  setGate(shot: Shot, owner: object, isOpen: boolean | null, cue?: Cue): void {
    const gates = this.members.get(shot)?.gates;
    // A view's own shot has no gates, but it may be cued.
    if (cue) this.cues.set(shot, cue);
    this.isDirty ||= !!cue;
    if (!gates || (gates.get(owner) ?? null) === isOpen) return;
    if (isOpen === null) gates.delete(owner);
    else gates.set(owner, isOpen);
    this.review(shot);
  }

  /** The active shot of highest priority, or null. */
  best(): Shot | null {
    let best: Shot | null = null;
    let priority = -Infinity;
    let stamp = 0;
    for (const [shot, member] of this.members) {
      const own = member.rank.priority;
      if (member.stamp > 0 && (own > priority || (own === priority && member.stamp > stamp))) {
        best = shot;
        priority = own;
        stamp = member.stamp;
      }
    }
    return best;
  }

  private review(shot: Shot): void {
    const member = this.members.get(shot);
    if (!member) return;
    const { rank, gates } = member;
    const isActive = gates.size > 0 ? [...gates.values()].includes(true) : rank.active;
    member.stamp = isActive ? member.stamp || ++this.clock : 0;
    this.isDirty = true;
    shot.view.wake();
  }
}
