import { Physics, RigidBody, useRapier } from '@react-three/rapier';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { CameraCollision, CameraRenderer, type CameraCollisionProps } from 'koota-camera';
import { Suspense, useMemo, useState } from 'react';
import { Button, Character, createRandom, Daylight, Stage } from '../shared';
import { only } from '../tune/controls';
import { createRapierCast } from './rapier-cast';

const COLORS = ['#d99a4e', '#c8803c', '#e6b267', '#2f8f8b'];

function RapierCollision(props: CameraCollisionProps) {
  const { rapier, world } = useRapier();
  const cast = useMemo(() => createRapierCast({ rapier, world }), [rapier, world]);
  return <CameraCollision cast={cast} {...props} />;
}

function Crates() {
  const random = createRandom(3);
  return Array.from({ length: 21 }, (_, i) => {
    const angle = ((i % 7) / 7) * 2 * Math.PI + 0.9 + random() * 0.08;
    const height = 0.8 + Math.floor(i / 7) * 1.9;
    return (
      <RigidBody
        key={i}
        position={[4.5 * Math.sin(angle), height, 4.5 * Math.cos(angle)]}
        rotation={[0, random() * 2, 0]}
      >
        <mesh castShadow receiveShadow>
          <boxGeometry args={[1.3, 1.3, 1.3]} />
          <meshLambertMaterial color={COLORS[i % COLORS.length]} />
        </mesh>
      </RigidBody>
    );
  });
}

function Yard(props: CameraCollisionProps) {
  const [drop, setDrop] = useState(0);
  return (
    <Stage
      shadows="percentage"
      hint="Drag the camera into the crates or the ground. Rapier answers every sweep."
      panel={<Button onClick={() => setDrop(drop + 1)}>Drop the crates again</Button>}
    >
      <Daylight />
      <Suspense>
        <Physics>
          <RigidBody type="fixed">
            <mesh position-y={-0.5} receiveShadow>
              <boxGeometry args={[60, 1, 60]} />
              <meshLambertMaterial color="#86b45f" />
            </mesh>
          </RigidBody>
          <Character rotation-y={Math.PI} />
          <Crates key={drop} />
          <CameraRenderer center={[0, 1.4, 0]} theta={0.48} phi={1.3} phiMax={2.2} radius={9}>
            <RapierCollision {...props} />
          </CameraRenderer>
        </Physics>
      </Suspense>
    </Stage>
  );
}

export default { title: 'Collision/Rapier', component: CameraCollision } satisfies Meta<
  typeof CameraCollision
>;

/** `cast` hands the sweep to a physics engine, so the level needs no second set of colliders. */
export const ShapeCast: StoryObj<typeof CameraCollision> = {
  args: { radius: 0.25 },
  parameters: only('radius', 'anticipate', 'returnHalfLife', 'hold', 'grace'),
  render: (args) => <Yard {...args} />,
};
