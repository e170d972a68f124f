import { FreeControlsState } from 'koota-camera/core';
import { expect, it } from 'vitest';
import { createControlsScene, fakeGamepads } from '../../support/controls';
import { createDomScene } from '../../support/dom';
import { EXACT, expectNear } from '../../support/scene';

const CURVED = { gamepad: 0, stickDeadZone: 0.2, stickCurve: 2 };

it.each([
  [0.6, 0.25],
  [1, 1],
])('a squared stick at %f turns a view at %f of full speed', (travel, share) => {
  const pad = fakeGamepads().plug();
  const orbit = { ...EXACT, theta: 0, orbitSensitivity: 0.001 };
  const scene = createDomScene({ view: { ...CURVED, stickSpeed: 1000 }, orbit });
  pad.axes[2] = -travel;
  scene.run(1);
  expect(scene.orbit().theta).toBeCloseTo(share, 9);
});

it("curves the length of the controls' stick, and keeps its direction", () => {
  const pad = fakeGamepads().plug();
  const { subject, run, set } = createControlsScene(FreeControlsState, { ...CURVED, speed: 20 });
  pad.axes = [0.36, 0.48, 0, 0];
  run(1);
  expectNear(subject.position, [3, 0, 4]);
  expect(() => set({ stickCurve: 0 })).toThrow(/stickCurve is 0/);
});
