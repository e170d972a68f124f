import { useThree } from '@react-three/fiber';
import type { Options } from '../contract/options';
import { SurfaceNavigationState, type SurfaceNavigationOptions } from '../parts/surface';
import { useShotPart } from './use-shot-part';

/** The props of `<SurfaceNavigation>`. */
export type SurfaceNavigationProps = Options<SurfaceNavigationOptions>;

/** Makes the orbit turn, pan and zoom on the surface under the pointer. */
export function SurfaceNavigation(props: SurfaceNavigationProps): null {
  const scene = useThree((state) => state.scene);
  const { objects = scene } = props;
  useShotPart(SurfaceNavigationState, { ...props, objects });
  return null;
}
