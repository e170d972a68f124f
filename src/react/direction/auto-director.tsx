import type { Options } from '../../contract/options';
import { AutoDirectorState, type AutoDirectorOptions } from '../../parts/direction/auto-director';
import { useShotPart } from '../use-shot-part';

/** The props of `<AutoDirector>`. */
export type AutoDirectorProps = Options<AutoDirectorOptions> &
  Required<Pick<AutoDirectorOptions, 'shots'>>;

/** Makes live whichever named shot sees its subject best. */
export function AutoDirector(props: AutoDirectorProps): null {
  useShotPart(AutoDirectorState, props);
  return null;
}
