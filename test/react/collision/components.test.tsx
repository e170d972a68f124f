import { useFrame } from '@react-three/fiber';
import { CameraCollision, CameraConfiner, CameraRenderer, OccluderFade } from 'koota-camera';
import { createRef, type ReactNode } from 'react';
import { Box3, Vector3, type Group, type Material } from 'three';
import { expect, it } from 'vitest';
import { wallAt } from '../../core/collision/shapes';
import { renderCanvas } from '../../support/canvas';

function Arm({ children }: { children?: ReactNode }) {
  return (
    <CameraRenderer theta={0} phi={Math.PI / 2} radius={5}>
      {children}
    </CameraRenderer>
  );
}

it('collides with a mesh that mounts late, in the frame that a later useFrame moves it', async () => {
  const level = createRef<Group>();
  const door = wallAt(9);
  function Door() {
    useFrame(() => void (door.position.z -= 1));
    return <primitive object={door} />;
  }
  const app = (hasDoor: boolean) => (
    <>
      <Arm>
        <CameraCollision colliders={[level]} radius={0.2} returnHalfLife={0} />
      </Arm>
      <group ref={level}>{hasDoor && <Door />}</group>
    </>
  );
  const canvas = await renderCanvas(app(false), { strict: true });
  canvas.step();
  await canvas.render(app(true));
  canvas.step(6);
  expect(canvas.camera.position.z).toBeCloseTo(2.8, 3);
  await canvas.render(app(false));
  canvas.step();
  expect(canvas.camera.position.z).toBeCloseTo(5, 9);
});

it('changes a confiner from a box to a polygon', async () => {
  const box = new Box3(new Vector3(1, 1, 1), new Vector3(2, 2, 2));
  const canvas = await renderCanvas(
    <Arm>
      <CameraConfiner box={box} />
    </Arm>,
    { strict: true }
  );
  canvas.step();
  expect(canvas.camera.position.toArray()).toEqual([1, 1, 2]);
  await canvas.render(
    <Arm>
      <CameraConfiner
        polygon={[
          [3, 4],
          [9, 4],
          [3, 9],
        ]}
      />
    </Arm>
  );
  canvas.step();
  expect(canvas.camera.position.distanceTo(new Vector3(3, 4, 5))).toBeLessThan(1e-6);
});

it('gives a faded mesh its material back on unmount', async () => {
  const wall = wallAt(2);
  const original = wall.material;
  const canvas = await renderCanvas(
    <Arm>
      <OccluderFade objects={wall} />
    </Arm>,
    { strict: true }
  );
  canvas.step();
  expect((wall.material as Material).opacity).toBe(0.25);
  await canvas.render(<Arm />);
  expect(wall.material).toBe(original);
});
