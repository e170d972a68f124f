import type { Entity, Trait } from 'koota';
import type { View } from './view';

/** Finds the first entity with the view's `player` and `transform` traits, with no query in a frame. */
export class PlayerFinder {
  /** Counts the changes that may have cost an entity its transform, or made another the player. */
  version = 0;
  /** Not first a number, or V8 would box the large ids of later worlds at each read. */
  private entity: Entity | undefined = undefined;
  private foundIn = 0;
  private tag: Trait | null = null;
  private transform: Trait | null = null;
  private stops: (() => void)[] = [];

  constructor(private readonly view: View) {}

  find(): Entity | undefined {
    if (this.watch().version !== this.foundIn) this.search();
    return this.entity;
  }

  /** Catches up with the view's options. */
  watch(): this {
    const { player, transform } = this.view.options;
    if (player !== this.tag || transform !== this.transform) this.subscribe(player, transform);
    return this;
  }

  dispose(): void {
    for (const stop of this.stops) stop();
  }

  private search(): void {
    const { entity: kept, view } = this;
    const { player, transform } = view.options;
    const { world } = view.runtime;
    this.foundIn = this.version;
    // The player stays the player while others come and go.
    if (kept === undefined || !world.has(kept) || !kept.has(player) || !kept.has(transform)) {
      this.entity = world.queryFirst(player, transform);
    }
  }

  private subscribe(tag: Trait, transform: Trait): void {
    const { world } = this.view.runtime;
    const review = (): void => {
      this.version++;
      this.view.wake();
    };
    this.dispose();
    this.tag = tag;
    this.transform = transform;
    this.version++;
    this.stops = [
      world.onQueryAdd([tag, transform], review),
      world.onQueryRemove([tag, transform], review),
      world.onRemove(transform, () => void this.version++),
    ];
  }
}
