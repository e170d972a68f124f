import { useFrame } from '@react-three/fiber';
import { inputId, isHeld, useCameraHandle } from 'koota-camera';
import { useRef, type RefObject } from 'react';
import { MathUtils, Vector3, type Group } from 'three';
import { Character } from '../shared';

const UP = new Vector3(0, 1, 0);
const step = new Vector3();

export interface WalkerProps {
  ref: RefObject<Group | null>;
  /** Points on the ground, as x and z, that it visits in a loop until a key is pressed. */
  tour: readonly (readonly [number, number])[];
  isBlocked?: (x: number, z: number) => boolean;
}

/** A character that WASD steers relative to the camera. */
export function Walker({ ref, tour, isBlocked }: WalkerProps) {
  const camera = useCameraHandle();
  const progress = useRef({ stop: 1, isSteered: false });

  useFrame((_, delta) => {
    if (!ref.current || !camera) return;
    const { position, rotation } = ref.current;
    const dt = Math.min(delta, 0.1);
    const key = (code: string) => Number(isHeld(camera.world, inputId.keyboard(code)));
    step.set(key('KeyD') - key('KeyA'), 0, key('KeyS') - key('KeyW'));
    step.applyAxisAngle(UP, camera.yaw);
    if (step.lengthSq() > 0) progress.current.isSteered = true;
    else if (progress.current.isSteered) return;
    else {
      const [x, z] = tour[progress.current.stop % tour.length];
      if (step.set(x, 0, z).sub(position).length() < 0.3) progress.current.stop++;
    }

    step.setLength(2.6 * dt);
    const canLeave = isBlocked?.(position.x, position.z);
    if (canLeave || !isBlocked?.(position.x + step.x, position.z)) position.x += step.x;
    if (canLeave || !isBlocked?.(position.x, position.z + step.z)) position.z += step.z;
    const turn = Math.atan2(-step.x, -step.z) - rotation.y;
    const shortest = MathUtils.euclideanModulo(turn + Math.PI, 2 * Math.PI) - Math.PI;
    rotation.y += shortest * (1 - 2 ** (-dt / 0.06));
  });

  return <Character ref={ref} name="player" position={[tour[0][0], 0, tour[0][1]]} />;
}
