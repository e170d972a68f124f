import { CameraShot, FirstPersonRigState, OrbitRigState, setOptions } from 'koota-camera/core';
import { Object3D } from 'three';
import { describe, expect, it } from 'vitest';
import { EXACT } from '../../support/scene';
import { createBlendScene, tiltOf } from './support';

describe.each([
  ['an orbit', () => OrbitRigState({ ...EXACT, radius: 2, inheritHeading: true })],
  ['eyes', () => FirstPersonRigState({ lookSensitivity: 0.005, inheritHeading: true })],
])('a blend to %s with inheritHeading', (_, rig) => {
  function mount(orbit = {}) {
    const scene = createBlendScene({
      view: { target: new Object3D(), blend: { duration: 0.5 } },
      orbit: { ...EXACT, theta: 0, phi: 1.2, ...orbit },
    });
    const shot = scene.addShot({ active: false }, rig());
    scene.step();
    const drag = (deltaX: number, deltaY = 0, dt = 1 / 60) => {
      scene.input({ isDragging: true, deltaX, deltaY });
      scene.step(1, dt);
    };
    const aim = (active: boolean) => setOptions(shot, CameraShot, { active });
    return { ...scene, shot, drag, aim };
  }

  it('turns 0.5 rad for 100 px at its start', () => {
    const { aim, step, drag, handle } = mount();
    aim(true);
    step(2);
    drag(100);
    expect(handle.yaw).toBeCloseTo(-0.5, 9);
  });

  it.each([30, 240])('keeps the gain in every frame of going in and out, at %i Hz', (hz) => {
    const { aim, drag, handle, camera } = mount();
    // In, out before it arrives, in for good, and out.
    const switches = [0.1, 0.3, 0.5, 1.2].map((time) => Math.round(time * hz));
    for (let frame = 1; frame <= 2 * hz; frame++) {
      if (switches.includes(frame)) aim(switches.indexOf(frame) % 2 === 0);
      drag(200 / hz, -20 / hz, 1 / hz);
      expect(handle.yaw).toBeCloseTo(-frame / hz, 6);
      expect(handle.pitch).toBeCloseTo(1.2 - Math.PI / 2 + (0.1 * frame) / hz, 6);
      expect(tiltOf(camera)).toBeLessThan(1e-9);
    }
  });

  it('loses none of a turn that the outgoing orbit was still easing through', () => {
    const { aim, drag, handle } = mount({ halfLife: 0.1 });
    drag(100);
    aim(true);
    for (let frame = 0; frame < 40; frame++) drag(0);
    expect(handle.yaw).toBeCloseTo(-0.5, 9);
  });
});

it('shots that share no heading share no input', () => {
  const { addShot, step, input, handle } = createBlendScene({ orbit: { ...EXACT, theta: 0 } });
  step();
  addShot({}, OrbitRigState({ ...EXACT, theta: 0 }));
  step(14);
  input({ isDragging: true, deltaX: 100 });
  step();
  // A quarter of the way in.
  expect(handle.yaw).toBeCloseTo(-0.125, 9);
});
