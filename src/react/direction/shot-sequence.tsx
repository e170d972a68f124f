import { useImperativeHandle, useState, type Ref } from 'react';
import type { Options } from '../../contract/options';
import { ShotSequenceState } from '../../parts/direction/sequence';
import type { SequenceHandle, ShotSequenceOptions } from '../../parts/direction/sequence-options';
import { SequencePlayer } from '../../parts/direction/sequence-player';
import { useShotPart } from '../use-shot-part';

/** The props of `<ShotSequence>`. */
export interface ShotSequenceProps extends Omit<Options<ShotSequenceOptions>, 'handle'> {
  /** Receives the sequence's handle. */
  ref?: Ref<SequenceHandle>;
}

/** Shows named shots one after another. */
export function ShotSequence({ ref, ...props }: ShotSequenceProps): null {
  // Only a frame can tell that a shot is missing and not just mounted later in this commit.
  const [error, setError] = useState<Error>();
  const [handle] = useState(() => Object.assign(new SequencePlayer(), { onMissing: setError }));
  useShotPart(ShotSequenceState, { ...props, handle });
  useImperativeHandle(ref, () => handle, [handle]);
  if (error) throw error;
  return null;
}
