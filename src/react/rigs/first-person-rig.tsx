import type { Options } from '../../contract/options';
import { FirstPersonRigState, type FirstPersonRigOptions } from '../../parts/rigs/first-person';
import { useShotPart } from '../use-shot-part';

/** The props of `<FirstPersonRig>`. */
export type FirstPersonRigProps = Options<FirstPersonRigOptions>;

/**
 * Stands at the target's eyes, and looks where the user turns it. Add `<FpsControls>` to walk as
 * well.
 *
 * @remarks Goes in a `<VirtualCamera>`, as its one rig.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, FirstPersonRig, VirtualCamera, type Target } from 'koota-camera';
 *
 * export const Eyes = ({ player }: { player: Target }) => (
 *   <CameraRenderer>
 *     <VirtualCamera target={player} fov={70}>
 *       <FirstPersonRig eyeHeight={1.7} pointerLock />
 *     </VirtualCamera>
 *   </CameraRenderer>
 * );
 * ```
 */
export function FirstPersonRig(props: FirstPersonRigProps): null {
  useShotPart(FirstPersonRigState, props);
  return null;
}
