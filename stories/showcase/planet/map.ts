// Where things are on the planet. A place is a rotation: its +Y points at the spot, from the centre.
import { Euler, MathUtils, Quaternion, Vector3 } from 'three';

export const RADIUS = 10;

/** The place at a latitude and a longitude in degrees. Its −Z faces north, unless it is turned left. */
export function placeAt(latitude: number, longitude: number, turn = 0) {
  const [x, y, left] = [90 - latitude, longitude, turn].map(MathUtils.degToRad);
  return new Quaternion()
    .setFromEuler(new Euler(x, y, 0, 'YXZ'))
    .multiply(new Quaternion().setFromEuler(new Euler(0, left, 0)));
}

/** The point on the ground of a place, or of a spot `right` of it. */
export const pointOf = (place: Quaternion, right = 0) =>
  new Vector3(right, RADIUS, 0).applyQuaternion(place).setLength(RADIUS);

/** On the path, which runs round the planet through both poles. */
export const START = placeAt(0, 0);

export const PORTAL_RADIUS = 1.5;

/** One in the meadow, and one in the desert on the far side. */
export const PORTALS = [
  { place: placeAt(17, 22, -25), color: '#4fd8ff' },
  { place: placeAt(-12, 205, 120), color: '#ff7ad9' },
];
