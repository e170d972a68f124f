import type { Options } from '../../contract/options';
import { CameraZoneState, type CameraZoneOptions } from '../../parts/direction/zone';
import { useShotPart } from '../use-shot-part';

/** The props of `<CameraZone>`. */
export type CameraZoneProps = Options<CameraZoneOptions>;

/**
 * Makes its shot active while the shot's target is inside a box or a sphere. Use it for a camera in
 * each room.
 *
 * @remarks Goes in a `<VirtualCamera>`. A shot may have several.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, CameraZone, VirtualCamera, type Target } from 'koota-camera';
 * import { Box3, Vector3 } from 'three';
 *
 * const HALL = new Box3(new Vector3(-5, -1, -5), new Vector3(5, 4, 5));
 *
 * export const Cameras = ({ player }: { player: Target }) => (
 *   <CameraRenderer target={player}>
 *     <VirtualCamera position={[4, 3, 4]} lookAt={player}>
 *       <CameraZone box={HALL} />
 *     </VirtualCamera>
 *   </CameraRenderer>
 * );
 * ```
 */
export function CameraZone(props: CameraZoneProps): null {
  useShotPart(CameraZoneState, props);
  return null;
}
