import { useFrame } from '@react-three/fiber';
import { Ecctrl, type EcctrlHandle } from 'ecctrl';
import { getMoveDirection, inputId, isHeld, useCameraHandle } from 'koota-camera';
import { useRef } from 'react';
import { Vector2, Vector3, type Group, type Object3D } from 'three';
import { Character } from '../../shared';
import { box, Model } from '../model';
import { createStick, isThumbAtRim } from '../touch-pad';

const JUMP = inputId.keyboard('Space');
const SPRINT = inputId.keyboard('ShiftLeft');
const readStick = createStick('Move');

/** ecctrl floats a capsule on a spring, with its middle this far above the ground. */
const FLOAT = { capsuleHalfHeight: 0.35, capsuleRadius: 0.4, floatHeight: 0.35 };
const MIDDLE = FLOAT.capsuleHalfHeight + FLOAT.capsuleRadius + FLOAT.floatHeight;
/** Seconds for that spring to settle after a landing. */
const SETTLING = 0.3;

const movement = { joystick: new Vector2(), run: false, jump: false };
const ahead = new Vector3();

const blaster = () => [
  box([0.14, 0.18, 0.7], [0.4, 1.05, -0.4], '#39435a'),
  box([0.18, 0.22, 0.12], [0.4, 1.03, -0.75], '#5ee6ff'),
];

/** What the hero shares with the camera, the blaster and the touch buttons. */
export function useHero() {
  return {
    controller: useRef<EcctrlHandle>(null),
    /** A group inside the controller, at its feet: what the camera follows. */
    figure: useRef<Group>(null),
    isGrounded: useRef(true),
    wantsJump: useRef(false),
  };
}

export type HeroRefs = ReturnType<typeof useHero>;

interface HeroProps extends HeroRefs {
  isAiming: boolean;
  isPaused: boolean;
  /** What the hero faces and circles. */
  enemy?: Object3D;
}

export function Hero(props: HeroProps) {
  const { controller, figure, isGrounded, wantsJump, isAiming, isPaused, enemy } = props;
  const camera = useCameraHandle();
  const timeOnGround = useRef(SETTLING);

  useFrame((_, dt) => {
    const hero = controller.current;
    if (!camera || !hero || isPaused) return;
    readStick(camera, movement.joystick);
    movement.run = !isAiming && (isThumbAtRim('Move') || isHeld(camera.world, SPRINT));
    movement.jump = wantsJump.current || isHeld(camera.world, JUMP);
    wantsJump.current = false;
    hero.setMovement(movement);

    if (enemy && !isAiming) enemy.getWorldPosition(ahead).sub(hero.currPos);
    else getMoveDirection(camera, 0, 1, ahead);
    hero.setForwardDir(ahead);
    hero.setLockForward(isAiming || !!enemy);

    // `isOnGround` alone is still true as a jump starts, and true again before it ends.
    timeOnGround.current = hero.isOnGround && !hero.jumpActive ? timeOnGround.current + dt : 0;
    isGrounded.current = timeOnGround.current >= SETTLING;
  });

  return (
    <Ecctrl
      ref={controller}
      enable={!isPaused}
      position={[0, MIDDLE, 6]}
      rotation={[0, Math.PI, 0]}
      {...FLOAT}
      springK={190}
      dampingC={18}
      canSleep={false}
      enabledRotations={[false, true, false]}
      autoBalance={false}
      autoBalanceSpringOnY={0.25}
      autoBalanceDampingOnY={0.02}
      moveImpulsePointOffset={0}
      useCustomForward
      enableToggleRun={false}
      maxWalkVel={isAiming ? 2.5 : 4.5}
      maxRunVel={8}
      accDeltaTime={0.3}
      decDeltaTime={0.4}
      jumpVel={6.5}
      fallingGravityScale={1.2}
    >
      <group ref={figure} name="hero" position-y={-MIDDLE}>
        {/* ecctrl faces +Z, and this model faces −Z. */}
        <Character rotation-y={Math.PI}>
          <Model build={blaster} />
        </Character>
      </group>
    </Ecctrl>
  );
}
