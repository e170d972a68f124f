import { Object3D, Vector3 } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { getRuntime } from '../../../src/core/bind/get-runtime';
import { expectNear } from '../../support/scene';
import { createGuarded } from './guarded';
import { isHidden, worldTriangles } from './judge';
import { block, group, wallAt } from './shapes';

function start(colliders: Object3D, orbit = {}, view = {}) {
  const target = new Object3D();
  const scene = createGuarded({ colliders, avoid: 'swing' }, orbit, { target, ...view });
  scene.step();
  const arm = () => scene.camera.position.clone().sub(target.position);
  const heading = () => Math.atan2(arm().x, arm().z);
  return { ...scene, at: target.position, arm, heading };
}

const pillar = () => block([1, 9, 1], [0.2, 0, 2]);

describe('avoid="swing"', () => {
  it('turns round a pillar by the nearer side, keeps the arm, and gives the heading back', () => {
    const colliders = pillar();
    const { run, arm, heading, camera, orbit, at } = start(colliders);
    run(4);
    expect(arm().length()).toBeCloseTo(5, 6);
    // The pillar's near corner is at (−0.3, 1.5), which the sphere clears at about 17°.
    expect(heading()).toBeLessThan(-0.29);
    expect(heading()).toBeGreaterThan(-0.5);
    expect(isHidden(worldTriangles(colliders), at, camera.position)).toBe(false);
    expectNear(camera.getWorldDirection(new Vector3()), arm().normalize().negate(), 1e-9);
    expect(orbit().theta).toBe(0);
    colliders.position.x = 50;
    run(4);
    expectNear(camera.position, [0, 0, 5], 1e-9);
  });

  it('slides the shoulder in first, with no turn', () => {
    const { run, camera } = start(block([1, 9, 40], [1, 0, 0]), { shoulder: [1, 0, 0] });
    run(4);
    expectNear(camera.position, [0, 0, 5], 1e-9);
    expectNear(camera.getWorldDirection(new Vector3()), [0, 0, -1], 1e-9);
  });

  it('pulls in where there is no way round', () => {
    const { run, camera } = start(wallAt(1));
    run(3);
    expect(camera.position.x).toBeCloseTo(0, 9);
    expect(camera.position.z).toBeLessThan(1);
  });

  it('lets a pillar go by', () => {
    const { run, at, heading } = start(block([0.6, 9, 0.6], [6, 0, 2]));
    run(3, 60, (time) => {
      expect(heading()).toBeCloseTo(0, 9);
      at.x = 4 * time;
    });
  });

  it.each([2, 4])(
    'goes round a pillar that the player backs toward at %i m/s, at full length',
    (speed) => {
      const { run, at, arm } = start(block([1, 9, 1], [0.2, 0, 10]));
      run(5, 60, (time) => {
        expect(arm().length()).toBeCloseTo(5, 2);
        at.z = Math.min(speed * time, 5.5);
      });
    }
  );

  it('turns by exactly what the player drags, even into the obstacle, and waits while it is held', () => {
    const { run, step, input, heading } = start(pillar());
    run(0.5);
    const before = heading();
    expect(before).toBeLessThan(-0.05);
    for (let frame = 1; frame <= 10; frame++) {
      input({ isDragging: true, deltaX: -4 });
      step();
      expect(heading()).toBeCloseTo(before + frame * 0.02, 9);
    }
    run(2);
    expect(heading()).toBeCloseTo(before + 0.2, 9);
    input({ isDragging: false });
    run(3);
    expect(Math.abs(heading())).toBeGreaterThan(0.29);
  });

  it.each([0, 1.5, 3, 6])('never rocks in a corridor with doorways %f m wide', (width) => {
    const side = (x: number) =>
      Array.from({ length: 30 }, (_, i) => block([0.2, 9, 4], [x, 0, 8 - i * (4 + width)]));
    const { run, at, heading } = start(group(...side(1.1), ...side(-1.1)), { theta: 0.5 });
    let [last, swungBack] = [0.5, 0];
    run(15, 60, (time) => {
      swungBack += Math.max(0, heading() - last);
      last = heading();
      at.z = -3 * time;
    });
    expect(last).toBeLessThan(0.2);
    expect(swungBack).toBeLessThan(0.01);
  });

  it('is the same at 30 and 240 Hz', () => {
    const [slow, fast] = [30, 240].map((hz) => {
      const { run, heading, at } = start(block([6, 9, 1], [5, 0, 3]));
      return Array.from({ length: 50 }, (_, i) => {
        run(0.1, hz, (time) => (at.x = Math.min(3, 2 * (time + i / 10))));
        return heading();
      });
    });
    expect(Math.min(...slow)).toBeLessThan(-0.3);
    slow.forEach((heading, i) => expect(heading).toBeCloseTo(fast[i], 6));
  });

  it('eases back when it is turned off, and is off under reduced motion', () => {
    const { run, step, heading, setCollision } = start(pillar());
    run(3);
    const swung = heading();
    setCollision({ avoid: 'pull' });
    step();
    expect(heading()).toBeCloseTo(swung, 1);
    run(3);
    expect(heading()).toBeCloseTo(0, 9);
    const calm = start(pillar(), {}, { reducedMotion: 'always' });
    calm.run(2);
    expect(calm.heading()).toBeCloseTo(0, 9);
  });
});

it('draws in before it swings back across a post', () => {
  const colliders = group(pillar());
  const { run, step, arm, heading, camera } = start(colliders);
  run(4);
  colliders.clear().add(block([0.05, 9, 0.05], [-0.35, 0, 2]));
  for (let frame = 0; frame < 400; frame++) {
    const before = camera.position.clone();
    step();
    expect(camera.position.distanceTo(before)).toBeLessThan(0.5);
  }
  expect(heading()).toBe(0);
  expect(arm().length()).toBeCloseTo(5, 3);
});

it('asks for frames as soon as what it has gone round is removed, and for none before', () => {
  for (let wait = 0; wait < 6; wait++) {
    const colliders = group(pillar());
    const { step, world, destroy } = start(colliders);
    step(300 + wait);
    const onWake = (getRuntime(world).views[0].onWake = vi.fn());
    step();
    expect(onWake).not.toHaveBeenCalled();
    colliders.clear();
    step();
    expect(onWake).toHaveBeenCalled();
    destroy();
  }
});
