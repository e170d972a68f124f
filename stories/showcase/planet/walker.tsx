import { useFrame } from '@react-three/fiber';
import { getMoveDirection, useCameraHandle, warpCamera } from 'koota-camera';
import { useState, type RefObject } from 'react';
import { MathUtils, Quaternion, Vector2, Vector3, type Group } from 'three';
import { Character } from '../../shared';
import { createStick } from '../touch-pad';
import { LANDMARKS } from './globe';
import { pointOf, PORTAL_RADIUS, PORTALS, RADIUS, START } from './map';
import { findCrossing } from './portals';

export type Sight = 'North pole' | 'South pole' | 'Portal';

const SPEED = 5;
const HOME = pointOf(START);
const OBSTACLES = [
  ...LANDMARKS,
  ...PORTALS.flatMap(({ place }) =>
    [-1, 1].map((side) => ({ point: pointOf(place, side * PORTAL_RADIUS), room: 0.55 }))
  ),
];

const readStick = createStick('Move');
const stick = new Vector2();
const way = new Vector3();
const from = new Vector3();
const up = new Vector3();
const nextUp = new Vector3();
const turn = new Quaternion();

/** Takes a step over the ground, round whatever is in the way, and stands upright there. */
function stepBy(body: Group, step: Vector3) {
  const { position, quaternion } = body;
  position.add(step);
  for (const { point, room } of OBSTACLES) {
    if (position.distanceTo(point) < room) position.sub(point).setLength(room).add(point);
  }
  position.setLength(RADIUS);
  up.set(0, 1, 0).applyQuaternion(quaternion);
  quaternion
    .premultiply(turn.setFromUnitVectors(up, nextUp.copy(position).normalize()))
    .normalize();
}

interface WalkerProps {
  ref: RefObject<Group | null>;
  onSight: (sight: Sight) => void;
}

export function Walker({ ref, onSight }: WalkerProps) {
  const camera = useCameraHandle();
  const [pace] = useState(() => new Vector2());

  useFrame((_, delta) => {
    const body = ref.current;
    if (!camera || !body) return;
    const dt = Math.min(delta, 0.1);
    pace.lerp(readStick(camera, stick).clampLength(0, 1), 1 - Math.exp(-14 * dt));
    if (pace.length() < 1e-3) return;

    getMoveDirection(camera, pace.x, pace.y, way);
    from.copy(body.position);
    stepBy(body, way.multiplyScalar(SPEED * dt));
    way.applyQuaternion(turn.copy(body.quaternion).invert());
    body.rotateY(MathUtils.clamp(Math.atan2(-way.x, -way.z), -12 * dt, 12 * dt));

    const crossing = findCrossing(from, body.position);
    if (crossing) {
      from.copy(body.position);
      body.position.applyQuaternion(crossing);
      body.quaternion.premultiply(crossing);
      warpCamera(camera, way.subVectors(body.position, from), crossing);
      onSight('Portal');
    }
    const { y } = body.position;
    if (Math.abs(y) > 0.98 * RADIUS) onSight(y > 0 ? 'North pole' : 'South pole');
  });

  return <Character ref={ref} name="walker" position={HOME} quaternion={START} />;
}
