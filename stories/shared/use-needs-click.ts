import { useEffect, useState, type RefObject } from 'react';

/** Keys reach a story only while its frame has the focus, or its canvas, if that can take it. */
function getsKeys(stage: HTMLElement) {
  const canvas = stage.querySelector('canvas[tabindex]');
  return document.hasFocus() && (!canvas || canvas === document.activeElement);
}

/** Not on a docs page, whose arrows scroll, nor from someone who works Storybook by keys or types in it. */
function mayTakeFocus(stage: HTMLElement) {
  const outside = window.frameElement?.ownerDocument.activeElement;
  return !stage.closest('.sbdocs') && !outside?.matches(':focus-visible, input, select');
}

/** Takes the focus for a story that is played with keys, and tells if it needs a click to get them. */
export function useNeedsClick(stage: RefObject<HTMLElement>, usesKeys: boolean) {
  const [needsClick, setNeedsClick] = useState(false);
  useEffect(() => {
    if (!usesKeys || matchMedia('(hover: none)').matches) return;
    if (mayTakeFocus(stage.current)) window.focus();
    // No event says that a canvas has become focusable.
    const timer = setInterval(() => setNeedsClick(!getsKeys(stage.current)), 250);
    return () => clearInterval(timer);
  }, [stage, usesKeys]);
  return usesKeys && needsClick;
}
