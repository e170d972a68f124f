import { useEffect } from 'react';
import type { Options } from '../../contract/options';
import { definitionOf, type OptionsTrait } from '../../contract/options-trait';
import type { ControlsOptions } from '../../parts/controls/controls-options';
import { useShotPart } from '../use-shot-part';

/** A subject that is null has yet to mount, which is not the same as having none. */
const MISSING = { current: null };
/** Long enough for a view that mounts after the controls. */
const VIEW_WAIT_MS = 5000;

export function useControls<State extends ControlsOptions>(
  trait: OptionsTrait<State>,
  props: Options<State>
): void {
  const getState = useShotPart(
    trait,
    props.subject === null ? { ...props, subject: MISSING } : props
  );
  useEffect(() => {
    const timer = setTimeout(() => {
      if (getState()) return;
      const { name } = definitionOf(trait);
      console.warn(`koota-camera: <${name}> gets its input from a view. Add a <CameraRenderer>.`);
    }, VIEW_WAIT_MS);
    return () => clearTimeout(timer);
  }, [getState, trait]);
}
