import type { Options } from '../../contract/options';
import { ScreenComposerState } from '../../parts/direction/composer';
import type { ScreenComposerOptions } from '../../parts/direction/composer-options';
import { useShotPart } from '../use-shot-part';

/** The props of `<ScreenComposer>`. */
export type ScreenComposerProps = Options<ScreenComposerOptions>;

/** Keeps the shot's `lookAt`, or else its target, at a place on screen. */
export function ScreenComposer(props: ScreenComposerProps): null {
  useShotPart(ScreenComposerState, props);
  return null;
}
