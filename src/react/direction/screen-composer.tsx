import type { Options } from '../../contract/options';
import { ScreenComposerState } from '../../parts/direction/composer';
import type { ScreenComposerOptions } from '../../parts/direction/composer-options';
import { useShotPart } from '../use-shot-part';

/** The props of `<ScreenComposer>`. */
export type ScreenComposerProps = Options<ScreenComposerOptions>;

/**
 * Keeps the shot's `lookAt`, or else its target, at a place on screen, with a dead zone and
 * lookahead. Use it for a side-scroller or an off-centre subject.
 *
 * @remarks Goes in a `<VirtualCamera>` beside its rig, or directly in a `<CameraRenderer>`.
 *
 * @example
 * ```tsx
 * import {
 *   CameraRenderer,
 *   FollowRig,
 *   ScreenComposer,
 *   VirtualCamera,
 *   type Target,
 * } from 'koota-camera';
 *
 * export const SideView = ({ player }: { player: Target }) => (
 *   <CameraRenderer>
 *     <VirtualCamera target={player}>
 *       <FollowRig offset={[0, 0, 20]} />
 *       <ScreenComposer mode="move" deadZone={[0.15, 0.3]} lookahead={[1, 0]} />
 *     </VirtualCamera>
 *   </CameraRenderer>
 * );
 * ```
 */
export function ScreenComposer(props: ScreenComposerProps): null {
  useShotPart(ScreenComposerState, props);
  return null;
}
