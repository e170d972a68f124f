// @vitest-environment jsdom
import { CameraShot, takeToClip } from 'koota-camera/core';
import { AnimationMixer, LoopOnce, PerspectiveCamera, Scene } from 'three';
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { expect, it } from 'vitest';
import { DEG, expectNear } from '../../support/scene';
import { film, openCamera } from './support';

it('a take gives the same path through takeToClip, GLTFExporter and GLTFLoader, cut and all', async () => {
  const test = openCamera();
  const { take, cameras } = film(test, 240, (frame) => {
    if (frame === 200)
      test.world.spawn(CameraShot({ position: [50, 0, 0], blend: { duration: 0 } }));
    if (frame % 40 < 20) test.drag(30, frame % 80 < 40 ? 3 : -3);
    else test.step();
  });
  const scene = new Scene().add(Object.assign(new PerspectiveCamera(), { name: 'Flight' }));
  const file = await new GLTFExporter().parseAsync(scene, {
    binary: true,
    animations: [takeToClip(take, 'Flight')],
  });
  // jsdom's buffers are of another realm than the loader expects.
  const gltf = await new GLTFLoader().parseAsync(
    Uint8Array.from(new Uint8Array(file as ArrayBuffer)).buffer,
    ''
  );

  const mixer = new AnimationMixer(gltf.scene);
  mixer.clipAction(gltf.animations[0]).setLoop(LoopOnce, 1).play();
  const expectAt = (frame, wanted) => {
    mixer.setTime(frame / 60);
    expectNear(gltf.cameras[0].position, wanted.position);
    expect(gltf.cameras[0].quaternion.normalize().angleTo(wanted.quaternion)).toBeLessThan(
      0.05 * DEG
    );
  };
  cameras.slice(0, -1).forEach((wanted, frame) => expectAt(frame, wanted));
  expectAt(199.9, cameras[199]);
  expect(gltf.animations[0].duration).toBeCloseTo(4, 5);
});

it('refuses a name that three.js could not bind', () => {
  const { take } = film(openCamera(), 2);
  expect(() => takeToClip(take, 'my camera.1')).toThrow(/name is "my camera.1"\. .*'my_camera1'/);
});
