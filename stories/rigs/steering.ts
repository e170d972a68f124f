import { inputId, isHeld, useCameraHandle } from 'koota-camera';
import { useState } from 'react';

/** Returns a function that reads WASD as two axes. `isManual` is true from the first key on. */
export function useSteering() {
  const camera = useCameraHandle();
  const [stick] = useState({ right: 0, forward: 0, cameraYaw: 0, isManual: false });
  return () => {
    if (!camera) return stick;
    const key = (code: string) => Number(isHeld(camera.world, inputId.keyboard(code)));
    stick.right = key('KeyD') - key('KeyA');
    stick.forward = key('KeyW') - key('KeyS');
    stick.cameraYaw = camera.yaw;
    stick.isManual ||= stick.right !== 0 || stick.forward !== 0;
    return stick;
  };
}

/** The same direction as `angle`, from −π to π. */
export const wrap = (angle: number) => Math.atan2(Math.sin(angle), Math.cos(angle));
