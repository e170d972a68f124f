import { useFrame } from '@react-three/fiber';
import { useRef } from 'react';
import { DoubleSide, Vector3, type Group } from 'three';
import { box, Model } from '../model';
import { PORTAL_RADIUS, PORTALS, RADIUS } from './map';

/** The height of a portal's middle. */
const MIDDLE = 1.1;

const turns = PORTALS.map(({ place }) => ({
  into: place.clone().invert(),
  across: PORTALS.find((other) => other.place !== place)!
    .place.clone()
    .multiply(place.clone().invert()),
}));
const before = new Vector3();
const after = new Vector3();

/** If a step goes through a portal, the turn about the planet's centre that leads out of the other. */
export function findCrossing(from: Vector3, to: Vector3) {
  for (const { into, across } of turns) {
    before.copy(from).applyQuaternion(into);
    after.copy(to).applyQuaternion(into);
    if (after.y > 0 && Math.abs(after.x) < PORTAL_RADIUS && before.z > 0 !== after.z > 0)
      return across;
  }
}

const arch = () =>
  Array.from({ length: 14 }, (_, i) =>
    box(
      [0.68, 0.36, i % 2 ? 0.4 : 0.52],
      [0, PORTAL_RADIUS, 0],
      i % 2 ? '#7d84a8' : '#a3a9c9'
    ).rotateZ((i * Math.PI) / 7)
  );

function Swirl({ color }: { color: string }) {
  const arcs = useRef<Group>(null!);
  useFrame((_, dt) => {
    const { children } = arcs.current;
    for (let i = 0; i < children.length; i++) children[i].rotation.z += (2.6 - 0.5 * i) * dt;
  });
  const glow = { transparent: true, depthWrite: false, side: DoubleSide };
  return (
    <>
      <mesh>
        <circleGeometry args={[PORTAL_RADIUS + 0.05, 28]} />
        <meshBasicMaterial {...glow} color={color} opacity={0.6} />
      </mesh>
      <group ref={arcs}>
        {[0.3, 0.62, 0.94, 1.26].map((radius) => (
          <mesh key={radius} rotation-z={7 * radius} renderOrder={1}>
            <ringGeometry args={[radius, radius + 0.09, 20, 1, 0, 4]} />
            <meshBasicMaterial {...glow} color="white" opacity={0.55} />
          </mesh>
        ))}
      </group>
    </>
  );
}

export function Portals() {
  return PORTALS.map(({ place, color }) => (
    <group key={color} quaternion={place}>
      <group name="portal" position-y={RADIUS + MIDDLE}>
        <Model build={arch} />
        <Swirl color={color} />
      </group>
    </group>
  ));
}
