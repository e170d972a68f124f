import type { Options } from '../../contract/options';
import { ChaseRigState, type ChaseRigOptions } from '../../parts/rigs/chase';
import { useShotPart } from '../use-shot-part';

/** The props of `<ChaseRig>`. */
export type ChaseRigProps = Options<ChaseRigOptions>;

/**
 * Rides behind a car, a plane or a ship, at an offset in the target's own axes, and turns with it.
 *
 * @remarks Goes in a `<VirtualCamera>`, as its one rig.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, ChaseRig, VirtualCamera, type Target } from 'koota-camera';
 *
 * export const ChaseCamera = ({ plane }: { plane: Target }) => (
 *   <CameraRenderer>
 *     <VirtualCamera target={plane} rotationHalfLife={0.2}>
 *       <ChaseRig offset={[0, 2, 10]} bank={false} />
 *     </VirtualCamera>
 *   </CameraRenderer>
 * );
 * ```
 */
export function ChaseRig(props: ChaseRigProps): null {
  useShotPart(ChaseRigState, props);
  return null;
}
