/** A canvas's name and role for screen readers, and the live region beside it. */
export interface Label {
  set(name: string): void;
  say(text: string): void;
  /** Gives the element back what it had. */
  remove(): void;
}

export function addLabel(element: HTMLElement): Label {
  const role = element.getAttribute('role');
  const ownName = element.getAttribute('aria-label');
  const { outlineOffset } = element.style;
  // It is there from the start: a region that arrives with its text is not read out.
  const region = element.ownerDocument.createElement('div');
  region.setAttribute('aria-live', 'polite');
  region.setAttribute('aria-atomic', 'true');
  region.style.cssText =
    'position:fixed;top:0;left:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap';
  // In any other role, a screen reader keeps the arrows for itself.
  element.setAttribute('role', role ?? 'application');
  // R3F clips the canvas's box, which would hide a focus ring outside it.
  element.style.outlineOffset ||= '-3px';
  return {
    set(name) {
      if (element.getAttribute('aria-label') !== name) element.setAttribute('aria-label', name);
      if (region.parentNode !== element.parentNode) element.after(region);
    },
    say(text) {
      if (text && text !== region.textContent) region.textContent = text;
    },
    remove() {
      region.remove();
      element.style.outlineOffset = outlineOffset;
      if (role === null) element.removeAttribute('role');
      if (ownName === null) element.removeAttribute('aria-label');
      else element.setAttribute('aria-label', ownName);
    },
  };
}
