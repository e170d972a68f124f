import type { Options } from '../../contract/options';
import { FollowRigState, type FollowRigOptions } from '../../parts/rigs/follow';
import { useShotPart } from '../use-shot-part';

/** The props of `<FollowRig>`. */
export type FollowRigProps = Options<FollowRigOptions>;

/** Keeps a fixed offset from the target, and keeps the shot's `rotation` unless it has `lookAt`. */
export function FollowRig(props: FollowRigProps): null {
  useShotPart(FollowRigState, props);
  return null;
}
