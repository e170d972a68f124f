import { Physics, useRapier, type RapierRigidBody } from '@react-three/rapier';
import {
  CameraCollision,
  CameraRenderer,
  inputId,
  onInput,
  OrbitRig,
  TargetFade,
  useCameraHandle,
  useCameraStatus,
  VirtualCamera,
  type CameraHandle,
  type CollisionCast,
} from 'koota-camera';
import {
  Suspense,
  useEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
  type RefObject,
} from 'react';
import type { Group } from 'three';
import { Button, Stage } from '../../shared';
import { Crosshair, Hud } from '../hud';
import { Blaster } from './blaster';
import { Hero } from './hero';
import { BARRELS, Yard } from './yard';

const AIM = [inputId.mouse(2), inputId.keyboard('KeyQ')];
const CLICK = inputId.mouse(0);
const FIRE = inputId.keyboard('KeyF');
const NO_TURN = { x: 0, y: 0, z: 0, w: 1 };

/** What the two orbits have in common. */
const ORBIT = {
  offset: [0, 1.55, 0],
  phiMax: 2.4,
  halfLife: 0.03,
  orbitSensitivity: 0.003,
  pointerLock: true,
  enablePan: false,
  mouseButtons: { right: 'orbit' },
} as const;

/** Rapier sweeps the camera, through everything but the hero. */
function Collision({ hero }: { hero: RefObject<RapierRigidBody | null> }) {
  const { rapier, world } = useRapier();
  const cast = useMemo((): CollisionCast => {
    const ball = new rapier.Ball(1);
    const any = undefined;
    return (from, way, radius, far) => {
      ball.radius = radius;
      const skip = hero.current ?? any;
      const hit = world.castShape(from, NO_TURN, way, ball, 0, far, false, any, any, any, skip);
      return hit && hit.time_of_impact;
    };
  }, [rapier, world, hero]);
  return <CameraCollision cast={cast} radius={0.25} />;
}

interface ThirdPersonProps {
  hint?: string;
  panel?: ReactNode;
  /** More parts for the view. */
  children?: ReactNode;
}

export function ThirdPerson({ hint, panel, children }: ThirdPersonProps) {
  const camera = useCameraHandle('game');
  const isLocked = useCameraStatus((status) => status.isPointerLocked, 'game');
  const figure = useRef<Group>(null);
  const body = useRef<RapierRigidBody>(null);
  const fire = useRef<(camera: CameraHandle) => void>(null);
  const [isAiming, setAiming] = useState(false);
  const [barrels, setBarrels] = useState(BARRELS);
  const [round, setRound] = useState(0);

  useEffect(() => {
    if (!camera) return;
    return onInput(camera.world, (id, isPressed) => {
      if (AIM.includes(id)) setAiming(isPressed);
      // The click that captures the mouse is no shot.
      else if (isPressed && (id === FIRE || (id === CLICK && isLocked))) fire.current?.(camera);
    });
  }, [camera, isLocked]);

  function restart() {
    setBarrels(BARRELS);
    setRound(round + 1);
  }

  return (
    <Stage
      shadows="percentage"
      hint={
        hint ??
        (isLocked
          ? 'Right button or Q aims, click or F fires. Back into a wall. Esc frees the mouse.'
          : 'Click to capture the mouse. WASD runs, Space jumps. Shoot the red barrels.')
      }
      panel={
        barrels.length > 0 ? (
          panel
        ) : (
          <>
            {panel}
            <Button onClick={restart}>Play again</Button>
          </>
        )
      }
      overlay={
        <>
          <Crosshair size={isAiming ? 18 : 2} />
          <Hud style={{ top: 12, right: 12 }}>Barrels left: {barrels.length}</Hud>
        </>
      }
    >
      <Suspense>
        <Physics>
          <Yard key={round} barrels={barrels} />
          <Hero figure={figure} body={body} isAiming={isAiming} />
          <Blaster
            ref={fire}
            shooter={body}
            onBarrel={(hit) => setBarrels((left) => left.filter((barrel) => barrel !== hit))}
          />
          <CameraRenderer
            name="game"
            target={figure}
            {...ORBIT}
            shoulder={[0.6, 0.2, 0]}
            theta={0}
            phi={1.4}
            radius={5}
            radiusMin={2.5}
            radiusMax={9}
            blend={{ duration: 0.25 }}
          >
            <VirtualCamera name="aim" active={isAiming} fov={35}>
              <OrbitRig
                {...ORBIT}
                shoulder={[0.6, 0.2, 0]}
                radius={2.6}
                orbitSensitivity={0.0015}
                enableZoom={false}
                inheritHeading
              />
            </VirtualCamera>
            <Collision hero={body} />
            <TargetFade />
            {children}
          </CameraRenderer>
        </Physics>
      </Suspense>
    </Stage>
  );
}
