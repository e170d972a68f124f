import { useStore, useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { BOOLEAN, checkFields, numberRule, TEXT, type Rule } from '../contract/check';
import { LAST, subscribeFrame } from '../react/frame-order';
import { Gizmos, type GizmoKinds } from './gizmos';
import { Panel } from './panel';
import { Pen } from './pen';
import { useViews } from './use-views';

/** The props of `<CameraDebug>`. */
export interface CameraDebugProps extends Partial<GizmoKinds> {
  /** Shows the panel that tunes live values and copies them as JSX. @default true */
  panel?: boolean;
  /** The three.js layer that the lines are on, 0 to 31, to show them in one view only. @default 0 */
  layer?: number;
  /** The name of the one view to show. Default: the enclosing view, else all. */
  view?: string;
}

const RULES: Record<string, Rule> = {
  frusta: BOOLEAN,
  targets: BOOLEAN,
  rails: BOOLEAN,
  zones: BOOLEAN,
  guides: BOOLEAN,
  collision: BOOLEAN,
  panel: BOOLEAN,
  layer: numberRule((n) => n === (n & 31), 'Pass a layer from 0 to 31.'),
  view: TEXT,
};

/**
 * Draws the frusta, targets, rails and zones of a view, and shows a panel in which to tune its
 * shots and copy them as JSX.
 *
 * @remarks Goes in a `<CameraRenderer>` to serve that view, or anywhere else in the canvas to serve
 * all of them.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, type Target } from 'koota-camera';
 * import { CameraDebug } from 'koota-camera/debug';
 *
 * export const Camera = ({ player }: { player: Target }) => (
 *   <CameraRenderer target={player}>
 *     <CameraDebug />
 *   </CameraRenderer>
 * );
 * ```
 */
export function CameraDebug(props: CameraDebugProps): ReactNode {
  checkFields('<CameraDebug>', props, RULES);
  const { frusta = true, targets = true, rails = true, zones = true } = props;
  const { guides = true, collision = true, panel: hasPanel = true, layer = 0 } = props;
  const store = useStore();
  const canvas = useThree((state) => state.gl.domElement);
  const views = useViews(props.view);
  const [pen] = useState(() => new Pen());
  const [panel, setPanel] = useState<Panel>();

  useLayoutEffect(() => {
    const gizmos = new Gizmos(pen, views, { frusta, targets, rails, zones, guides, collision });
    pen.setLayer(layer);
    store.getState().invalidate();
    return subscribeFrame(store, LAST, () => gizmos.draw());
  }, [store, pen, views, layer, frusta, targets, rails, zones, guides, collision]);
  useEffect(() => () => pen.dispose(), [pen]);

  useEffect(() => {
    if (!hasPanel) return;
    const made = new Panel(canvas.parentElement ?? document.body);
    setPanel(made);
    return () => made.dispose();
  }, [hasPanel, canvas]);
  useEffect(() => panel?.watch(views), [panel, views]);
  useEffect(() => {
    if (panel && hasPanel) return subscribeFrame(store, LAST, panel.sample);
  }, [store, panel, hasPanel]);

  return <primitive object={pen.object} />;
}
