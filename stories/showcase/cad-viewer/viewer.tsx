import { Canvas, useFrame } from '@react-three/fiber';
import { AutoFit, CameraRenderer, SurfaceNavigation, useCameraHandle } from 'koota-camera';
import { useRef, useState, type RefObject } from 'react';
import { Box3, Vector3, type DirectionalLight, type Group } from 'three';
import { Label } from '../../shared';
import { Assembly } from './assembly';

/** With Z up, a `theta` of 0 looks along +Y: the front of a drawing. */
export const VIEWS = {
  Iso: { theta: Math.PI / 4, phi: Math.acos(1 / Math.sqrt(3)) },
  Front: { theta: 0, phi: Math.PI / 2 },
  Right: { theta: Math.PI / 2, phi: Math.PI / 2 },
  Top: { theta: 0, phi: 0 },
};

/** In a close-up the focus stays in here. A long lens gives those from too far to turn into it. */
const CORE = new Box3(new Vector3(-50, -62, 0), new Vector3(50, 55, 75));
/** Half of what a close-up shows, in millimetres. */
const CLOSE_UP = 30;

/** From further off the focus may stray further, as it must in a turn about the assembly's edge. */
function Leash({ bounds }: { bounds: Box3 }) {
  const handle = useCameraHandle('cad');
  useFrame(({ camera }) => {
    if (!handle) return;
    const lens = camera.projectionMatrix.elements;
    const halfView = (lens[15] - lens[11] * handle.focusDistance) / Math.max(lens[0], lens[5]);
    bounds.copy(CORE).expandByScalar(Math.max(halfView - CLOSE_UP, 0));
  });
  return null;
}

/** Shines from over the viewer's shoulder, so that no side of the model is ever dark. */
function Headlight() {
  const light = useRef<DirectionalLight>(null!);
  useFrame(({ camera }) => {
    light.current.position.set(-0.5, 0.8, 1).applyQuaternion(camera.quaternion);
  });
  return <directionalLight ref={light} intensity={2} />;
}

interface ViewerProps {
  assembly: RefObject<Group | null>;
  orthographic: boolean;
  tumble: boolean;
}

export function Viewer({ assembly, orthographic, tumble }: ViewerProps) {
  const [pivot, setPivot] = useState<Vector3 | null>(null);
  const [bounds] = useState(() => CORE.clone());
  return (
    <Canvas flat frameloop="demand" camera={{ fov: 15 }}>
      <ambientLight intensity={1.3} />
      <Headlight />
      <Leash bounds={bounds} />
      <Assembly ref={assembly} />
      {pivot && (
        <Label position={pivot} center style={{ pointerEvents: 'none' }}>
          <div className="pivot" />
        </Label>
      )}
      <CameraRenderer
        name="cad"
        preset="viewer"
        label="Pulley assembly. Arrows turn it; plus and minus zoom."
        up={[0, 0, 1]}
        {...VIEWS.Iso}
        radiusMin={220}
        zoomMax={8}
        panBounds={bounds}
        halfLife={0.05}
        orthographic={orthographic}
        projectionDuration={0.4}
        tumble={tumble}
        twist
        insets={{ top: 44, bottom: 44 }}
      >
        <AutoFit subject={assembly} by="vertices" padding={0.06} />
        <SurfaceNavigation
          objects={assembly}
          onPivot={(point) => setPivot(point?.clone() ?? null)}
        />
      </CameraRenderer>
    </Canvas>
  );
}
