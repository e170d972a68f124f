import { useFrame } from '@react-three/fiber';
import { useRef, type ReactNode, type RefObject } from 'react';
import { MathUtils, type Group } from 'three';

interface PickupsProps {
  collector: RefObject<Group | null>;
  reach: number;
  onCollect(): void;
  /** Radians a second. */
  spin?: number;
  children: ReactNode;
}

/** Each child shrinks away when the collector comes within reach, and grows back after 8 s. */
export function Pickups({ collector, reach, onCollect, spin = 0, children }: PickupsProps) {
  const group = useRef<Group>(null!);
  useFrame((_, dt) => {
    for (const { position, rotation, scale, userData } of group.current.children) {
      userData.wait = (userData.wait ?? 0) - dt;
      const distance = collector.current?.position.distanceTo(position) ?? Infinity;
      if (userData.wait < 0 && distance < reach) {
        userData.wait = 8;
        onCollect();
      }
      rotation.y += spin * dt;
      scale.setScalar(MathUtils.damp(scale.x, userData.wait > 0 ? 0.001 : 1, 10, dt));
    }
  });
  return <group ref={group}>{children}</group>;
}
