import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import { BOOLEAN, checkFields, TEXT } from '../contract/check';
import type { View } from '../core/state/view';
import { Inspection } from './inspection';
import { useViews } from './use-views';

/** The props of `<DebugOrbit>`. */
export interface DebugOrbitProps {
  /** False: the views show their own pictures again. @default true */
  enabled?: boolean;
  /** Keeps the live shot's subject in the middle. False stays where it is. @default true */
  follow?: boolean;
  /** The name of the one view to inspect. Default: the enclosing view, else all. */
  view?: string;
}

/** Before any view is stepped. */
const FIRST = -1e6;

/** Looks at the scene from an orbit of its own, while each view's shots run on unseen. */
export function DebugOrbit(props: DebugOrbitProps): null {
  checkFields('<DebugOrbit>', props, { enabled: BOOLEAN, follow: BOOLEAN, view: TEXT });
  const { enabled = true, follow = true } = props;
  const views = useViews(props.view);
  const invalidate = useThree((state) => state.invalidate);
  const [inspections] = useState(() => new Map<View, Inspection>());

  useFrame(() => {
    for (let i = 0; i < views.length; i++) {
      const view = views[i];
      const { skipDebugOrbit, paused } = view.options;
      const isWanted = enabled && !skipDebugOrbit && !paused && view.shot.isAlive;
      let inspection = inspections.get(view);
      if (inspection && !(isWanted && inspection.ref === view.ref)) {
        inspection.stop();
        inspections.delete(view);
        inspection = undefined;
      }
      // Of two `<DebugOrbit>`s, the first keeps the view.
      if (isWanted && !view.override) inspections.set(view, (inspection = new Inspection(view)));
      if (inspection) inspection.follows = follow;
    }
  }, FIRST);

  useEffect(() => {
    invalidate();
    for (const [view, inspection] of inspections) {
      if (views.includes(view)) continue;
      inspection.stop();
      inspections.delete(view);
    }
  }, [views, enabled, follow, inspections, invalidate]);
  useEffect(
    () => () => {
      for (const inspection of inspections.values()) inspection.stop();
      inspections.clear();
    },
    [inspections]
  );
  return null;
}
