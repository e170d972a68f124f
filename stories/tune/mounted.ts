import { _roots, Canvas } from '@react-three/fiber';
import type { Fields } from '../../src/contract/options';
import type { Export } from './kit';

/** One of the kit's components as it is mounted, with those nested in it. */
export interface Mounted extends Export {
  component: unknown;
  props: Fields;
  children: Mounted[];
}

/** The little that is read of React's own tree. */
interface Fiber {
  type: unknown;
  memoizedProps: Fields;
  return: Fiber | null;
  child: Fiber | null;
  sibling: Fiber | null;
}

function findIn(parent: Fiber, exports: Map<unknown, Export>): Mounted[] {
  const found: Mounted[] = [];
  for (let fiber = parent.child; fiber; fiber = fiber.sibling) {
    const children = findIn(fiber, exports);
    const known = exports.get(fiber.type);
    if (!known) found.push(...children);
    else found.push({ ...known, component: fiber.type, props: fiber.memoizedProps, children });
  }
  return found;
}

/** A canvas's own props, and the kit's components in it. */
export interface MountedCanvas {
  props: Fields;
  nodes: Mounted[];
}

function canvasProps(canvas: HTMLCanvasElement): Fields {
  let fiber: Fiber | null = Object.entries(canvas).find(([key]) => /^__reactFiber/.test(key))?.[1];
  while (fiber && fiber.type !== Canvas) fiber = fiber.return;
  return fiber?.memoizedProps ?? {};
}

/** Reads the first canvas in `element` from React, so that a story keeps no copy of its JSX. */
export function findMounted(element: Element, exports: Map<unknown, Export>): MountedCanvas {
  const canvas = [...element.querySelectorAll('canvas')].find((one) => _roots.has(one));
  if (!canvas) return { props: {}, nodes: [] };
  const { current } = _roots.get(canvas)!.fiber as { current: Fiber };
  return { props: canvasProps(canvas), nodes: findIn(current, exports) };
}
