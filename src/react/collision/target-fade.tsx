import type { Options } from '../../contract/options';
import { TargetFadeState, type TargetFadeOptions } from '../../parts/collision/target-fade';
import { useShotPart } from '../use-shot-part';

/** The props of `<TargetFade>`. */
export type TargetFadeProps = Options<TargetFadeOptions>;

/**
 * Fades the target as the camera comes close, so that a wall never pushes the view into a
 * character's head.
 *
 * @remarks Goes in a `<VirtualCamera>` to serve that shot, or directly in a `<CameraRenderer>` to
 * serve every shot.
 *
 * @example
 * ```tsx
 * import { CameraCollision, CameraRenderer, TargetFade } from 'koota-camera';
 * import type { Object3D } from 'three';
 *
 * export const Camera = ({ player, level }: { player: Object3D; level: Object3D }) => (
 *   <CameraRenderer preset="thirdPerson" target={player}>
 *     <CameraCollision colliders={level} />
 *     <TargetFade />
 *   </CameraRenderer>
 * );
 * ```
 */
export function TargetFade(props: TargetFadeProps): null {
  useShotPart(TargetFadeState, props);
  return null;
}
