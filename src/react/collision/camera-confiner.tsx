import type { Options } from '../../contract/options';
import {
  CameraConfinerState,
  type CameraConfinerOptions,
} from '../../parts/collision/camera-confiner';
import { useShotPart } from '../use-shot-part';

/** The props of `<CameraConfiner>`. */
export type CameraConfinerProps = Options<CameraConfinerOptions>;

/** Keeps the camera, or all that it sees, inside a box, a sphere or a polygon. */
export function CameraConfiner(props: CameraConfinerProps): null {
  useShotPart(CameraConfinerState, props);
  return null;
}
