import { useFrame } from '@react-three/fiber';
import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  CameraNoise,
  CameraRenderer,
  emitImpulse,
  useCameraHandle,
  type CameraNoiseProps,
} from 'koota-camera';
import { useRef, useState } from 'react';
import { SRGBColorSpace, Vector3, type Group, type Mesh, type MeshBasicMaterial } from 'three';
import { Button, createRandom, Island, islandHeight, Stage } from '../shared';
import { slider } from '../tune/controls';

const BLAST_SECONDS = 1.2;

const random = createRandom(9);
const PUFFS = Array.from({ length: 14 }, () =>
  new Vector3(random() - 0.5, random() * 0.8, random() - 0.5).setLength(1.5 + 3 * random())
);

/** A fireball that swells, cools and fades. */
function Blast({ at }: { at: Vector3 }) {
  const camera = useCameraHandle();
  const puffs = useRef<Group>(null!);
  const age = useRef(0);
  useFrame((_, dt) => {
    if (!camera || age.current > BLAST_SECONDS) return;
    if (age.current === 0 && dt > 0) {
      emitImpulse(camera.world, { position: at, strength: 2.5, radius: 80, duration: 0.9 });
    }
    age.current += Math.min(dt, 0.1);
    const share = Math.min(age.current / BLAST_SECONDS, 1);
    const reach = 1 - (1 - share) ** 4;
    puffs.current.children.forEach((puff, i) => {
      puff.position.copy(PUFFS[i]).multiplyScalar(reach).y += 2 * share * share;
      puff.scale.setScalar(1.8 * reach * (1 - share) + 1e-4);
      const { color } = (puff as Mesh).material as MeshBasicMaterial;
      color.setHSL(
        0.15 - 0.09 * share - i * 0.004,
        1 - share ** 3,
        0.6 - 0.4 * share,
        SRGBColorSpace
      );
    });
  });
  return (
    <group ref={puffs} position={at}>
      {PUFFS.map((_, i) => (
        <mesh key={i} scale={1e-4}>
          <icosahedronGeometry args={[1, 1]} />
          <meshBasicMaterial />
        </mesh>
      ))}
    </group>
  );
}

function Range(props: CameraNoiseProps) {
  const [blasts, setBlasts] = useState([{ id: 0, at: new Vector3(6, islandHeight(6, 12), 12) }]);
  const [hasNoise, setNoise] = useState(true);
  const [shakeScale, setShakeScale] = useState(1);
  const [isCalm, setCalm] = useState(false);
  const explode = (at: Vector3) =>
    setBlasts((old) => [...old.slice(-7), { id: old[old.length - 1].id + 1, at }]);
  return (
    <Stage
      shadows="percentage"
      hint="Click the island, near and far: a nearer blast shakes harder. Drag to orbit meanwhile."
      panel={
        <>
          <Button active={hasNoise} onClick={() => setNoise(!hasNoise)}>
            Noise
          </Button>
          <label style={{ display: 'flex', gap: 8 }}>
            Shake
            <input
              type="range"
              max={2}
              step={0.1}
              value={shakeScale}
              onChange={({ target }) => setShakeScale(target.valueAsNumber)}
            />
          </label>
          <Button active={isCalm} onClick={() => setCalm(!isCalm)}>
            Reduce motion
          </Button>
        </>
      }
    >
      <group
        onClick={(event) => {
          event.stopPropagation();
          if (event.delta < 8 && event.object.name !== 'sky') explode(event.point);
        }}
      >
        <Island />
      </group>
      {blasts.map(({ id, at }) => (
        <Blast key={id} at={at} />
      ))}
      <CameraRenderer
        radius={42}
        phi={1.1}
        shakeScale={shakeScale}
        reducedMotion={isCalm ? 'always' : 'user'}
      >
        <CameraNoise {...props} {...(!hasNoise && { amplitude: 0 })} />
      </CameraRenderer>
    </Stage>
  );
}

export default {
  title: 'Direction/Explosions',
  component: CameraNoise,
} satisfies Meta<typeof CameraNoise>;

/** Impulses that fade with distance, the noise presets, and the player's comfort settings. */
export const Explosions: StoryObj<typeof CameraNoise> = {
  args: { preset: 'handheld' },
  argTypes: {
    amplitude: slider(0, 4, 0.1),
    frequency: slider(0.1, 4, 0.1),
    seed: slider(0, 20, 1),
  },
  render: (args) => <Range {...args} />,
};
