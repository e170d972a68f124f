import { FINITE, NON_NEGATIVE, POSITIVE } from './check';

/** A shake that dies away. */
export interface ShakeOptions {
  /** The most that it moves the camera, in world units; it also turns it 0.05 radians for each. Default 0.3. */
  amplitude?: number;
  /** Seconds. Default 0.5. */
  duration?: number;
  /** Changes of direction a second. Default 20. */
  frequency?: number;
  /** An integer. The same seed gives the same shake. Default: a new one for each call. */
  seed?: number;
}

export const SHAKE_RULES = {
  amplitude: NON_NEGATIVE,
  duration: NON_NEGATIVE,
  frequency: POSITIVE,
  seed: FINITE,
};
