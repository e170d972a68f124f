import { useThree } from '@react-three/fiber';
import type { Options } from '../../contract/options';
import { AutoFitState, type AutoFitOptions } from '../../parts/viewer/auto-fit';
import { useShotPart } from '../use-shot-part';

/** The props of `<AutoFit>`. */
export type AutoFitProps = Options<AutoFitOptions>;

/**
 * Frames a model of any size once it has loaded, and again when the view is resized or the model is
 * replaced.
 *
 * @remarks Goes in a `<CameraRenderer>`, or in a `<VirtualCamera>` beside an `<OrbitRig>`.
 *
 * @example
 * ```tsx
 * import { AutoFit, CameraRenderer } from 'koota-camera';
 * import type { Object3D } from 'three';
 *
 * export const ViewerCamera = ({ model }: { model: Object3D }) => (
 *   <CameraRenderer preset="viewer">
 *     <AutoFit subject={model} padding={0.15} />
 *   </CameraRenderer>
 * );
 * ```
 */
export function AutoFit(props: AutoFitProps): null {
  const scene = useThree((state) => state.scene);
  // A subject that is passed empty is on its way.
  useShotPart(AutoFitState, { subject: scene, ...props });
  return null;
}
