import type { Options } from '../../contract/options';
import { CameraResponseState, type CameraResponseOptions } from '../../parts/response';
import { useShotPart } from '../use-shot-part';

/** The props of `<CameraResponse>`. */
export type CameraResponseProps = Options<CameraResponseOptions>;

/** Maps one quantity, such as the target's speed, onto the shot's lens, distance and tilt. */
export function CameraResponse(props: CameraResponseProps): null {
  useShotPart(CameraResponseState, props);
  return null;
}
