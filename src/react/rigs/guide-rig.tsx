import { GuideRigState } from '../../parts/rigs/guide';
import { useShotPart } from '../use-shot-part';

/** Copies the target's world position and rotation, never its scale. One guide may lead many shots. */
export function GuideRig(): null {
  useShotPart(GuideRigState, {});
  return null;
}
