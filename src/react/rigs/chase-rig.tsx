import type { Options } from '../../contract/options';
import { ChaseRigState, type ChaseRigOptions } from '../../parts/rigs/chase';
import { useShotPart } from '../use-shot-part';

/** The props of `<ChaseRig>`. */
export type ChaseRigProps = Options<ChaseRigOptions>;

/** Rides at an offset in the target's own axes, sharing its rotation. */
export function ChaseRig(props: ChaseRigProps): null {
  useShotPart(ChaseRigState, props);
  return null;
}
