import type { Options } from '../../contract/options';
import { CameraNoiseState, type CameraNoiseOptions } from '../../parts/direction/noise';
import { useShotPart } from '../use-shot-part';

/** The props of `<CameraNoise>`. */
export type CameraNoiseProps = Options<CameraNoiseOptions>;

/**
 * Shakes the camera for as long as it is mounted: a handheld sway, an engine's rumble or a quake.
 * For a single jolt, call the handle's `shake`.
 *
 * @remarks Goes in a `<VirtualCamera>` to shake that shot, or directly in a `<CameraRenderer>` to
 * shake every shot that has no noise of its own.
 *
 * @example
 * ```tsx
 * import { CameraNoise, CameraRenderer, type Target } from 'koota-camera';
 *
 * export const Camera = ({ player }: { player: Target }) => (
 *   <CameraRenderer target={player}>
 *     <CameraNoise preset="handheld" amplitude={0.5} />
 *   </CameraRenderer>
 * );
 * ```
 */
export function CameraNoise(props: CameraNoiseProps): null {
  useShotPart(CameraNoiseState, props);
  return null;
}
