import type { Trait } from 'koota';
import { useContext, useState } from 'react';
import type { Options } from '../contract/options';
import type { OptionsTrait } from '../contract/options-trait';
import { useLifetime } from './lifetime';
import { PartMount } from './part-mount';
import { ShotSlotContext, useHostShot } from './shot-context';

/**
 * Puts a rig or modifier on the enclosing shot (else on the canvas's first view) while the
 * component is mounted, with `props` as its options. Returns a getter for its live state.
 */
export function useShotPart<State>(
  trait: OptionsTrait<State>,
  props: NoInfer<Options<State>>
): () => State | undefined {
  const [[mount, getState]] = useState(() => {
    const made = new PartMount(trait as Trait);
    return [made, () => made.entity?.get(trait as Trait) as State | undefined] as const;
  });
  const options = mount.props.pick(props);
  const findShot = useHostShot();
  const slot = useContext(ShotSlotContext);
  useLifetime({
    sync: () => mount.sync(findShot(), options, slot),
    hide: () => mount.hide(),
    release: () => mount.release(),
  });
  return getState;
}
