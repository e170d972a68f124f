import { Object3D, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { kootaCamera, pillars, pullIns, walkPast, wall } from '../../../bench/feel/collision';
import { expectNear } from '../../support/scene';
import { createGuarded } from './guarded';
import { block, floor, group, poleAt, seeded, wallAt } from './shapes';

describe.each([
  ['0.6 m pillars', pillars],
  ['a wall', wall],
])('a 6 m arm that passes %s 2 m behind at 4 m/s', (_, create) => {
  it('comes in by at most 0.5 m a frame, where it would pop by over 4', () => {
    const largest = (options) => Math.max(...pullIns(walkPast(kootaCamera(options), create())));
    expect(largest({ anticipate: 0 })).toBeGreaterThan(4);
    expect(largest({})).toBeLessThan(0.5);
  });

  it.each([0.6, 0])(
    'does the same at 30 and 240 Hz, in and out, with anticipate %f',
    (anticipate) => {
      const [slow, fast] = [30, 240].map((hz) =>
        walkPast(kootaCamera({ anticipate }), create(), hz)
      );
      const gaps = slow.map((length, frame) => Math.abs(length - fast[8 * frame]));
      expect(Math.max(...gaps)).toBeLessThan(0.02);
    }
  );
});

/** A view that follows `target`, and the arm's length in each frame while `move` runs. */
function start(collision, orbit = {}) {
  const target = new Object3D();
  const scene = createGuarded(collision, orbit, { target });
  scene.step();
  const play = (seconds: number, move: (time: number) => void = () => {}, hz = 60) =>
    Array.from({ length: Math.round(seconds * hz) }, (_, frame) => {
      move((frame + 1) / hz);
      scene.step(1, 1 / hz);
      return scene.camera.position.distanceTo(target.position);
    });
  return { ...scene, at: target.position, play };
}

describe('anticipate', () => {
  it('draws in ahead of a turn', () => {
    const { play, setOrbit } = start({ colliders: poleAt(1.5, 0) });
    const lengths = play(2, (time) => setOrbit({ theta: 1.5 * time }));
    expect(Math.min(...lengths)).toBeLessThan(1.5);
    expect(Math.max(...pullIns(lengths))).toBeLessThan(0.5);
  });

  it('draws in for a thin pole in one sweep, with no stops on the way', () => {
    const { play, at } = start({ colliders: poleAt(4, 1.5) });
    const lengths = play(1.5, (time) => (at.x = 4 * time));
    const inward = pullIns(lengths.filter((length, i) => i < 55 && length < 4.8 && length > 1.8));
    expect(inward.length).toBeGreaterThan(10);
    expect(Math.min(...inward)).toBeGreaterThan(0.04);
  });

  it('draws in ahead of a lift that rises past a beam', () => {
    const { play, at } = start({ colliders: block([9, 0.5, 0.5], [0, 6, 2]) });
    const lengths = play(3, (time) => (at.y = 3 * time));
    expect(Math.min(...lengths)).toBeLessThan(1.7);
    expect(Math.max(...pullIns(lengths))).toBeLessThan(0.5);
  });

  it('looks past a barrel that comes up to just under the pivot, and is pushed along', () => {
    const barrel = block([1, 1.5, 1], [5.5, -0.8, 0]);
    const { play, at } = start({ colliders: group(barrel, poleAt(5, 2)), radius: 0.25 });
    const lengths = play(1.6, (time) => {
      at.x = 4 * time;
      barrel.position.x = Math.max(5.5, at.x + 0.9);
    });
    expect(Math.min(...lengths)).toBeLessThan(2);
    expect(Math.max(...pullIns(lengths))).toBeLessThan(0.5);
  });

  it('works for a target that physics moves at 60 Hz on a 240 Hz screen', () => {
    const { play, at } = start({ colliders: block([1, 9, 1], [6, 0, 2]) });
    const lengths = play(2, (time) => (at.x = Math.floor(time * 60 + 1e-6) / 15), 240);
    expect(Math.min(...lengths)).toBeLessThan(1.4);
    expect(Math.max(...pullIns(lengths))).toBeLessThan(0.2);
  });

  it.each([
    [
      'a jump under a beam',
      block([9, 0.5, 0.5], [0, 2, 2]),
      (t) => [0, Math.max(0, 4 * t - 5 * t * t), 0],
    ],
    ['a teleport toward a pillar', poleAt(3, 2), (t) => [t > 0.2 ? 2 : 0, 0, 0]],
    [
      'a pillar past the wall that stops it',
      group(poleAt(3, 2), block([0.2, 9, 1], [2, 0, 0])),
      (t) => [Math.min(1.5, 4 * t), 0, 0],
    ],
  ])('is not fooled by %s', (_, colliders, path) => {
    const { play, at } = start({ colliders });
    expect(Math.min(...play(1, (time) => at.fromArray(path(time))))).toBeCloseTo(5, 9);
  });

  it('leaves alone a pole that passes within grace', () => {
    const { play, at } = start({ colliders: poleAt(4, 2), grace: 0.2 });
    expect(Math.min(...play(2, (time) => (at.x = 4 * time)))).toBeCloseTo(5, 9);
  });

  it('keeps the arm of feet that run down stairs and off a ledge', () => {
    const tops = [0, -0.15, -0.3, -0.45, -1.2];
    const treads = tops.map((top, i) =>
      block([9, 4, 20], [0, top - 2, 10 - (i < 4 ? 0.3 * i : 9)])
    );
    const { play, at } = start({ colliders: group(...treads) }, { phi: 1.2 });
    const lengths = play(1.5, (time) => {
      at.z = -3 * time;
      at.y = Math.max(tops[Math.min(4, Math.ceil(-at.z / 0.3))], at.y - 0.05);
    });
    expect(Math.min(...lengths)).toBeCloseTo(5, 6);
  });

  it('changes nothing of where the camera comes to rest', () => {
    const random = seeded(3);
    const posts = Array.from({ length: 30 }, () =>
      block([0.6, 9, 0.6], [random(-8, 8), 0, random(1, 6)])
    );
    const colliders = group(floor(1).translateZ(-1.6), ...posts);
    const views = [0, 0.6].map((anticipate) => start({ colliders, anticipate }, { phi: 1.3 }));
    for (let walk = 0; walk < 20; walk++) {
      const [x, theta] = [random(-6, 6), random(-1, 1)];
      for (const { play, at, setOrbit } of views) {
        play(1, (time) => {
          at.x = x + 3 * time;
          setOrbit({ theta: theta * time });
        });
        play(4);
      }
      expectNear(views[1].camera.position, views[0].camera.position, 1e-9);
    }
  });

  it('casts once a frame at rest', () => {
    let casts = 0;
    start({ cast: () => void casts++ }).play(1);
    expect(casts).toBe(61);
  });
});

describe('hold', () => {
  it.each([30, 240])('waits, and then eases out, at %i Hz', (hz) => {
    const colliders = wallAt(1.2);
    const { play } = start({ colliders, radius: 0.2, hold: 0.5 });
    colliders.position.z = 50;
    expect(Math.max(...play(0.5, undefined, hz))).toBeCloseTo(1, 3);
    // It takes a half-life to come up to speed, and loses half of one by that: half-way from 1 to 5.
    const lengths = play(0.3, undefined, hz);
    expect(lengths.at(-1)).toBeCloseTo(3, 3);
    // At full speed it would set off at 4 ln 2 / 0.2, or 14 a second.
    expect((lengths[0] - 1) * hz).toBeLessThan(1.5);
  });

  it('keeps the arm in along a row of pillars', () => {
    const colliders = group(...[0, 2, 4, 6, 8].map((x) => block([0.6, 9, 0.6], [x, 0, 2])));
    const { play, at } = start({ colliders, hold: 0.5 });
    expect(Math.max(...play(2, (time) => (at.x = 4 * time)))).toBeLessThan(1.8);
    at.copy(new Vector3(20, 0, 0));
    expect(play(4).at(-1)).toBe(5);
  });
});
