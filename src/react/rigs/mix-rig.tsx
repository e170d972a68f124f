import type { Options } from '../../contract/options';
import { MixRigState, type MixRigOptions } from '../../parts/rigs/mix';
import { useShotPart } from '../use-shot-part';

/** The props of `<MixRig>`. */
export type MixRigProps = Options<MixRigOptions> & Required<Pick<MixRigOptions, 'weights'>>;

/**
 * Mixes named shots by weight, so that a number in your game can slide the camera between them.
 *
 * @remarks Goes in a `<VirtualCamera>`, as its one rig. The shots that it mixes are in the same
 * view.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, MixRig, VirtualCamera } from 'koota-camera';
 *
 * export const Camera = ({ danger }: { danger: number }) => (
 *   <CameraRenderer>
 *     <VirtualCamera name="near" active={false} position={[0, 2, 4]} lookAt={[0, 1, 0]} />
 *     <VirtualCamera name="far" active={false} position={[0, 15, 20]} lookAt={[0, 1, 0]} />
 *     <VirtualCamera>
 *       <MixRig weights={{ near: 1 - danger, far: danger }} />
 *     </VirtualCamera>
 *   </CameraRenderer>
 * );
 * ```
 */
export function MixRig(props: MixRigProps): null {
  useShotPart(MixRigState, props);
  return null;
}
