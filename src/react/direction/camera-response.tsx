import type { Options } from '../../contract/options';
import { CameraResponseState, type CameraResponseOptions } from '../../parts/response';
import { useShotPart } from '../use-shot-part';

/** The props of `<CameraResponse>`. */
export type CameraResponseProps = Options<CameraResponseOptions>;

/**
 * Maps one quantity onto the shot's lens, distance and tilt: a sprint's wider lens, a racer's
 * pull-back, or a map's tilt by zoom.
 *
 * @remarks Goes in a `<VirtualCamera>`, or in a `<CameraRenderer>` for the view's own orbit.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, CameraResponse, type Target } from 'koota-camera';
 *
 * export const SprintCamera = ({ player }: { player: Target }) => (
 *   <CameraRenderer preset="thirdPerson" target={player}>
 *     <CameraResponse by="speed" range={[4, 9]} fov={[50, 62]} />
 *   </CameraRenderer>
 * );
 * ```
 */
export function CameraResponse(props: CameraResponseProps): null {
  useShotPart(CameraResponseState, props);
  return null;
}
