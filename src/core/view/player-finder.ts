import type { Entity, Trait } from 'koota';
import type { View } from './view';

/** Finds the first entity with the view's `player` and `transform` traits, with no query in a frame. */
export class PlayerFinder {
  private entity: Entity | undefined;
  private isStale = true;
  private tag: Trait | null = null;
  private transform: Trait | null = null;
  private stops: (() => void)[] = [];

  constructor(private readonly view: View) {}

  find(): Entity | undefined {
    const { player, transform } = this.view.options;
    if (player !== this.tag || transform !== this.transform) this.watch(player, transform);
    if (this.isStale) {
      this.isStale = false;
      const { world } = this.view.runtime;
      const kept = this.entity;
      // The player stays the player while others come and go.
      if (kept === undefined || !world.has(kept) || !kept.has(player) || !kept.has(transform)) {
        this.entity = world.queryFirst(player, transform);
      }
    }
    return this.entity;
  }

  dispose(): void {
    for (const stop of this.stops) stop();
  }

  private watch(tag: Trait, transform: Trait): void {
    const { world } = this.view.runtime;
    const review = (): void => {
      this.isStale = true;
      this.view.wake();
    };
    this.dispose();
    this.tag = tag;
    this.transform = transform;
    this.isStale = true;
    this.stops = [
      world.onQueryAdd([tag, transform], review),
      world.onQueryRemove([tag, transform], review),
    ];
  }
}
