import type { Options } from '../../contract/options';
import { TwoShotRigState, type TwoShotRigOptions } from '../../parts/direction/two-shot';
import { useShotPart } from '../use-shot-part';

/** The props of `<TwoShotRig>`. */
export type TwoShotRigProps = Options<TwoShotRigOptions> & Required<Pick<TwoShotRigOptions, 'b'>>;

/** Stands so that two targets are at two places on screen, with a level horizon. */
export function TwoShotRig(props: TwoShotRigProps): null {
  useShotPart(TwoShotRigState, props);
  return null;
}
