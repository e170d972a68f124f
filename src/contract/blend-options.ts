import type { Ease } from '../math/easing';
import { BOOLEAN, checkFields, EASE, fail, NON_NEGATIVE, oneOf } from './check';

/** How the view goes from one shot to another. */
export interface BlendOptions {
  /** Seconds; 0 cuts. Default 0.6. */
  duration?: number;
  /** Default `'easeInOut'`. */
  ease?: Ease;
  /** `'auto'` arcs round a subject that both shots look at; `'linear'` goes straight. Default `'auto'`. */
  path?: 'auto' | 'linear';
  /** Between two subjects, `'auto'` turns evenly, and `'slide'` looks at a point that slides from one to the other. Default `'auto'`. */
  aim?: 'auto' | 'slide';
  /** True holds the outgoing shot where it was, and false lets it move on. Default false. */
  freeze?: boolean;
  /** True plays it even under reduced motion. Default false. */
  essential?: boolean;
}

/** Throws on a bad blend. `owner` ends with the blend's own name. */
export function checkBlend(blend: BlendOptions, owner: string): void {
  if (typeof blend !== 'object' || !blend) {
    fail(owner, 'value', blend, 'Pass { duration, ease, path }.');
  }
  checkFields(owner, blend, {
    duration: NON_NEGATIVE,
    ease: EASE,
    path: oneOf('auto', 'linear'),
    aim: oneOf('auto', 'slide'),
    freeze: BOOLEAN,
  });
}
