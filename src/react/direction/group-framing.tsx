import { GroupFramingState, type GroupFramingOptions } from '../../core/direction/group-framing';
import type { Options } from '../../core/runtime/options';
import { useShotPart } from '../use-shot-part';

/** The props of `<GroupFraming>`. */
export type GroupFramingProps = Options<GroupFramingOptions>;

/** Keeps every member of the shot's `targetGroup` in frame. */
export function GroupFraming(props: GroupFramingProps): null {
  useShotPart(GroupFramingState, props);
  return null;
}
