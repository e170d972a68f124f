import type { Options } from '../../contract/options';
import { OccluderFadeState, type OccluderFadeOptions } from '../../parts/collision/occluder-fade';
import { useShotPart } from '../use-shot-part';

/** The props of `<OccluderFade>`. */
export type OccluderFadeProps = Options<OccluderFadeOptions>;

/**
 * Fades the meshes that stand between the camera and the target, such as trees and roofs, and
 * restores them afterwards.
 *
 * @remarks Goes in a `<VirtualCamera>` to serve that shot, or directly in a `<CameraRenderer>` to
 * serve every shot.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, OccluderFade } from 'koota-camera';
 * import type { Object3D } from 'three';
 *
 * export const Camera = ({ player, trees }: { player: Object3D; trees: Object3D }) => (
 *   <CameraRenderer target={player}>
 *     <OccluderFade objects={trees} opacity={0.2} />
 *   </CameraRenderer>
 * );
 * ```
 */
export function OccluderFade(props: OccluderFadeProps): null {
  useShotPart(OccluderFadeState, props);
  return null;
}
