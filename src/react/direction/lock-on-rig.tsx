import { LockOnRigState, type LockOnRigOptions } from '../../core/direction/lock-on';
import type { Options } from '../../core/runtime/options';
import { useShotPart } from '../use-shot-part';

/** The props of `<LockOnRig>`. */
export type LockOnRigProps = Options<LockOnRigOptions>;

/** Stands behind the shot's target, facing `enemy`, and keeps both in frame. */
export function LockOnRig(props: LockOnRigProps): null {
  useShotPart(LockOnRigState, props);
  return null;
}
