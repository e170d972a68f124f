import type { Options } from '../../contract/options';
import { GuideRigState, type GuideRigOptions } from '../../parts/rigs/guide';
import { useShotPart } from '../use-shot-part';

/** The props of `<GuideRig>`. */
export type GuideRigProps = Options<GuideRigOptions>;

/** Copies the target's world position and rotation, never its scale. One guide may lead many shots. */
export function GuideRig(): null;
/** The same, and with `lens` the lens of a guide that is a camera. */
export function GuideRig(props: GuideRigProps): null;
export function GuideRig(props: GuideRigProps = {}): null {
  useShotPart(GuideRigState, props);
  return null;
}
