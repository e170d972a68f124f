import type { Options } from '../../contract/options';
import { TakeRigState, type TakeRigOptions } from '../../parts/takes/take-rig';
import { useShotPart } from '../use-shot-part';

/** The props of `<TakeRig>`. */
export type TakeRigProps = Options<TakeRigOptions> & Required<Pick<TakeRigOptions, 'take'>>;

/**
 * Plays or scrubs a take: a recording of the camera, made by `recordTake`.
 *
 * @remarks Goes in a `<VirtualCamera>`, as its one rig.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, TakeRig, VirtualCamera, type Take } from 'koota-camera';
 *
 * export const Replay = ({ take }: { take: Take }) => (
 *   <CameraRenderer>
 *     <VirtualCamera blend={{ duration: 0 }}>
 *       <TakeRig take={take} loop />
 *     </VirtualCamera>
 *   </CameraRenderer>
 * );
 * ```
 */
export function TakeRig(props: TakeRigProps): null {
  // A `time` that the take has just reached by itself is no change to the trait, and must stop it too.
  const speed = props.speed ?? (props.time == null ? 1 : 0);
  useShotPart(TakeRigState, { ...props, speed });
  return null;
}
