import type { World } from 'koota';
import { warnOnce } from '../contract/warn-once';
import { getRuntime } from '../core/bind/get-runtime';
import { claimsOf } from '../core/input/claims';
import type { Runtime } from '../core/state/runtime';
import { HAS_ENV } from '../math/has-env';
import { PageInput } from './page-input';

const setups = new WeakMap<World, { users: number; page: PageInput }>();

/**
 * Listens to the page and fills the world's `PointerInput` and `Keyboard`. Calls are counted, so
 * a world has one set of listeners. Returns the function that stops this call's use of them.
 * With no DOM, as in a worker or React Native, it listens to nothing.
 */
export function setupPointerInput(world: World): () => void {
  const runtime = getRuntime(world);
  // A worker may have been given an empty object for a `document`.
  if (typeof document === 'undefined' || !document.documentElement?.nodeType) {
    if (HAS_ENV && process.env.NODE_ENV !== 'production') {
      runtime.onSync = () => warnOfNoPage(runtime);
      warnOfNoPage(runtime);
    }
    return () => {};
  }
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

function warnOfNoPage({ views, world }: Runtime): void {
  if (!views.some((view) => view.ref.canvas && claimsOf(view).drag)) return;
  warnOnce(
    world,
    'There is no page here, as in a worker or React Native, so the view hears no pointer or key. ' +
      'It still follows and moves. Write input to PointerInput, or pass enabled={false}.'
  );
}
