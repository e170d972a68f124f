import { CameraRenderer, FollowRig, VirtualCamera } from 'koota-camera';
import { OrthographicCamera } from 'three';
import { expect, it } from 'vitest';
import { renderCanvas } from '../support/canvas';
import { groundAt } from '../support/seen';

async function cameraOf(children) {
  const { step, state } = await renderCanvas(children);
  step(2);
  return children.props.camera ?? state().camera;
}

it.each([
  ['an orbit', <CameraRenderer orthographic zoom={10} />],
  ['a low orbit', <CameraRenderer orthographic zoom={4} phi={1.4} />],
  [
    'another rig',
    <CameraRenderer orthographic zoom={10}>
      <VirtualCamera target={[0, 0, 0]} lookAt={[0, 0, 0]}>
        <FollowRig offset={[0, 4, 6]} />
      </VirtualCamera>
    </CameraRenderer>,
  ],
])('the ground is between the clip planes all over the view of %s', async (_, children) => {
  const camera = await cameraOf(children);
  for (const y of [0, 300, 600]) {
    expect(Math.abs(groundAt(0, y, camera).project(camera).z)).toBeLessThan(1);
  }
});

it.each([
  ['is given', <CameraRenderer orthographic zoom={10} near={0.1} />],
  ['looks straight down', <CameraRenderer orthographic zoom={10} phi={0} phiMin={0} />],
  ["is the app's", <CameraRenderer camera={new OrthographicCamera(-40, 40, 30, -30, 0.1)} />],
])('a near plane that %s stays where it is', async (_, children) => {
  expect((await cameraOf(children)).near).toBe(0.1);
});

it('a view at rest clears the ground again for a new view offset', async () => {
  const { step, camera } = await renderCanvas(<CameraRenderer orthographic zoom={10} />);
  step(10);
  camera.setViewOffset(800, 600, 0, 900, 800, 600);
  step();
  expect(Math.abs(groundAt(0, 600, camera).project(camera).z)).toBeLessThan(1);
});
