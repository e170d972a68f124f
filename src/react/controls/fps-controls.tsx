import type { Options } from '../../contract/options';
import { FpsControlsState, type FpsControlsOptions } from '../../parts/controls/fps-controls';
import { useControls } from './use-controls';

/** The props of `<FpsControls>`. */
export type FpsControlsProps = Options<FpsControlsOptions>;

/**
 * Walks an object, or its shot, over level ground by keys, gamepad or touch. Beside a
 * `<FirstPersonRig>`, it walks the shot's target the way that the player looks.
 *
 * @remarks Goes in a `<VirtualCamera>`, where it moves that shot. With a `subject`, it can also go
 * directly in a `<CameraRenderer>`.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, FirstPersonRig, FpsControls, VirtualCamera } from 'koota-camera';
 * import type { Object3D } from 'three';
 *
 * export const Walk = ({ body }: { body: Object3D }) => (
 *   <CameraRenderer>
 *     <VirtualCamera target={body}>
 *       <FirstPersonRig pointerLock />
 *       <FpsControls speed={3} />
 *     </VirtualCamera>
 *   </CameraRenderer>
 * );
 * ```
 */
export function FpsControls(props: FpsControlsProps): null {
  useControls(FpsControlsState, props);
  return null;
}
