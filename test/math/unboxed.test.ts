import fc from 'fast-check';
import { Quaternion, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { addScaled, dotOf, lengthOf, normalize, scale, turnAbout } from '../../src/math/unboxed';

const number = fc.integer({ min: -4000, max: 4000 }).map((n) => n / 100);
const vector = fc.tuple(number, number, number).map((parts) => new Vector3(...parts));
const turn = fc.array(number, { minLength: 4, maxLength: 4 }).map((n) => new Quaternion(...n));

it('each function gives what the three.js method that it stands for gives', () => {
  const agree = fc.property(vector, vector, turn, turn, number, (a, b, p, q, amount) => {
    expect(lengthOf(a)).toBe(a.length());
    expect(dotOf(p, q)).toBe(p.dot(q));
    expect(normalize(a.clone())).toEqual(a.clone().normalize());
    expect(scale(a.clone(), amount)).toEqual(a.clone().multiplyScalar(amount));
    expect(addScaled(a.clone(), b, amount)).toEqual(a.clone().addScaledVector(b, amount));
    expect(turnAbout(p.clone(), a, amount).toArray()).toEqual(
      p.clone().setFromAxisAngle(a, amount).toArray()
    );
  });
  const zero = [new Vector3(), new Vector3(), new Quaternion(), new Quaternion(), 0];
  fc.assert(agree, { seed: 4, examples: [zero] });
});
