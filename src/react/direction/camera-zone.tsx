import type { Options } from '../../contract/options';
import { CameraZoneState, type CameraZoneOptions } from '../../parts/direction/zone';
import { useShotPart } from '../use-shot-part';

/** The props of `<CameraZone>`. */
export type CameraZoneProps = Options<CameraZoneOptions>;

/** Makes its shot active while the shot's target is inside. */
export function CameraZone(props: CameraZoneProps): null {
  useShotPart(CameraZoneState, props);
  return null;
}
