import * as main from 'koota-camera';
import * as debug from 'koota-camera/debug';
import * as drei from 'koota-camera/drei';

/** How to import a component. */
export interface Export {
  name: string;
  from: string;
}

const ENTRIES = { 'koota-camera': main, 'koota-camera/debug': debug, 'koota-camera/drei': drei };

/** All that the package exports, by value. */
export const EXPORTS = new Map<unknown, Export>(
  Object.entries(ENTRIES).flatMap(([from, entry]) =>
    Object.entries(entry).map(([name, value]) => [value, { name, from }] as const)
  )
);
