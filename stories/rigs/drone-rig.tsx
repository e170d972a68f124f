import { defineRig, useShotPart, type Options } from 'koota-camera';

export interface DroneOptions {
  /** World units from the target. */
  radius: number;
  /** World units above the target, at the top of a swoop. */
  height: number;
  /** Radians a second. */
  speed: number;
}

const DroneState = defineRig({
  id: 'drone',
  name: 'DroneRig',
  defaults: (): DroneOptions => ({ radius: 8, height: 9, speed: 0.4 }),
  memory: () => ({ angle: 0 }),
  update({ dt, target }, pose, { radius, height, speed }, memory) {
    memory.angle += speed * dt;
    const swoop = height * (0.8 + 0.2 * Math.cos(2 * memory.angle));
    pose.position.setFromCylindricalCoords(radius, memory.angle, swoop).add(target.position);
    pose.lookAt = target.position;
  },
});

/** Circles the target, and swoops as it goes. */
export function DroneRig(props: Options<DroneOptions>) {
  useShotPart(DroneState, props);
  return null;
}
