import type { Options } from '../../contract/options';
import { AutoDirectorState, type AutoDirectorOptions } from '../../parts/direction/auto-director';
import { useShotPart } from '../use-shot-part';

/** The props of `<AutoDirector>`. */
export type AutoDirectorProps = Options<AutoDirectorOptions> &
  Required<Pick<AutoDirectorOptions, 'shots'>>;

/**
 * Switches to whichever named shot sees its subject best, as the director of a race replay does.
 *
 * @remarks Goes directly in a `<CameraRenderer>`, beside the shots that it names.
 *
 * @example
 * ```tsx
 * import { AutoDirector, CameraRenderer, VirtualCamera } from 'koota-camera';
 * import type { Object3D } from 'three';
 *
 * export const Replay = ({ car, track }: { car: Object3D; track: Object3D }) => (
 *   <CameraRenderer target={car} blend={{ duration: 0 }}>
 *     <VirtualCamera name="hairpin" position={[40, 3, 0]} lookAt={car} />
 *     <VirtualCamera name="tower" position={[0, 30, 60]} lookAt={car} fov={20} />
 *     <AutoDirector shots={['hairpin', 'tower']} colliders={track} />
 *   </CameraRenderer>
 * );
 * ```
 */
export function AutoDirector(props: AutoDirectorProps): null {
  useShotPart(AutoDirectorState, props);
  return null;
}
