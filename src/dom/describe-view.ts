import { MathUtils } from 'three';
import type { DescribedOrbit } from '../contract/view-options';
import { tryOrbit } from '../core/frame/outside-writes';
import type { View } from '../core/state/view';
import { wrapAngle } from '../math/angles';
import type { Orbit } from '../orbit/orbit';

function readOrbit({ theta, phi, radius, zoom, home, focus, frame }: Orbit): DescribedOrbit {
  const nearness = frame.orthoSize > 0 ? 1 : home.radius / radius.value;
  return {
    theta: wrapAngle(theta.value),
    phi: phi.value,
    radius: radius.value,
    zoom: zoom.value,
    magnification: (nearness * zoom.value) / home.zoom,
    focus: focus.clone(),
  };
}

function degrees(angle: number, positive: string, negative: string): string {
  const whole = Math.round(angle * MathUtils.RAD2DEG);
  return `${Math.abs(whole)}° ${whole < 0 ? negative : positive}`;
}

function describeInEnglish({ theta, phi, radius, magnification, focus }: DescribedOrbit): string {
  // Enough digits to tell one press of a key from the next, at any scale.
  const digits = MathUtils.clamp(2 - Math.floor(Math.log10(radius)), 0, 20);
  const place = focus.toArray().map((value) => +value.toFixed(digits));
  return (
    `From ${degrees(theta, 'right', 'left')}, ${degrees(Math.PI / 2 - phi, 'above', 'below')}. ` +
    (Number.isFinite(magnification) ? `Zoom ${Math.round(magnification * 100)}%. ` : '') +
    `Looking at ${place.join(', ')}.`
  );
}

/** Words for where a view's live orbit stands, or none. */
export function describeView(view: View): string {
  const orbit = tryOrbit({ view, shot: view.live }, readOrbit);
  try {
    return orbit ? (view.options.describe ?? describeInEnglish)(orbit) : '';
  } catch (error) {
    view.shot.ctx.warn('describe threw.', error);
    return '';
  }
}
