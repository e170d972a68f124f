import type { Options } from '../contract/options';
import type { OrbitOptions } from '../orbit/orbit-options';
import { OrbitRigState } from '../parts/orbit/orbit-rig';
import { useShotPart } from './use-shot-part';

/** The props of `<OrbitRig>`. */
export type OrbitRigProps = Options<OrbitOptions>;

/**
 * Lets the user orbit a shot's target, with the same props and gestures as `<CameraRenderer>`. Use
 * it for a second orbit, such as an aim over the shoulder.
 *
 * @remarks Goes in a `<VirtualCamera>`, as its one rig.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, OrbitRig, VirtualCamera, type Target } from 'koota-camera';
 *
 * export const AimCamera = ({ player, isAiming }: { player: Target; isAiming: boolean }) => (
 *   <CameraRenderer preset="thirdPerson" target={player}>
 *     <VirtualCamera active={isAiming} fov={40}>
 *       <OrbitRig offset={[0, 1.6, 0]} shoulder={[0.6, 0, 0]} radius={2} inheritHeading />
 *     </VirtualCamera>
 *   </CameraRenderer>
 * );
 * ```
 */
export function OrbitRig(props: OrbitRigProps): null {
  useShotPart(OrbitRigState, { ...props, snapBack: props.snapBack ?? true });
  return null;
}
