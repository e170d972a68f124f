import type { Options } from '../../contract/options';
import { FollowRigState, type FollowRigOptions } from '../../parts/rigs/follow';
import { useShotPart } from '../use-shot-part';

/** The props of `<FollowRig>`. */
export type FollowRigProps = Options<FollowRigOptions>;

/**
 * Keeps a fixed offset from the target in world axes, for a top-down or side view. It keeps the
 * shot's `rotation` unless the shot has a `lookAt`.
 *
 * @remarks Goes in a `<VirtualCamera>`, as its one rig.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, FollowRig, VirtualCamera, type Target } from 'koota-camera';
 *
 * export const FromAbove = ({ player }: { player: Target }) => (
 *   <CameraRenderer>
 *     <VirtualCamera target={player} lookAt={player} positionHalfLife={0.15}>
 *       <FollowRig offset={[0, 14, 8]} />
 *     </VirtualCamera>
 *   </CameraRenderer>
 * );
 * ```
 */
export function FollowRig(props: FollowRigProps): null {
  useShotPart(FollowRigState, props);
  return null;
}
