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

/**
 * Shows named shots one after another, by time or by scroll. Use it for a cutscene, an intro or a
 * scroll story.
 *
 * @remarks Goes directly in a `<CameraRenderer>`, beside the shots that it names.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, ShotSequence, VirtualCamera } from 'koota-camera';
 *
 * export const Intro = () => (
 *   <CameraRenderer>
 *     <VirtualCamera name="wide" position={[0, 30, 40]} lookAt={[0, 0, 0]} />
 *     <VirtualCamera name="close" position={[2, 2, 4]} lookAt={[0, 1, 0]} />
 *     <ShotSequence
 *       steps={[
 *         { shot: 'wide', hold: 2, blend: { duration: 0 } },
 *         { shot: 'close', hold: 1, blend: { duration: 3 } },
 *       ]}
 *     />
 *   </CameraRenderer>
 * );
 * ```
 */
export function ShotSequence({ ref, ...props }: ShotSequenceProps): null {
  // Only a frame can tell that a shot is missing and not just mounted later in this commit.
  const [error, setError] = useState<Error>();
  const [handle] = useState(() => Object.assign(new SequencePlayer(), { onMissing: setError }));
  useShotPart(ShotSequenceState, { ...props, handle });
  useImperativeHandle(ref, () => handle, [handle]);
  if (error) throw error;
  return null;
}
