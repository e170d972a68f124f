import type { Options } from '../../contract/options';
import {
  CameraConfinerState,
  type CameraConfinerOptions,
} from '../../parts/collision/camera-confiner';
import { useShotPart } from '../use-shot-part';

/** The props of `<CameraConfiner>`. */
export type CameraConfinerProps = Options<CameraConfinerOptions>;

/**
 * Keeps the camera, or all that it sees, inside a box, a sphere or a polygon, so that it never
 * shows the edge of the level.
 *
 * @remarks Goes in a `<VirtualCamera>` to serve that shot, or directly in a `<CameraRenderer>` to
 * serve every shot.
 *
 * @example
 * ```tsx
 * import { CameraConfiner, CameraRenderer, type Target } from 'koota-camera';
 * import { Box3, Vector3 } from 'three';
 *
 * const LEVEL = new Box3(new Vector3(-40, 1, -40), new Vector3(40, 30, 40));
 *
 * export const Camera = ({ player }: { player: Target }) => (
 *   <CameraRenderer target={player}>
 *     <CameraConfiner box={LEVEL} />
 *   </CameraRenderer>
 * );
 * ```
 */
export function CameraConfiner(props: CameraConfinerProps): null {
  useShotPart(CameraConfinerState, props);
  return null;
}
