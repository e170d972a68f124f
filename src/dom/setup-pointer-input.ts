import type { World } from 'koota';
import { getRuntime } from '../core/bind/get-runtime';
import { PageInput } from './page-input';

const setups = new WeakMap<World, { users: number; page: PageInput }>();

/**
 * Listens to the page and fills the world's `PointerInput` and `Keyboard`. Calls are counted, so
 * a world has one set of listeners. Returns the function that stops this call's use of them.
 * With no DOM it does nothing.
 */
export function setupPointerInput(world: World): () => void {
  const runtime = getRuntime(world);
  if (typeof document === 'undefined') return () => {};
  const setup = setups.get(world) ?? { users: 0, page: new PageInput(runtime) };
  setups.set(world, setup);
  setup.users++;
  // `world.reset()` ends a runtime, and the listeners go on with the next.
  runtime.onEnd = () => setup.page.dispose();
  runtime.onRestart = (next) => {
    if (setup.users > 0) setup.page = new PageInput(next);
  };

  let isStopped = false;
  return () => {
    if (isStopped) return;
    isStopped = true;
    if (--setup.users > 0) return;
    setups.delete(world);
    setup.page.dispose();
  };
}
