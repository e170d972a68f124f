import { CameraZoneState, type CameraZoneOptions } from '../../core/direction/zone';
import type { Options } from '../../core/runtime/options';
import { useShotPart } from '../use-shot-part';

/** The props of `<CameraZone>`. */
export type CameraZoneProps = Options<CameraZoneOptions>;

/** Makes its shot active while the shot's target is inside. */
export function CameraZone(props: CameraZoneProps): null {
  useShotPart(CameraZoneState, props);
  return null;
}
