import { CameraShot, FollowRigState, MixRigState, setOptions } from 'koota-camera/core';
import { Vector3 } from 'three';
import { expect, it } from 'vitest';
import { captureWarnings, expectNear } from '../../support/scene';
import { openCamera } from '../takes/support';

function mix(weights, shots) {
  const test = openCamera();
  for (const [name, [options, ...parts]] of Object.entries(shots)) {
    test.world.spawn(CameraShot({ name, active: false, ...options }), ...parts);
  }
  const shot = test.world.spawn(CameraShot, MixRigState({ weights }));
  test.step();
  return { ...test, shot };
}

const A = [{ position: [0, 0, 0], fov: 40 }];
const B = [{ position: [8, 4, 0], rotation: [0, 1, 0], fov: 80 }];

it('mixes place, turn and lens by the weights’ shares', () => {
  const { camera, shot, step } = mix({ a: 1, b: 3 }, { a: A, b: B });
  expectNear(camera.position, [6, 3, 0], 1e-9);
  expectNear(camera.rotation, [0, 0.75, 0], 1e-9);
  expect(camera.fov).toBeCloseTo(70, 9);
  setOptions(shot, MixRigState, { weights: { a: 2, b: 0 } });
  step();
  expectNear(camera.position, [0, 0, 0], 1e-9);
});

it('follows idle shots in the same frame, and can mix a mix', () => {
  const target = new Vector3();
  const { camera, step } = mix(
    { a: 1, inner: 1 },
    {
      a: A,
      b: B,
      c: [{ target }, FollowRigState({ offset: [0, 0, 0] })],
      inner: [{}, MixRigState({ weights: { b: 1, c: 1 } })],
    }
  );
  target.z = 40;
  step();
  expectNear(camera.position, [2, 1, 10], 1e-9);
});

it('keeps a subject that all look at in the middle, with a level horizon', () => {
  const lookAt = [1, 1, 1];
  const { camera } = mix(
    { a: 1, b: 1, c: 2 },
    {
      a: [{ lookAt, position: [30, 2, 0] }],
      b: [{ lookAt, position: [0, 9, 4] }],
      c: [{ lookAt, position: [-3, 5, 8] }],
    }
  );
  expectNear(new Vector3(...lookAt).project(camera).setZ(0), [0, 0, 0], 1e-9);
  expect(camera.matrixWorld.elements[1]).toBeCloseTo(0, 9);
});

it('warns of a shot that is not there, and holds its pose with no weight at all', () => {
  const warnings = captureWarnings();
  const { camera, shot, step } = mix({ b: 1, typo: 1 }, { b: B });
  setOptions(shot, MixRigState, { weights: { b: 0 } });
  step();
  expectNear(camera.position, [8, 4, 0], 1e-9);
  expect(warnings).toEqual([
    expect.stringMatching(/names "typo"/),
    expect.stringMatching(/no shot with a weight/),
  ]);
  expect(() => setOptions(shot, MixRigState, { weights: { b: -1 } })).toThrow(
    /<MixRig> weights\.b is -1/
  );
});
