import type { Options } from '../../contract/options';
import { XRFollowState, type XRFollowOptions } from '../../parts/direction/xr-follow';
import { useShotPart } from '../use-shot-part';

/** The props of `<XRFollow>`. */
export type XRFollowProps = Options<XRFollowOptions> & Required<Pick<XRFollowOptions, 'origin'>>;

/** Moves an XR origin to the live shot while a session is presenting. */
export function XRFollow(props: XRFollowProps): null {
  useShotPart(XRFollowState, props);
  return null;
}
