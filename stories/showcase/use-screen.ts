import { useCallback, useSyncExternalStore } from 'react';

function useMedia(query: string) {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const list = matchMedia(query);
      list.addEventListener('change', onChange);
      return () => list.removeEventListener('change', onChange);
    },
    [query]
  );
  return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}

/** Whether a game is played with fingers, and on a screen that is taller than it is wide. */
export const useScreen = () => ({
  isTouch: useMedia('(pointer: coarse)'),
  isTall: useMedia('(orientation: portrait)'),
});
