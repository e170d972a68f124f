import { useThree } from '@react-three/fiber';
import type { Options } from '../../contract/options';
import { AutoFitState, type AutoFitOptions } from '../../parts/viewer/auto-fit';
import { useShotPart } from '../use-shot-part';

/** The props of `<AutoFit>`. */
export type AutoFitProps = Options<AutoFitOptions>;

/** Frames a subject once it has loaded, and again when the view is resized or the subject replaced. */
export function AutoFit(props: AutoFitProps): null {
  const scene = useThree((state) => state.scene);
  // A subject that is passed empty is on its way.
  useShotPart(AutoFitState, { subject: scene, ...props });
  return null;
}
