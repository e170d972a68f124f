import type { Options } from '../../contract/options';
import { RailRigState, type RailRigOptions } from '../../parts/direction/rail';
import { useShotPart } from '../use-shot-part';

/** The props of `<RailRig>`. */
export type RailRigProps = Options<RailRigOptions> & Required<Pick<RailRigOptions, 'curve'>>;

/** Rides a curve: by `progress`, at a `speed`, or abreast of the target. */
export function RailRig(props: RailRigProps): null {
  useShotPart(RailRigState, props);
  return null;
}
