import type { Entity } from 'koota';
import type { View } from '../state/view';
import { wake } from '../state/view-queries';

/** The first entity with the view's `player` and `transform` traits. It queries only after a change. */
export function findPlayer(view: View): Entity | undefined {
  const { world, playerWatch, player: kept } = view;
  const { player: tag, transform } = view.options;
  if (tag !== playerWatch?.tag || transform !== playerWatch.transform) watchPlayers(view);
  if (!view.isPlayerStale) return kept;
  view.isPlayerStale = false;
  // The player stays the player while others come and go.
  const isKept = kept !== undefined && world.has(kept) && kept.has(tag) && kept.has(transform);
  return (view.player = isKept ? kept : world.queryFirst(tag, transform));
}

function watchPlayers(view: View): void {
  const { world } = view;
  const { player: tag, transform } = view.options;
  const review = (): void => {
    view.isPlayerStale = true;
    wake(view);
  };
  view.playerWatch?.stop();
  view.isPlayerStale = true;
  if (!view.shot.isAlive) return;
  const stops = [
    world.onQueryAdd([tag, transform], review),
    world.onQueryRemove([tag, transform], review),
  ];
  view.playerWatch = { tag, transform, stop: () => stops.forEach((stop) => stop()) };
}
