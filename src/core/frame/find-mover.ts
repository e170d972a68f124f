import { isStill } from '../../orbit/axis';
import type { Orbit } from '../../orbit/orbit';
import type { View } from '../state/view';
import { tryOrbit } from './outside-writes';

/** Seconds after a gesture in which motion with no other cause counts as its easing. */
const EASING_SECONDS = 2;

const isCoasting = ({ options, axes }: Orbit): boolean =>
  !options.autoRotate && !axes.every(isStill);

/** Who has moved the camera in this frame. The user's turn lasts until the app takes over. */
export function findMover(view: View): 'user' | 'app' {
  if (view.isInGesture) return 'user';
  if (view.steeredAt === -Infinity) return 'app';
  const { live, status, realTime, steeredAt } = view;
  const { position, previous } = live.target;
  const isTakenOver = status.isBlending || !position.equals(previous);
  const isEasing =
    realTime - steeredAt < EASING_SECONDS || tryOrbit({ view, shot: live }, isCoasting);
  // The frame in which the easing ends is still the user's.
  if (isTakenOver || !isEasing) view.steeredAt = -Infinity;
  return isTakenOver ? 'app' : 'user';
}
