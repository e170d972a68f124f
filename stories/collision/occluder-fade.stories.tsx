import type { Meta, StoryObj } from '@storybook/react-vite';
import { CameraRenderer, OccluderFade, type OccluderFadeProps } from 'koota-camera';
import { useRef, useState } from 'react';
import {
  Color,
  ConeGeometry,
  CylinderGeometry,
  Group,
  IcosahedronGeometry,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshLambertMaterial,
} from 'three';
import { Button, createRandom, Daylight, Stage } from '../shared';
import { slider, without } from '../tune/controls';
import { Walker } from './walker';

const PATH = 9;
const TOUR = Array.from({ length: 24 }, (_, i) => {
  const angle = (i / 24) * 2 * Math.PI;
  return [PATH * Math.sin(angle), PATH * Math.cos(angle)] as const;
});

/** Oaks are separate meshes that share two materials. Firs are one instanced mesh. */
function createForest() {
  const random = createRandom(11);
  const paint = (color: string) => new MeshLambertMaterial({ color, flatShading: true });
  const [bark, leaves] = [paint('#7a5236'), paint('#e39b3d')];
  const trunk = new CylinderGeometry(0.2, 0.3, 2.4, 6).translate(0, 1.2, 0);
  const crown = new IcosahedronGeometry(1.6, 1).translate(0, 3.5, 0);
  const firs = new InstancedMesh(
    new ConeGeometry(1.3, 5.5, 7).translate(0, 2.75, 0),
    paint('white'),
    200
  );
  const forest = new Group().add(firs);
  firs.count = 0;
  for (let i = 0; i < 196; i++) {
    const x = ((i % 14) - 7 + random() * 0.7) * 3.6;
    const z = (Math.floor(i / 14) - 7 + random() * 0.7) * 3.6;
    const size = 0.85 + random() * 0.4;
    if (Math.abs(Math.hypot(x, z) - PATH) < 1.9) continue;
    if (random() < 0.4) {
      const oak = new Group().add(new Mesh(trunk, bark), new Mesh(crown, leaves));
      oak.position.set(x, 0, z);
      oak.scale.setScalar(size);
      forest.add(oak);
    } else {
      firs.setMatrixAt(firs.count, new Matrix4().makeScale(size, size, size).setPosition(x, 0, z));
      firs.setColorAt(firs.count++, new Color('#2e7d54').offsetHSL(0, 0, random() * 0.08));
    }
  }
  forest.traverse((object) => (object.castShadow = true));
  return forest;
}

function Woods(props: Partial<OccluderFadeProps>) {
  const [forest] = useState(createForest);
  const player = useRef<Group>(null);
  const [isOn, setOn] = useState(true);
  return (
    <Stage
      shadows="percentage"
      hint="Drag to put trees in the way. WASD takes over the walk."
      panel={
        <Button active={isOn} onClick={() => setOn(!isOn)}>
          Fade
        </Button>
      }
    >
      <Daylight />
      <mesh rotation-x={-Math.PI / 2} position-y={-0.03} receiveShadow>
        <circleGeometry args={[400, 24]} />
        <meshLambertMaterial color="#86b45f" />
      </mesh>
      <mesh rotation-x={-Math.PI / 2} receiveShadow>
        <ringGeometry args={[PATH - 0.8, PATH + 0.8, 48]} />
        <meshLambertMaterial color="#dcc596" />
      </mesh>
      <primitive object={forest} />
      <Walker ref={player} tour={TOUR} />
      <CameraRenderer target={player} offset={[0, 1.1, 0]} theta={0} phi={1.2} radius={12}>
        {isOn && <OccluderFade objects={forest} {...props} />}
      </CameraRenderer>
    </Stage>
  );
}

export default { title: 'Collision/Occluder fade', component: OccluderFade } satisfies Meta<
  typeof OccluderFade
>;

/** Only the trees in the way fade, though all of them share materials or are instances. */
export const Forest: StoryObj<typeof OccluderFade> = {
  args: { opacity: 0.25, radius: 0.6, halfLife: 0.08 },
  argTypes: { opacity: slider(0, 1, 0.05), radius: slider(0.1, 4, 0.1) },
  parameters: without('static'),
  render: (args) => <Woods {...args} />,
};
