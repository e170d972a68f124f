import type { Options } from '../../contract/options';
import { TargetFadeState, type TargetFadeOptions } from '../../parts/collision/target-fade';
import { useShotPart } from '../use-shot-part';

/** The props of `<TargetFade>`. */
export type TargetFadeProps = Options<TargetFadeOptions>;

/** Fades the target as the camera comes close, so that a wall never pushes the view into its head. */
export function TargetFade(props: TargetFadeProps): null {
  useShotPart(TargetFadeState, props);
  return null;
}
