import type { Options } from '../../contract/options';
import { XRFollowState, type XRFollowOptions } from '../../parts/direction/xr-follow';
import { useShotPart } from '../use-shot-part';

/** The props of `<XRFollow>`. */
export type XRFollowProps = Options<XRFollowOptions> & Required<Pick<XRFollowOptions, 'origin'>>;

/**
 * Carries a headset with the camera: while an XR session is presenting, it moves the XR origin to
 * the live shot.
 *
 * @remarks Goes directly in a `<CameraRenderer>`.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, XRFollow, type Target } from 'koota-camera';
 * import type { Object3D } from 'three';
 *
 * export const Camera = ({ player, origin }: { player: Target; origin: Object3D }) => (
 *   <CameraRenderer target={player} radius={6}>
 *     <XRFollow origin={origin} eyeHeight={1.6} />
 *   </CameraRenderer>
 * );
 * ```
 */
export function XRFollow(props: XRFollowProps): null {
  useShotPart(XRFollowState, props);
  return null;
}
