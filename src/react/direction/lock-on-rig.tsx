import type { Options } from '../../contract/options';
import { LockOnRigState, type LockOnRigOptions } from '../../parts/direction/lock-on';
import { useShotPart } from '../use-shot-part';

/** The props of `<LockOnRig>`. */
export type LockOnRigProps = Options<LockOnRigOptions>;

/**
 * Stands behind the shot's target, faces `enemy`, and keeps both in frame: the lock-on camera of an
 * action game.
 *
 * @remarks Goes in a `<VirtualCamera>`, as its one rig.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, LockOnRig, VirtualCamera, type Target } from 'koota-camera';
 *
 * export const DuelCamera = ({ player, enemy }: { player: Target; enemy?: Target }) => (
 *   <CameraRenderer preset="thirdPerson" target={player}>
 *     <VirtualCamera active={enemy !== undefined}>
 *       <LockOnRig enemy={enemy} />
 *     </VirtualCamera>
 *   </CameraRenderer>
 * );
 * ```
 */
export function LockOnRig(props: LockOnRigProps): null {
  useShotPart(LockOnRigState, props);
  return null;
}
