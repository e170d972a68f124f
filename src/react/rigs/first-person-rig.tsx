import { FirstPersonRigState, type FirstPersonRigOptions } from '../../core/rigs/first-person';
import type { Options } from '../../core/runtime/options';
import { useShotPart } from '../use-shot-part';

/** The props of `<FirstPersonRig>`. */
export type FirstPersonRigProps = Options<FirstPersonRigOptions>;

/** Stands at the target's eyes, and looks where the user turns it. */
export function FirstPersonRig(props: FirstPersonRigProps): null {
  useShotPart(FirstPersonRigState, props);
  return null;
}
