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

/**
 * Lets you look at the scene and its cameras from outside, while the view's shots run on unseen.
 *
 * @remarks Goes in a `<CameraRenderer>` to serve that view, or anywhere else in the canvas to serve
 * all of them.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, type Target } from 'koota-camera';
 * import { CameraDebug, DebugOrbit } from 'koota-camera/debug';
 *
 * export const Camera = ({
 *   player,
 *   isInspecting,
 * }: {
 *   player: Target;
 *   isInspecting: boolean;
 * }) => (
 *   <CameraRenderer target={player}>
 *     <CameraDebug />
 *     <DebugOrbit enabled={isInspecting} />
 *   </CameraRenderer>
 * );
 * ```
 */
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
