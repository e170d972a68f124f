import * as kit from 'koota-camera/core';
import { Object3D, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createScene, EXACT, expectNear } from '../../support/scene';

function createRunner(orbit = {}) {
  const player = new Object3D();
  const state = { isGrounded: true };
  const scene = createScene({
    view: { target: player, preset: 'thirdPerson', fov: 50 },
    orbit: {
      theta: 0,
      followHalfLife: [0, 0.2, 0.1],
      isGrounded: () => state.isGrounded,
      ...orbit,
    },
  });
  scene.step();
  const isInView = (height: number) => {
    const seen = player.position
      .clone()
      .setY(player.position.y + height)
      .project(scene.camera);
    return Math.abs(seen.y) <= 1 + 1e-9 && seen.z < 1;
  };
  return { ...scene, player, state, isInView };
}

describe('isGrounded', () => {
  it.each([30, 60, 240])('a 1.5 m jump moves the camera by under 1 cm, at %i Hz', (hz) => {
    const { run, player, state, camera } = createRunner({ followHalfLife: 0 });
    const start = camera.position.clone();
    run(2, hz, (time) => {
      player.position.y = Math.max(0, 6 * (time / 0.93) * (1 - time / 0.93));
      state.isGrounded = player.position.y === 0;
      expectNear(camera.position, start, 0.001);
    });
  });

  it.each([0.4, 1.3, 1.7])('a long fall keeps the player in view, smoothly, at phi %f', (phi) => {
    const { run, player, state, camera, isInView } = createRunner({ phi });
    const heights = [camera.position.y];
    run(7, 60, (time) => {
      expect(isInView(0) && isInView(1.6), `at ${time}`).toBe(true);
      player.position.y = Math.max(-80, -4.9 * time ** 2);
      state.isGrounded = player.position.y === -80;
      heights.push(camera.position.y);
    });
    // Until the player stops dead, after 4 s, the camera speeds up by no more than 2.5 g.
    const speeds = heights.slice(1, 240).map((y, i) => (y - heights[i]) * 60);
    expect(Math.min(...heights) - heights[0]).toBeCloseTo(-80, 6);
    expect(Math.max(...speeds.slice(1).map((v, i) => Math.abs(v - speeds[i])))).toBeLessThan(
      24.5 / 60
    );
    expect(heights.at(-1)! - heights[0]).toBeCloseTo(-80, 2);
  });

  it('eases up to a ledge that is landed on, and comes to rest', () => {
    const { run, player, state, handle } = createRunner({ followHalfLife: 0 });
    const heights: number[] = [];
    run(3, 60, (time) => {
      player.position.y = Math.min(1, 3 * time);
      state.isGrounded = time > 0.5;
      heights.push(handle.focus.y - 1.6);
    });
    expect(heights[29]).toBeCloseTo(0, 9);
    expect(Math.max(...heights.slice(1).map((y, i) => y - heights[i]))).toBeLessThan(0.08);
    expect(heights.at(-1)).toBeCloseTo(1, 9);
    expect(heights.at(-20)).toBe(heights.at(-1));
  });

  it('keeps the head of a player who flies up in view', () => {
    const { run, player, state, isInView } = createRunner({ followHalfLife: 0 });
    state.isGrounded = false;
    run(3, 60, (time) => {
      expect(isInView(1.6)).toBe(true);
      player.position.y = 12 * time;
    });
  });
});

