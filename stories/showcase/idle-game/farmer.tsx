import { useFrame } from '@react-three/fiber';
import { IsPlayer, Transform } from 'koota-camera';
import { useWorld } from 'koota/react';
import { useLayoutEffect, useRef, useState } from 'react';
import { Vector3, type Group } from 'three';
import { Character } from '../../shared';
import { stayOutside, type Plot } from './farm';

const SPEED = 4;
const COINS = [
  [2, 0, 0],
  [1.5, 0, 5],
  [-3, 0, 3.5],
  [1, 0, -4],
  [8, 0, 0],
  [5, 0, 7],
].map((at) => new Vector3(...at));
/** Seconds before a coin is back. */
const REGROWTH = 12;

const step = new Vector3();

interface FarmerProps {
  goal: Vector3;
  built: Plot[];
  onCoin: () => void;
}

/** Walks to `goal` and picks up coins. The camera finds it by its `IsPlayer` and `Transform`. */
export function Farmer({ goal, built, onCoin }: FarmerProps) {
  const world = useWorld();
  const body = useRef<Group>(null!);
  const coins = useRef<Group>(null!);
  const [waits] = useState(() => COINS.map(() => 0));

  useLayoutEffect(() => {
    const { position, quaternion } = body.current;
    const entity = world.spawn(IsPlayer, Transform({ position, quaternion }));
    return () => entity.destroy();
  }, [world]);

  useFrame((_, delta) => {
    const dt = Math.min(delta, 0.1);
    const { position, rotation } = body.current;
    stayOutside(goal, built);
    position.add(step.subVectors(goal, position).clampLength(0, SPEED * dt));
    stayOutside(position, built);
    if (step.lengthSq() > 1e-9) rotation.y = Math.atan2(-step.x, -step.z);

    for (let i = 0; i < COINS.length; i++) {
      const coin = coins.current.children[i];
      coin.rotation.y += 2 * dt;
      coin.visible = (waits[i] -= dt) <= 0;
      if (!coin.visible || position.distanceTo(COINS[i]) > 0.9) continue;
      waits[i] = REGROWTH;
      onCoin();
    }
  });

  return (
    <>
      <Character ref={body} name="farmer" rotation-y={-2.2} />
      <group ref={coins} position-y={0.7}>
        {COINS.map((at, i) => (
          <mesh key={i} position={at} rotation={[0, i, Math.PI / 2]} castShadow>
            <cylinderGeometry args={[0.38, 0.38, 0.1, 12]} />
            <meshLambertMaterial color="#ffc928" emissive="#6b4a00" />
          </mesh>
        ))}
      </group>
    </>
  );
}
