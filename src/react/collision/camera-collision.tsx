import type { Options } from '../../contract/options';
import { CameraCollisionState } from '../../parts/collision/camera-collision';
import type { CameraCollisionOptions } from '../../parts/collision/collision-options';
import { useShotPart } from '../use-shot-part';

/** The props of `<CameraCollision>`. */
export type CameraCollisionProps = Options<CameraCollisionOptions>;

/**
 * Keeps the camera out of walls. It moves in ahead of an obstacle, and eases back out after it.
 *
 * @remarks Goes directly in a `<CameraRenderer>` to guard every shot, blend and shake, or in a
 * `<VirtualCamera>` to guard that shot.
 *
 * @example
 * ```tsx
 * import { CameraCollision, CameraRenderer } from 'koota-camera';
 * import type { Object3D } from 'three';
 *
 * export const Camera = ({ player, level }: { player: Object3D; level: Object3D }) => (
 *   <CameraRenderer preset="thirdPerson" target={player}>
 *     <CameraCollision colliders={level} />
 *   </CameraRenderer>
 * );
 * ```
 */
export function CameraCollision(props: CameraCollisionProps): null {
  useShotPart(CameraCollisionState, props);
  return null;
}