describe('following by axis', () => {
  it.each([30, 240])('a run has no side lag, and trails ahead by its half-life, at %i Hz', (hz) => {
    const { run, player, handle } = createRunner({ theta: Math.PI / 2 });
    run(3, hz, (time) => player.position.set(-6 * time, 0, 4 * time));
    expectNear(handle.focus, [-18 + (6 * 0.1) / Math.LN2, 1.6, 12], 1e-6);
  });

  it('a dead zone holds the camera still, and then leads it by its half-size', () => {
    const { run, player, handle } = createRunner({ followHalfLife: 0, followDeadZone: [1, 0, 2] });
    run(1, 60, (time) => player.position.set(0.9 * time, 0, -1.9 * time));
    expectNear(handle.focus, [0, 1.6, 0], 1e-9);
    run(1, 60, (time) => player.position.set(0.9 + 4.1 * time, 0, -1.9 - 3.1 * time));
    expectNear(handle.focus, [4, 1.6, -3], 1e-9);
  });

  it('a flight that turns lands where it was sent, from the corner of a dead zone', () => {
    const { run, player, handle, camera } = createRunner({ followHalfLife: 0, followDeadZone: 1 });
    run(1, 60, (time) => player.position.set(3 * time, 0, 3 * time));
    void handle.flyTo({ position: [15, 5, 5], target: [10, 1, 0] }, { duration: 1 });
    run(3);
    expectNear(camera.position, [15, 5, 5], 1e-6);
    // Once the player moves, the zone holds again: its corner is now straight behind.
    run(3, 60, (time) => (player.position.y = 0.01 * time));
    expectNear(handle.focus, [11 - Math.SQRT1_2, 1, 1 - Math.SQRT1_2], 0.01);
  });

  it('a dead zone that is taken away is given up gently', () => {
    const { run, step, player, handle, setOrbit } = createRunner({
      followHalfLife: 0,
      followDeadZone: 2,
    });
    run(1, 60, (time) => (player.position.x = 2 * time));
    setOrbit({ followDeadZone: 0 });
    step();
    expect(handle.focus.x).toBeLessThan(0.25);
    run(3);
    expect(handle.focus.x).toBe(2);
  });

  it('shoulderHalfLife eases a swap of shoulder, whatever halfLife is', () => {
    const scene = createScene({
      orbit: { ...EXACT, theta: 0, shoulder: [1, 0, 0], shoulderHalfLife: 0.25 },
    });
    scene.step();
    scene.setOrbit({ shoulder: [-1, 0, 0] });
    scene.run(0.25);
    expect(scene.camera.position.x).toBeCloseTo(0, 9);
  });

  it.each([{ followHalfLife: [0, 1] }, { followDeadZone: [0, -1, 0] }, { isGrounded: true }])(
    'refuses %o by name',
    (options) => expect(() => createScene().setOrbit(options)).toThrow(Object.keys(options)[0])
  );
});

describe('a chase rig', () => {
  function createRace(chase = {}, options = {}) {
    const car = new Object3D();
    const scene = createScene({ view: { target: car, blend: { duration: 0 } } });
    const shot = scene.addShot({ positionHalfLife: 0.135, ...options }, kit.ChaseRigState(chase));
    const lag = () => scene.camera.position.distanceTo(car.localToWorld(new Vector3(0, 2, 8)));
    return { ...scene, car, shot, lag };
  }

  it.each([30, 240])('stays within maxLag at 200 m/s, at %i Hz', (hz) => {
    const { step, car, lag } = createRace({ maxLag: 3 });
    for (let frame = 0; frame < 2 * hz; frame++) {
      step(1, 1 / hz, () => car.rotateY(0.5 / hz).translateZ(-200 / hz));
      expect(lag()).toBeLessThanOrEqual(3 + 1e-9);
    }
    expect(lag()).toBeCloseTo(3, 3);
  });

  it('a cut back to a keepWarm shot finds it where it would have been', () => {
    const [live, warm] = [createRace(), createRace({}, { keepWarm: true })];
    for (let frame = 0; frame < 90; frame++) {
      kit.setOptions(warm.shot, kit.CameraShot, { active: frame < 10 || frame >= 60 });
      for (const { step, car } of [live, warm]) step(1, 1 / 60, () => car.translateZ(-200 / 60));
      if (frame >= 60) expectNear(warm.camera.position, live.camera.position, 1e-9);
    }
    expect(warm.lag()).toBeCloseTo((200 * 0.135) / Math.LN2, 1);
  });

  it('aims at its pivot, plus its pitch, and collides from there', () => {
    const { step, camera, handle, car } = createRace({
      offset: [0, 3, 4],
      pivot: [0, 1, 0],
      pitch: 0.2,
    });
    let pivot;
    car.position.set(5, 0, 0);
    handle.addAction({
      update: ({ view }) => void (pivot = view.live.pose.pivot),
      isDone: () => false,
      damped: false,
    });
    step();
    expect(Math.asin(camera.getWorldDirection(new Vector3()).y)).toBeCloseTo(
      0.2 - Math.atan(2 / 4),
      9
    );
    expectNear(pivot, [5, 1, 0], 1e-9);
  });
});
