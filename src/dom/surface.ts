import { isSameValue } from '../contract/plain-value';
import { addLabel, type Label } from './label';
import type { Stop } from './listen';

/** What one world's views want of a canvas. */
export interface SurfaceNeeds {
  /** The `touch-action` that they need, or '' to leave fingers to the page. */
  touchAction: '' | 'pan-y' | 'none';
  /** A view that takes keys only with the focus must be able to get it. */
  isFocusable: boolean;
  /** The first of their labels, or ''. */
  label: string;
}

interface Surface {
  readonly claims: Set<SurfaceNeeds>;
  /** What the element had before any view took it. */
  readonly touchAction: string;
  readonly hadTabIndex: boolean;
  label?: Label;
}

/** Shared by every world, since views of two worlds may use one canvas. */
const surfaces = new WeakMap<Element, Surface>();
const unseen = new WeakSet<Element>();

/** True while a canvas is hidden, or scrolled out of its window or of any box that clips it. */
export function isOutOfSight(canvas: Element): boolean {
  return unseen.has(canvas);
}

/** Has screen readers say `text`, if the canvas has a label. */
export function sayBeside(canvas: Element, text: string): void {
  surfaces.get(canvas)?.label?.say(text);
}

function dress(element: HTMLElement, surface: Surface): void {
  const { claims, touchAction, hadTabIndex } = surface;
  const needs = [...claims];
  const name = needs.find((need) => need.label)?.label;
  if (name) (surface.label ??= addLabel(element)).set(name);
  else {
    surface.label?.remove();
    surface.label = undefined;
  }
  const actions = needs.map((need) => need.touchAction);
  element.style.touchAction = actions.includes('pan-y')
    ? 'pan-y'
    : actions.includes('none')
      ? 'none'
      : touchAction;
  if (hadTabIndex) return;
  if (needs.some((need) => need.isFocusable)) element.tabIndex = 0;
  else element.removeAttribute('tabindex');
}

/** Dresses an element for as long as any view needs it, then restores it. */
export function claimSurface(element: HTMLElement): { set(needs: SurfaceNeeds): void; stop: Stop } {
  const surface: Surface = surfaces.get(element) ?? {
    claims: new Set(),
    touchAction: element.style.touchAction ?? '',
    hadTabIndex: element.hasAttribute('tabindex'),
  };
  const claim: SurfaceNeeds = { touchAction: '', isFocusable: false, label: '' };
  surfaces.set(element, surface);
  surface.claims.add(claim);
  return {
    set(needs) {
      // A live region follows its canvas, which may have been moved.
      if (!needs.label && isSameValue(needs, claim)) return;
      Object.assign(claim, needs);
      dress(element, surface);
    },
    stop() {
      surface.claims.delete(claim);
      dress(element, surface);
      if (surface.claims.size === 0) surfaces.delete(element);
    },
  };
}

/** Follows a canvas's size and whether it is in sight, by the observers of its own window. */
export function watchSurface(canvas: HTMLElement, onResize: () => void): Stop {
  const { ResizeObserver, IntersectionObserver } = canvas.ownerDocument?.defaultView ?? globalThis;
  const size = ResizeObserver && new ResizeObserver(onResize);
  const sight =
    IntersectionObserver &&
    new IntersectionObserver((entries) => {
      if (entries.at(-1)!.isIntersecting) unseen.delete(canvas);
      else unseen.add(canvas);
    });
  size?.observe(canvas);
  sight?.observe(canvas);
  return () => {
    size?.disconnect();
    sight?.disconnect();
  };
}
