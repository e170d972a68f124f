import type { Options } from '../../contract/options';
import { RailRigState, type RailRigOptions } from '../../parts/direction/rail';
import { useShotPart } from '../use-shot-part';

/** The props of `<RailRig>`. */
export type RailRigProps = Options<RailRigOptions> & Required<Pick<RailRigOptions, 'curve'>>;

/**
 * Moves the camera along a curve: to a `progress`, at a `speed`, or level with the target. Use it
 * for fly-throughs and tracking shots.
 *
 * @remarks Goes in a `<VirtualCamera>`, as its one rig.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, RailRig, VirtualCamera } from 'koota-camera';
 * import type { Vector3 } from 'three';
 *
 * export const FlyBy = ({ points }: { points: Vector3[] }) => (
 *   <CameraRenderer>
 *     <VirtualCamera lookAt={[0, 0, 0]}>
 *       <RailRig curve={points} speed={4} />
 *     </VirtualCamera>
 *   </CameraRenderer>
 * );
 * ```
 */
export function RailRig(props: RailRigProps): null {
  useShotPart(RailRigState, props);
  return null;
}
