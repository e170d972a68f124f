import { context as canvasContext } from '@react-three/fiber';
import type { Trait } from 'koota';
import { useContext, useState } from 'react';
import type { Options } from '../contract/options';
import { definitionOf, type OptionsTrait } from '../contract/options-trait';
import { HAS_ENV } from '../math/has-env';
import { useLifetime } from './lifetime';
import { warnOfProps } from './mistakes';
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
  const store = useContext(canvasContext);
  if (HAS_ENV && process.env.NODE_ENV !== 'production') warnOfProps(store, props, [trait as Trait]);
  const findShot = useHostShot(`<${definitionOf(trait as Trait).name}>`);
  const slot = useContext(ShotSlotContext);
  useLifetime({
    sync: () => mount.sync(findShot(), options, slot),
    hide: () => mount.hide(),
    release: () => mount.release(),
  });
  return getState;
}
