import { useRapier } from '@react-three/rapier';
import {
  CameraCollision,
  CameraRenderer,
  CameraResponse,
  LockOnRig,
  OccluderFade,
  OrbitRig,
  TargetFade,
  VirtualCamera,
  type CollisionCast,
} from 'koota-camera';
import { useMemo, type ReactNode, type RefObject } from 'react';
import type { Group, Object3D } from 'three';
import { useScreen } from '../use-screen';
import type { HeroRefs } from './hero';
import type { Settings } from './pause-menu';

const NO_TURN = { x: 0, y: 0, z: 0, w: 1 };

/** Rapier sweeps the camera against the walls alone. A rolling barrel would jolt it. */
function WallCollision() {
  const { rapier, world } = useRapier();
  const cast = useMemo((): CollisionCast => {
    const ball = new rapier.Ball(1);
    const { ONLY_FIXED } = rapier.QueryFilterFlags;
    return (from, way, radius, far) => {
      ball.radius = radius;
      return world.castShape(from, NO_TURN, way, ball, 0, far, false, ONLY_FIXED)?.time_of_impact;
    };
  }, [rapier, world]);
  return <CameraCollision cast={cast} radius={0.25} />;
}

interface GameCameraProps {
  hero: HeroRefs;
  /** What fades when it is in the way, and never moves the camera. */
  loose: RefObject<Group | null>;
  enemy?: Object3D;
  isAiming: boolean;
  /** 1 looks over the right shoulder, and −1 over the left. */
  side: number;
  timeScale: number;
  /** CSS pixels at the bottom that thumbs and the hint cover. */
  covered: number;
  settings: Settings;
  children?: ReactNode;
}

export function GameCamera(props: GameCameraProps) {
  const { hero, loose, enemy, isAiming, side, timeScale, covered, settings, children } = props;
  const fov = useScreen().isTall ? 68 : 50;
  const bothOrbits = {
    shoulder: [0.6 * side, 0.2, 0],
    shoulderHalfLife: 0.1,
    phiMin: 0.4,
    phiMax: 2.1,
    halfLife: 0.03,
    // No lag along the ground, and a soft ride up steps.
    followHalfLife: [0, 0.1, 0],
    isGrounded: () => hero.isGrounded.current,
    invertY: settings.invertY,
    touchSensitivity: 2,
    pointerLock: true,
    mouseButtons: { right: 'orbit' },
  } as const;

  return (
    <CameraRenderer
      name="game"
      preset="thirdPerson"
      target={hero.figure}
      forward="+z"
      {...bothOrbits}
      theta={0}
      phi={1.4}
      radiusMin={3}
      radiusMax={8}
      orbitSensitivity={0.003}
      fov={fov}
      insets={{ bottom: covered }}
      timeScale={timeScale}
      enabled={timeScale > 0}
      shakeScale={settings.shake ? 1 : 0}
      blend={{ duration: 0.3 }}
      blends={[
        { to: 'lock-on', duration: 0.9 },
        { from: 'lock-on', to: 'game', duration: 0.6 },
      ]}
    >
      {/* Speed along the ground, so that a jump leaves the lens alone. */}
      <CameraResponse
        by={() => hero.controller.current?.moveSpeed ?? 0}
        range={[5, 8]}
        fov={[fov, fov + 12]}
      />
      <VirtualCamera name="aim" active={isAiming} priority={2} fov={0.7 * fov}>
        <OrbitRig
          {...bothOrbits}
          offset={[0, 1.6, 0]}
          radius={2.8}
          orbitSensitivity={0.0015}
          enableZoom={false}
          enablePan={false}
          inheritHeading
        />
      </VirtualCamera>
      <VirtualCamera name="lock-on" active={!!enemy} priority={1}>
        <LockOnRig
          enemy={enemy}
          offset={[1.8 * side, 1.7, 5.5]}
          aimHeight={1.2}
          radius={1.3}
          padding={0.12}
          lookRange={0.4}
          distanceMax={9}
          inheritHeading
        />
      </VirtualCamera>
      <WallCollision />
      <OccluderFade objects={loose} />
      <TargetFade />
      {children}
    </CameraRenderer>
  );
}
