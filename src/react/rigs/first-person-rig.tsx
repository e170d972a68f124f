import type { Options } from '../../contract/options';
import { FirstPersonRigState, type FirstPersonRigOptions } from '../../parts/rigs/first-person';
import { useShotPart } from '../use-shot-part';

/** The props of `<FirstPersonRig>`. */
export type FirstPersonRigProps = Options<FirstPersonRigOptions>;

/** Stands at the target's eyes, and looks where the user turns it. */
export function FirstPersonRig(props: FirstPersonRigProps): null {
  useShotPart(FirstPersonRigState, props);
  return null;
}
