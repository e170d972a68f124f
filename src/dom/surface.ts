import type { Stop } from './listen';

interface Claim {
  isEmbedded: boolean;
}

interface Surface {
  readonly claims: Set<Claim>;
  /** What the element had before any view took it. */
  readonly touchAction: string;
  readonly hadTabIndex: boolean;
}

/** Shared by every world, since views of two worlds may use one canvas. */
const surfaces = new WeakMap<HTMLElement, Surface>();

function dress(element: HTMLElement, { claims, touchAction, hadTabIndex }: Surface): void {
  const isEmbedded = [...claims].some((claim) => claim.isEmbedded);
  element.style.touchAction = claims.size === 0 ? touchAction : isEmbedded ? 'pan-y' : 'none';
  if (hadTabIndex) return;
  // An embedded view takes keys only with the focus, so it must be able to get it.
  if (isEmbedded) element.tabIndex = 0;
  else element.removeAttribute('tabindex');
}

/** Sets `touch-action` on an element for as long as any view needs it, then restores it. */
export function claimSurface(element: HTMLElement): { set(isEmbedded: boolean): void; stop: Stop } {
  const surface = surfaces.get(element) ?? {
    claims: new Set(),
    touchAction: element.style.touchAction ?? '',
    hadTabIndex: element.hasAttribute('tabindex'),
  };
  const claim = { isEmbedded: false };
  surfaces.set(element, surface);
  surface.claims.add(claim);
  dress(element, surface);
  return {
    set(isEmbedded) {
      if (isEmbedded === claim.isEmbedded) return;
      claim.isEmbedded = isEmbedded;
      dress(element, surface);
    },
    stop() {
      surface.claims.delete(claim);
      dress(element, surface);
      if (surface.claims.size === 0) surfaces.delete(element);
    },
  };
}
