import type { Options } from '../../contract/options';
import { ElasticRigState, type ElasticRigOptions } from '../../parts/rigs/elastic';
import { useShotPart } from '../use-shot-part';

/** The props of `<ElasticRig>`. */
export type ElasticRigProps = Options<ElasticRigOptions>;

/**
 * Follows the target on a spring. It falls behind as the target speeds up, and has no lag at a
 * steady speed.
 *
 * @remarks Goes in a `<VirtualCamera>`, as its one rig.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, ElasticRig, VirtualCamera, type Target } from 'koota-camera';
 *
 * export const SpringCamera = ({ ship }: { ship: Target }) => (
 *   <CameraRenderer>
 *     <VirtualCamera target={ship} lookAt={ship}>
 *       <ElasticRig offset={[0, 3, 12]} preset="natural" maxOffset={6} />
 *     </VirtualCamera>
 *   </CameraRenderer>
 * );
 * ```
 */
export function ElasticRig(props: ElasticRigProps): null {
  useShotPart(ElasticRigState, props);
  return null;
}
