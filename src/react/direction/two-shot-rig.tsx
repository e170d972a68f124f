import type { Options } from '../../contract/options';
import { TwoShotRigState, type TwoShotRigOptions } from '../../parts/direction/two-shot';
import { useShotPart } from '../use-shot-part';

/** The props of `<TwoShotRig>`. */
export type TwoShotRigProps = Options<TwoShotRigOptions> & Required<Pick<TwoShotRigOptions, 'b'>>;

/**
 * Frames two subjects at two places on screen, with a level horizon. Use it for a conversation.
 *
 * @remarks Goes in a `<VirtualCamera>`, as its one rig.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, TwoShotRig, VirtualCamera } from 'koota-camera';
 * import type { Object3D } from 'three';
 *
 * export const Dialogue = ({ ann, ben }: { ann: Object3D; ben: Object3D }) => (
 *   <CameraRenderer>
 *     <VirtualCamera fov={35}>
 *       <TwoShotRig a={ann} b={ben} angle={0.1} />
 *     </VirtualCamera>
 *   </CameraRenderer>
 * );
 * ```
 */
export function TwoShotRig(props: TwoShotRigProps): null {
  useShotPart(TwoShotRigState, props);
  return null;
}
