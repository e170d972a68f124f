// For development only: mistakes that only the components can see.
import type { RootStore } from '@react-three/fiber';
import type { Trait } from 'koota';
import { editDistance } from '../contract/nearest-name';
import { definitionOf, definitions } from '../contract/options-trait';
import { warnOfUnknownProps } from '../contract/unknown-keys';
import { warnOnce } from '../contract/warn-once';
import { describeMissingView } from '../core/bind/audit-view';
import type { BoundShot } from '../core/state/runtime';
import { nameOf } from '../core/state/view-queries';
import { registry, viewsNear } from './registry';

/** Long enough for a view that mounts after what needs it. */
const VIEW_WAIT_MS = 5000;

/** Warns, once a canvas, of props that neither `traits` nor the component itself takes. */
export function warnOfProps(
  store: RootStore | null,
  props: object,
  traits: readonly Trait[],
  own: readonly string[] = []
): void {
  const kinds = traits.map(definitionOf);
  const known = [...own, ...kinds.flatMap((kind) => Object.keys(kind.defaults()))];
  warnOfUnknownProps(store ?? registry, `<${kinds[0].name}>`, props, known, definitions);
}

/** Warns if a component finds no view, or another than it names. Returns the function that stops waiting. */
export function watchHost(
  store: RootStore | null,
  owner: string,
  viewName: string | undefined,
  findHost: () => BoundShot | null
): (() => void) | undefined {
  const warn = (message: string): void => warnOnce(store ?? registry, message);
  const host = findHost();
  if (host) {
    if (viewName === undefined || viewName === nameOf(host.view)) return;
    const [named, around] = [viewName, nameOf(host.view)].map((name) => JSON.stringify(name));
    warn(`${owner} view is ${named}, but it is inside ${around}. Remove view, or move it out.`);
    return;
  }
  const report = (): void => {
    const views = viewsNear(store, false).map(({ view }) => view);
    if (viewName !== undefined && views.length > 0) warn(describeMissingView(viewName, views));
    else {
      const lack = owner.endsWith('Controls>') ? 'gets its input from a view' : 'has no view';
      warn(`${owner} ${lack}. Add a <CameraRenderer>.`);
    }
  };
  // "p2" beside "p1" is a view that has yet to come; "mian" beside "main" is a slip.
  const stem = (name: string): string => name.replace(/\d+/g, '');
  const isSlip = ({ view }: { view: BoundShot['view'] }): boolean => {
    const distance = editDistance(stem(viewName!), stem(nameOf(view)));
    return distance > 0 && distance <= Math.min(2, viewName!.length / 2);
  };
  if (viewName !== undefined && viewsNear(store, false).some(isSlip)) report();
  const timer = setTimeout(() => findHost() ?? report(), VIEW_WAIT_MS);
  return () => clearTimeout(timer);
}
