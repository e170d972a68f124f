import type { Options } from '../../contract/options';
import { OccluderFadeState, type OccluderFadeOptions } from '../../parts/collision/occluder-fade';
import { useShotPart } from '../use-shot-part';

/** The props of `<OccluderFade>`. */
export type OccluderFadeProps = Options<OccluderFadeOptions>;

/** Fades the meshes between the camera and the target, and restores them. */
export function OccluderFade(props: OccluderFadeProps): null {
  useShotPart(OccluderFadeState, props);
  return null;
}
