import { useThree } from '@react-three/fiber';
import type { Options } from '../contract/options';
import { SurfaceNavigationState, type SurfaceNavigationOptions } from '../parts/surface';
import { useShotPart } from './use-shot-part';

/** The props of `<SurfaceNavigation>`. */
export type SurfaceNavigationProps = Options<SurfaceNavigationOptions>;

/**
 * Makes the orbit turn, pan and zoom on the surface under the pointer, as CAD programs do. It suits
 * large models and interiors.
 *
 * @remarks Goes in a `<CameraRenderer>`, or in a `<VirtualCamera>` beside an `<OrbitRig>`.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, SurfaceNavigation } from 'koota-camera';
 * import type { Object3D } from 'three';
 *
 * export const CadCamera = ({ model }: { model: Object3D }) => (
 *   <CameraRenderer preset="viewer">
 *     <SurfaceNavigation objects={model} />
 *   </CameraRenderer>
 * );
 * ```
 */
export function SurfaceNavigation(props: SurfaceNavigationProps): null {
  const scene = useThree((state) => state.scene);
  const { objects = scene } = props;
  useShotPart(SurfaceNavigationState, { ...props, objects });
  return null;
}
