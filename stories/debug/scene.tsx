import {
  CameraCollision,
  CameraRenderer,
  CameraZone,
  RailRig,
  ScreenComposer,
  VirtualCamera,
} from 'koota-camera';
import { CameraDebug, DebugOrbit, type CameraDebugProps } from 'koota-camera/debug';
import { useRef, useState } from 'react';
import { Box3, Sphere, Vector3, type Group } from 'three';
import { Button, Island, PATH_RADIUS, Player, Stage } from '../shared';

const onRing = (angle: number, radius: number, y: number) =>
  new Vector3(radius * Math.sin(angle), y, radius * Math.cos(angle));

const SHORE = new Box3().setFromCenterAndSize(onRing(1.7, PATH_RADIUS, 3), new Vector3(11, 6, 13));
const LOOKOUT = new Sphere(onRing(4, PATH_RADIUS, 2), 6);
const RAIL = [0.9, 1.3, 1.7, 2.1, 2.5].map((angle, i) =>
  onRing(angle, PATH_RADIUS + 9, 4 + 2 * (i % 2))
);

export interface DebugSceneProps extends CameraDebugProps {
  /** Starts with `<DebugOrbit>` on. */
  outside?: boolean;
  /** Keeps the game's own picture in a corner, with no lines in it. */
  inset?: boolean;
}

export function DebugScene({ outside = false, inset = false, ...debug }: DebugSceneProps) {
  const player = useRef<Group>(null);
  const land = useRef<Group>(null);
  const [isOutside, setOutside] = useState(outside);
  const [isWalking, setWalking] = useState(true);
  const hint = inset
    ? 'Drag the corner to steer the game’s camera, and watch it from the large view'
    : 'The walker’s zones switch shots. Drag a label in the panel to tune it, then copy the JSX';
  const buttons = (
    <>
      {!inset && (
        <Button active={isOutside} onClick={() => setOutside(!isOutside)}>
          Look from outside
        </Button>
      )}
      <Button active={isWalking} onClick={() => setWalking(!isWalking)}>
        Walk
      </Button>
    </>
  );
  return (
    <Stage hint={hint} panel={buttons}>
      <Island ref={land} />
      <Player ref={player} speed={isWalking ? 2.4 : 0} />
      <CameraRenderer
        name="game"
        viewport={inset ? [0.02, 0.56, 0.32, 0.32] : undefined}
        target={player}
        offset={[0, 1.2, 0]}
        theta={0.2}
        phi={1.2}
        radius={10}
        blend={{ duration: 1.5 }}
      >
        <CameraCollision colliders={land} />
        <VirtualCamera name="shore" fov={40}>
          <RailRig curve={RAIL} track halfLife={0.6} />
          <CameraZone box={SHORE} />
          <ScreenComposer
            screen={[0.4, 0.55]}
            deadZone={[0.15, 0.2]}
            hardLimit={[0.5, 0.6]}
            offset={[0, 1, 0]}
          />
        </VirtualCamera>
        <VirtualCamera
          name="lookout"
          position={onRing(4.3, PATH_RADIUS + 7, 9)}
          lookAt={player}
          fov={35}
        >
          <CameraZone sphere={LOOKOUT} />
        </VirtualCamera>
      </CameraRenderer>
      {inset && (
        <CameraRenderer
          name="observer"
          layers={[0, 1]}
          theta={1.6}
          phi={0.9}
          radius={62}
          snapBack={false}
        />
      )}
      <CameraDebug {...(inset && { view: 'game', layer: 1 })} {...debug} />
      <DebugOrbit enabled={isOutside} />
    </Stage>
  );
}
