import type { Options } from '../../contract/options';
import { CameraCollisionState } from '../../parts/collision/camera-collision';
import type { CameraCollisionOptions } from '../../parts/collision/collision-options';
import { useShotPart } from '../use-shot-part';

/** The props of `<CameraCollision>`. */
export type CameraCollisionProps = Options<CameraCollisionOptions>;

/** Keeps the camera out of walls. Under a view it guards every shot, and the final pose. */
export function CameraCollision(props: CameraCollisionProps): null {
  useShotPart(CameraCollisionState, props);
  return null;
}
