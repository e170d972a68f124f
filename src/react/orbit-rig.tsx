import type { Options } from '../contract/options';
import type { OrbitOptions } from '../orbit/orbit-options';
import { OrbitRigState } from '../parts/orbit/orbit-rig';
import { useShotPart } from './use-shot-part';

/** The props of `<OrbitRig>`. */
export type OrbitRigProps = Options<OrbitOptions>;

/** Orbits the shot's target, with the same props and gestures as the view's own orbit. */
export function OrbitRig(props: OrbitRigProps): null {
  useShotPart(OrbitRigState, { ...props, snapBack: props.snapBack ?? true });
  return null;
}
