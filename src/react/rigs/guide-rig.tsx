import type { Options } from '../../contract/options';
import { GuideRigState, type GuideRigOptions } from '../../parts/rigs/guide';
import { useShotPart } from '../use-shot-part';

/** The props of `<GuideRig>`. */
export type GuideRigProps = Options<GuideRigOptions>;

/**
 * Copies the target's world position and rotation, never its scale. Use it to ride an animated
 * object, or a camera from a glTF file.
 *
 * @remarks Goes in a `<VirtualCamera>`, as its one rig.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, GuideRig, VirtualCamera } from 'koota-camera';
 * import type { Object3D } from 'three';
 *
 * export const Ride = ({ seat }: { seat: Object3D }) => (
 *   <CameraRenderer>
 *     <VirtualCamera target={seat}>
 *       <GuideRig />
 *     </VirtualCamera>
 *   </CameraRenderer>
 * );
 * ```
 */
export function GuideRig(): null;
/** The same, and with `lens` the lens of a guide that is a camera. */
export function GuideRig(props: GuideRigProps): null;
export function GuideRig(props: GuideRigProps = {}): null {
  useShotPart(GuideRigState, props);
  return null;
}
