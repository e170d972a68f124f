import type { Options } from '../../contract/options';
import { GroupFramingState, type GroupFramingOptions } from '../../parts/direction/group-framing';
import { useShotPart } from '../use-shot-part';

/** The props of `<GroupFraming>`. */
export type GroupFramingProps = Options<GroupFramingOptions>;

/**
 * Dollies or zooms to keep every member of a `targetGroup` in frame, as in a brawler or a co-op
 * game.
 *
 * @remarks Goes in a `<CameraRenderer>` or a `<VirtualCamera>` whose `target` is a `targetGroup`.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, GroupFraming, targetGroup, type Target } from 'koota-camera';
 *
 * export const BrawlCamera = ({ fighters }: { fighters: Target[] }) => (
 *   <CameraRenderer target={targetGroup(fighters.map((target) => ({ target, radius: 2 })))}>
 *     <GroupFraming distanceMin={8} />
 *   </CameraRenderer>
 * );
 * ```
 */
export function GroupFraming(props: GroupFramingProps): null {
  useShotPart(GroupFramingState, props);
  return null;
}
