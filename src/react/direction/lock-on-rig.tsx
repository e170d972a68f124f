import type { Options } from '../../contract/options';
import { LockOnRigState, type LockOnRigOptions } from '../../parts/direction/lock-on';
import { useShotPart } from '../use-shot-part';

/** The props of `<LockOnRig>`. */
export type LockOnRigProps = Options<LockOnRigOptions>;

/** Stands behind the shot's target, facing `enemy`, and keeps both in frame. */
export function LockOnRig(props: LockOnRigProps): null {
  useShotPart(LockOnRigState, props);
  return null;
}
