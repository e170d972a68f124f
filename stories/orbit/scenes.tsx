import { useStore } from '@react-three/fiber';
import { CameraRenderer, useCameraHandle, useCameraStatus } from 'koota-camera';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Group } from 'three';
import { fitLens } from '../../src/react/viewport-camera';
import { Button, Island, Player, Stage, SUMMIT } from '../shared';
import type { CameraProps } from './controls';

export const GESTURES =
  'Drag or use the arrow keys to orbit · Scroll or pinch to zoom · Right-drag or two fingers to pan';

/** `camera` says only which camera to drive. To be seen through, it must be the canvas's too. */
function DrawnThrough({ camera }: { camera: NonNullable<CameraProps['camera']> }) {
  const store = useStore();
  useLayoutEffect(() => {
    const { camera: former, size } = store.getState();
    fitLens(camera, size.width, size.height);
    store.setState({ camera });
    return () => {
      const { width, height } = store.getState().size;
      fitLens(former, width, height);
      store.setState({ camera: former });
    };
  }, [store, camera]);
  return null;
}

export function FollowScene(props: CameraProps) {
  const player = useRef<Group>(null);
  return (
    <Stage shadows="percentage" hint={`${GESTURES}, and let go to snap back`}>
      <Island />
      <Player ref={player} />
      {props.camera && <DrawnThrough camera={props.camera} />}
      <CameraRenderer {...props} target={props.target ?? player} />
    </Stage>
  );
}

/** Nothing moves here by itself, so the canvas draws only while the camera does. */
export function StillScene({ hint, ...props }: CameraProps & { hint: string }) {
  return (
    <Stage shadows="percentage" frameloop="demand" hint={hint}>
      <Island />
      <CameraRenderer {...props} />
    </Stage>
  );
}

export function OrthographicScene(props: CameraProps) {
  const player = useRef<Group>(null);
  return (
    <Stage
      orthographic
      shadows="percentage"
      camera={{ near: 0.1, far: 1000 }}
      hint={`${GESTURES}. Zooming changes the lens, not the distance`}
    >
      <Island fog={false} />
      <Player ref={player} />
      <CameraRenderer {...props} target={props.target ?? player} />
    </Stage>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section style={{ margin: '28px 0' }}>
      <h2 style={{ margin: '0 0 6px', fontSize: 21 }}>{title}</h2>
      {children}
    </section>
  );
}

export function EmbeddedScene(props: CameraProps) {
  return (
    <div
      style={{ background: '#faf7f0', color: '#2a3440', font: '16px/1.6 system-ui, sans-serif' }}
    >
      <article style={{ maxWidth: 720, minHeight: '220vh', margin: 'auto', padding: '1px 20px' }}>
        <Section title="A canvas in a page">
          Scroll down with the pointer over the island: the page moves, and the camera does not.
        </Section>
        <div style={{ borderRadius: 14, overflow: 'hidden' }}>
          <Stage
            height={380}
            shadows="percentage"
            frameloop="demand"
            hint="Drag to orbit · Ctrl or ⌘ + scroll, or pinch, to zoom · Click first for the arrow keys"
          >
            <Island />
            <CameraRenderer {...props} />
          </Stage>
        </div>
        <Section title="On a touch screen">
          A swipe up or down scrolls the page. A sideways swipe orbits, and two fingers zoom and
          pan.
        </Section>
        <Section title="With a keyboard">
          The arrow keys scroll the page until the canvas has the focus. Press Tab or click it, and
          they orbit instead.
        </Section>
      </article>
    </div>
  );
}

const SLOWLY = { duration: 1.2 };

/** Ordinary HTML outside the canvas: the hooks find the camera. */
function MoveButtons() {
  const camera = useCameraHandle();
  const status = useCameraStatus(({ isDragging, isMoving }) =>
    isDragging ? 'dragging' : isMoving ? 'moving' : 'at rest'
  );
  return (
    <>
      <Button onClick={() => camera?.rotateTo(Math.PI, 1.2, SLOWLY)}>Far side</Button>
      <Button onClick={() => camera?.dollyTo(18, SLOWLY)}>Closer</Button>
      <Button onClick={() => camera?.moveTo(SUMMIT, SLOWLY)}>Summit</Button>
      <Button onClick={() => camera?.reset(SLOWLY)}>Reset</Button>
      <output style={{ minWidth: 64 }}>{status}</output>
    </>
  );
}

export function MovesScene(props: CameraProps) {
  return (
    <Stage
      shadows="percentage"
      frameloop="demand"
      panel={<MoveButtons />}
      hint="Press a button to move the camera from code · Drag to interrupt it"
    >
      <Island />
      <CameraRenderer {...props} />
    </Stage>
  );
}
