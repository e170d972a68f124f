import type { Options } from '../../contract/options';
import {
  TopDownControlsState,
  type TopDownControlsOptions,
} from '../../parts/controls/top-down-controls';
import { useControls } from './use-controls';

/** The props of `<TopDownControls>`. */
export type TopDownControlsProps = Options<TopDownControlsOptions>;

/**
 * Slides an object, or its shot, in a plane, and turns it only within that plane, as in a top-down
 * shooter.
 *
 * @remarks Goes in a `<VirtualCamera>`, where it moves that shot. With a `subject`, it can also go
 * directly in a `<CameraRenderer>`.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, FollowRig, TopDownControls, VirtualCamera } from 'koota-camera';
 * import type { Object3D } from 'three';
 *
 * export const ArenaCamera = ({ ship }: { ship: Object3D }) => (
 *   <CameraRenderer>
 *     <VirtualCamera target={ship}>
 *       <FollowRig offset={[0, 0, 30]} />
 *     </VirtualCamera>
 *     <TopDownControls subject={ship} speed={8} />
 *   </CameraRenderer>
 * );
 * ```
 */
export function TopDownControls(props: TopDownControlsProps): null {
  useControls(TopDownControlsState, props);
  return null;
}
