import type { Options } from '../../contract/options';
import { ElasticRigState, type ElasticRigOptions } from '../../parts/rigs/elastic';
import { useShotPart } from '../use-shot-part';

/** The props of `<ElasticRig>`. */
export type ElasticRigProps = Options<ElasticRigOptions>;

/** Follows on a spring: it falls behind as the target speeds up, and not at a steady speed. */
export function ElasticRig(props: ElasticRigProps): null {
  useShotPart(ElasticRigState, props);
  return null;
}
