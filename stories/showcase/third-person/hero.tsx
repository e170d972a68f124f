import { useFrame } from '@react-three/fiber';
import {
  CapsuleCollider,
  RigidBody,
  useBeforePhysicsStep,
  useRapier,
  type RapierRigidBody,
} from '@react-three/rapier';
import { inputId, isHeld, useCameraHandle } from 'koota-camera';
import { useRef, type RefObject } from 'react';
import { Quaternion, Vector3, type Group } from 'three';
import { Character } from '../../shared';
import { box, Model } from '../model';

const [W, A, S, D, JUMP] = ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'Space'].map((code) =>
  inputId.keyboard(code)
);
const UP = new Vector3(0, 1, 0);
const DOWN = new Vector3(0, -1, 0);
const velocity = new Vector3();
const facing = new Quaternion();

const blaster = () => [
  box([0.14, 0.18, 0.7], [0.4, 1.05, -0.4], '#39435a'),
  box([0.18, 0.22, 0.12], [0.4, 1.03, -0.75], '#5ee6ff'),
];

interface HeroProps {
  /** The figure inside the body. Rapier moves it smoothly, so it is what the camera follows. */
  figure: RefObject<Group | null>;
  body: RefObject<RapierRigidBody | null>;
  isAiming: boolean;
}

export function Hero({ figure, body, isAiming }: HeroProps) {
  const camera = useCameraHandle();
  const { rapier } = useRapier();
  const heading = useRef(0);

  useBeforePhysicsStep((physics) => {
    if (!camera || !body.current) return;
    const held = (id: number) => Number(isHeld(camera.world, id));
    // Forward is wherever the camera looks.
    velocity.set(held(D) - held(A), 0, held(S) - held(W)).applyAxisAngle(UP, camera.yaw);
    velocity.setLength(isAiming ? 2.5 : 5.5);
    if (isAiming) heading.current = camera.yaw;
    else if (velocity.lengthSq() > 0) heading.current = Math.atan2(-velocity.x, -velocity.z);

    velocity.y = body.current.linvel().y;
    if (held(JUMP)) {
      const feet = new rapier.Ray(body.current.translation(), DOWN);
      const skip = body.current;
      if (physics.castRay(feet, 0.1, true, undefined, undefined, undefined, skip)) velocity.y = 7;
    }
    body.current.setLinvel(velocity, true);
  });

  useFrame((_, dt) => {
    figure.current?.quaternion.rotateTowards(facing.setFromAxisAngle(UP, heading.current), 14 * dt);
  });

  return (
    <RigidBody ref={body} position={[0, 0, 6]} colliders={false} lockRotations gravityScale={2}>
      <CapsuleCollider args={[0.45, 0.45]} position={[0, 0.9, 0]} friction={0} />
      <Character ref={figure} name="hero">
        <Model build={blaster} />
      </Character>
    </RigidBody>
  );
}
