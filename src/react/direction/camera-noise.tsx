import type { Options } from '../../contract/options';
import { CameraNoiseState, type CameraNoiseOptions } from '../../parts/direction/noise';
import { useShotPart } from '../use-shot-part';

/** The props of `<CameraNoise>`. */
export type CameraNoiseProps = Options<CameraNoiseOptions>;

/** Shakes its shot without end. Under a view, it shakes every shot that has no noise of its own. */
export function CameraNoise(props: CameraNoiseProps): null {
  useShotPart(CameraNoiseState, props);
  return null;
}
