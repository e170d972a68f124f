import type { Options } from '../../contract/options';
import type { ControlsOptions } from '../../parts/controls/controls-options';
import { FreeControlsState } from '../../parts/controls/free-controls';
import { useControls } from './use-controls';

/** The props of `<FreeControls>`. */
export type FreeControlsProps = Options<ControlsOptions>;

/**
 * Flies an object, or its shot, along and about its own three axes: a fly camera, or a spaceship.
 *
 * @remarks Goes in a `<VirtualCamera>`, where it moves that shot. With a `subject`, it can also go
 * directly in a `<CameraRenderer>`.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, FreeControls, VirtualCamera } from 'koota-camera';
 *
 * export const FlyCamera = () => (
 *   <CameraRenderer>
 *     <VirtualCamera position={[0, 5, 20]}>
 *       <FreeControls speed={10} halfLife={0.1} />
 *     </VirtualCamera>
 *   </CameraRenderer>
 * );
 * ```
 */
export function FreeControls(props: FreeControlsProps): null {
  useControls(FreeControlsState, props);
  return null;
}
