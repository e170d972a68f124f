import { useEffect, useInsertionEffect, useLayoutEffect, useRef } from 'react';

export interface LifetimeProps {
  /** Makes what is missing and passes on the props. Runs after every render that is shown. */
  sync(): void;
  /** React has hidden the component. It works on, but gives way to any that takes its place. */
  hide(): void;
  /** Undoes it all. May run twice, and `sync` may follow. */
  release(): void;
}

/**
 * Like a layout effect, except that its cleanup does not run when Suspense hides the tree: a
 * model that starts to load must not send the camera back to its start.
 */
export function useLifetime(props: LifetimeProps): void {
  const latest = useRef(props);
  const isLeaving = useRef(false);
  const isShown = useRef(false);
  useInsertionEffect(() => {
    latest.current = props;
  });
  // Only a real unmount cleans up an insertion effect, and it does so before the layout effects.
  useInsertionEffect(() => {
    isLeaving.current = false;
    return () => {
      isLeaving.current = true;
    };
  }, []);
  useLayoutEffect(() => latest.current.sync());
  useLayoutEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
      if (isLeaving.current) latest.current.release();
      else latest.current.hide();
    };
  }, []);
  // StrictMode, a hidden Activity, a hot reload and an unmount while suspended come this way.
  useEffect(() => {
    if (isShown.current) latest.current.sync();
    return () => latest.current.release();
  }, []);
}

/** Mounted as a first child, it runs before its siblings' effects, which a parent's own would not. */
export function Lifetime(props: LifetimeProps): null {
  useLifetime(props);
  return null;
}
