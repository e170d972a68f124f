import { useThree } from '@react-three/fiber';
import {
  CameraCollision,
  CameraRenderer,
  FirstPersonRig,
  FpsControls,
  OrbitRig,
  RailRig,
  useCameraStatus,
  VirtualCamera,
  type CameraHandle,
  type CameraRendererProps,
  type TapEvent,
} from 'koota-camera';
import { useEffect, useRef, useState, type RefObject } from 'react';
import { Raycaster, Vector3, type Group, type Mesh } from 'three';
import { Button, Stage } from '../../shared';
import { Crosshair, Hud } from '../hud';
import type { Triple } from '../model';
import { Gallery, PAINTINGS, SOLID_BOXES, type Painting } from './gallery';

/** How near the visitor can get to a wall. */
const ELBOW_ROOM = 0.4;

const TOUR = [
  [0, 5.5],
  [4.3, 2],
  [4, -2.2],
  [0.6, -3.6],
  [0.6, -7],
  [4.6, -11],
  [3.8, -15],
  [-3.5, -15],
  [-4.3, -10],
  [-0.6, -7],
  [-0.6, -3.6],
  [-4, -2],
  [-4, 3],
].map(([x, z]): Triple => [x, 1.7, z]);

const nearest = new Vector3();
const away = new Vector3();

/** Pushes a step back out of the walls and furniture, so that the visitor slides along them. */
function stayClear(from: Vector3, to: Vector3) {
  // A long frame must not carry the visitor into a wall, from where there is no way to tell "out".
  to.sub(from)
    .clampLength(0, ELBOW_ROOM * 0.9)
    .add(from);
  for (let i = 0; i < SOLID_BOXES.length; i++) {
    away.subVectors(to, SOLID_BOXES[i].clampPoint(to, nearest));
    if (away.length() < ELBOW_ROOM) to.addVectors(nearest, away.setLength(ELBOW_ROOM));
  }
}

interface CloseUpProps {
  painting: Painting;
  active: boolean;
  gallery: RefObject<Group | null>;
}

/** Fills the view with one painting, and lets the visitor lean a little to each side. */
function CloseUp({ painting: { title, at, turn }, active, gallery }: CloseUpProps) {
  const shot = useRef<CameraHandle>(null);
  useEffect(() => {
    if (!active) return;
    shot.current!.reset({ immediate: true });
    shot.current!.fit(gallery.current!.getObjectByName(title)!, { padding: 0.16, immediate: true });
  }, [active, gallery, title]);

  return (
    <VirtualCamera ref={shot} name={title} active={active} priority={1} target={at}>
      <OrbitRig
        theta={turn}
        thetaMin={turn - 0.4}
        thetaMax={turn + 0.4}
        phi={Math.PI / 2}
        phiMin={1.4}
        phiMax={1.7}
        enableZoom={false}
        enablePan={false}
      />
    </VirtualCamera>
  );
}

/** An upright phone needs a wider lens to show a room, and to fit a painting from inside it. */
function GalleryCamera(props: CameraRendererProps) {
  const isUpright = useThree(({ size }) => size.width < size.height);
  return <CameraRenderer fov={isUpright ? 85 : 60} inheritLens {...props} />;
}

export function Walkthrough() {
  const gallery = useRef<Group>(null);
  const walls = useRef<Mesh>(null);
  const wasMouseFree = useRef(false);
  const visitor = useRef<Group>(null);
  const [studied, setStudied] = useState<Painting | null>(null);
  const [isTouring, setTouring] = useState(false);
  const isLocked = useCameraStatus((status) => status.isPointerLocked, 'gallery');

  function pick({ ray }: TapEvent) {
    if (studied || isTouring) return show(null, false);
    // The click that captures the mouse does nothing else.
    if (wasMouseFree.current) return;
    const [hit] = new Raycaster(ray.origin, ray.direction).intersectObject(gallery.current!);
    show(PAINTINGS.find(({ title }) => title === hit?.object.name) ?? null, false);
  }

  function show(painting: Painting | null, tour: boolean) {
    setStudied(painting);
    setTouring(tour);
  }

  let hint = 'Click to capture the mouse, and walk with WASD.';
  if (matchMedia('(hover: none)').matches)
    hint = 'The left thumb walks, and the right one looks. Tap a painting to study it.';
  if (isLocked) hint = 'WASD walks. Click a painting to study it. Esc frees the mouse.';
  if (studied || isTouring) hint = 'Click or tap to walk on.';

  return (
    <Stage
      shadows="percentage"
      camera={{ near: 0.1, far: 100 }}
      onPointerDown={({ pointerType }) =>
        (wasMouseFree.current = pointerType === 'mouse' && !isLocked)
      }
      hint={hint}
      panel={
        <Button active={isTouring} onClick={() => show(null, !isTouring)}>
          Guided tour
        </Button>
      }
      overlay={
        studied ? (
          <Hud style={{ top: 12, right: 12, fontStyle: 'italic' }}>{studied.title}</Hud>
        ) : (
          isLocked && <Crosshair size={3} />
        )
      }
    >
      <Gallery ref={gallery} walls={walls} />
      <group ref={visitor} name="visitor" position={[0, 0, 5]} />
      <GalleryCamera
        name="gallery"
        onTap={pick}
        blend={{ duration: 0.8, path: 'linear' }}
        // The tour may be in the other room, so it is cut to and from.
        blends={[
          { to: 'tour', duration: 0 },
          { from: 'tour', duration: 0 },
        ]}
      >
        <VirtualCamera name="walk" target={visitor}>
          <FirstPersonRig pointerLock pitchMin={-1} pitchMax={0.7} />
          <FpsControls speed={3} boost={1.8} halfLife={0.05} constrain={stayClear} />
        </VirtualCamera>
        <VirtualCamera name="tour" active={isTouring} priority={1} rotationHalfLife={0.4}>
          <RailRig curve={TOUR} closed speed={1.3} face="forward" essential />
        </VirtualCamera>
        {PAINTINGS.map((painting) => (
          <CloseUp
            key={painting.title}
            painting={painting}
            active={painting === studied}
            gallery={gallery}
          />
        ))}
        <CameraCollision colliders={walls} static />
      </GalleryCamera>
    </Stage>
  );
}
