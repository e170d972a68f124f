import { useEffect, useInsertionEffect, useLayoutEffect, useRef } from 'react';

export interface LifetimeProps {
  /** Makes what is missing and passes on the props. Runs after every render. */
  sync(): void;
  /** Undoes it all. May run twice. */
  release(): void;
}

/**
 * Like a layout effect, except that its cleanup does not run when Suspense hides the tree: a
 * model that starts to load must not send the camera back to its start.
 */
export function useLifetime(props: LifetimeProps): void {
  const latest = useRef(props);
  const isLeaving = useRef(false);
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
  useLayoutEffect(
    () => () => {
      if (isLeaving.current) latest.current.release();
    },
    []
  );
  // StrictMode, a hidden Activity, a hot reload and an unmount while suspended come this way.
  useEffect(() => {
    latest.current.sync();
    return () => latest.current.release();
  }, []);
}

/** Mounted as a first child, it runs before its siblings' effects, which a parent's own would not. */
export function Lifetime(props: LifetimeProps): null {
  useLifetime(props);
  return null;
}
