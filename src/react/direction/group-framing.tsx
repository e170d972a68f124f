import type { Options } from '../../contract/options';
import { GroupFramingState, type GroupFramingOptions } from '../../parts/direction/group-framing';
import { useShotPart } from '../use-shot-part';

/** The props of `<GroupFraming>`. */
export type GroupFramingProps = Options<GroupFramingOptions>;

/** Keeps every member of the shot's `targetGroup` in frame. */
export function GroupFraming(props: GroupFramingProps): null {
  useShotPart(GroupFramingState, props);
  return null;
}
