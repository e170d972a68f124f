import { View } from '@react-three/drei';
import { Canvas } from '@react-three/fiber';
import { CameraRenderer, type CameraRendererProps } from 'koota-camera';
import { useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { Character, Stage } from '../shared';
import { Frame, WALKERS, type Viewport } from './frame';

const PLANS = [
  { name: 'Top', at: [0, 0, 0.5, 0.5], theta: 0, phi: 0 },
  { name: 'Front', at: [0, 0.5, 0.5, 0.5], theta: Math.PI, phi: Math.PI / 2 },
  { name: 'Side', at: [0.5, 0.5, 0.5, 0.5], theta: Math.PI / 2, phi: Math.PI / 2 },
] as const;
const PERSPECTIVE: Viewport = [0.5, 0, 0.5, 0.5];

/** A figure in a studio, which changes its shirt when clicked. */
function Model({ first = 0 }) {
  const [shirt, setShirt] = useState(first);
  return (
    <>
      <color attach="background" args={['#33455c']} />
      <hemisphereLight args={['#ffffff', '#8a8463', 2]} />
      <directionalLight position={[2, 4, -3]} intensity={1.6} />
      <gridHelper args={[4, 8, '#9db4d1', '#58708f']} raycast={() => {}} />
      <Character
        color={WALKERS[shirt % WALKERS.length].color}
        onClick={(event) => {
          event.stopPropagation();
          if (event.delta < 5) setShirt(shirt + 1);
        }}
      />
    </>
  );
}

const STUDIO = {
  center: [0, 0.95, 0],
  theta: 2.6,
  phi: 1.25,
  radius: 3.2,
  radiusMin: 1.5,
} as const;

export function EditorScene(props: CameraRendererProps) {
  return (
    <Stage
      frameloop="demand"
      hint="Drag to pan a plan or to turn the perspective. Click the figure in any view"
      overlay={[...PLANS, { name: 'Perspective', at: PERSPECTIVE }].map(({ name, at }) => (
        <Frame key={name} at={at}>
          {name}
        </Frame>
      ))}
    >
      <Model />
      <CameraRenderer {...STUDIO} {...props} viewport={PERSPECTIVE} />
      {PLANS.map(({ name, at, theta, phi }) => (
        <CameraRenderer
          key={name}
          {...{ name, theta, phi, ...props }}
          viewport={at}
          orthographic
          zoom={100}
          center={STUDIO.center}
          mouseButtons={{ left: 'pan' }}
          touches={{ one: 'pan' }}
          keys="pan"
          panMode="screen"
        />
      ))}
    </Stage>
  );
}

function Gallery({ hint, children }: { hint: string; children: ReactNode }) {
  const grid: CSSProperties = {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(200px, 1fr))',
    gridAutoRows: 360,
    gap: 20,
  };
  return (
    <div
      style={{ minHeight: '100vh', boxSizing: 'border-box', padding: 28, background: '#16202d' }}
    >
      <p
        role="note"
        style={{ margin: '0 0 20px', color: '#f4f8fb', font: '500 15px system-ui, sans-serif' }}
      >
        {hint}
      </p>
      <div style={grid}>{children}</div>
    </div>
  );
}

export function DreiViewScene(props: CameraRendererProps) {
  const page = useRef<HTMLDivElement>(null!);
  return (
    <div ref={page}>
      <Gallery hint="Four scenes on one canvas, laid out by CSS. Drag one to turn it; click its figure">
        {WALKERS.map(({ name }, i) => (
          <View key={name}>
            <Model first={i} />
            <CameraRenderer name={name} {...STUDIO} theta={2.4 + i / 2} {...props} />
          </View>
        ))}
      </Gallery>
      <Canvas flat camera={{ fov: 50 }} eventSource={page} style={{ position: 'fixed', inset: 0 }}>
        <View.Port />
      </Canvas>
    </div>
  );
}

export function CanvasesScene(props: CameraRendererProps) {
  return (
    <Gallery hint="Three canvases share one world. Click one, then press the arrows: only that one turns">
      {WALKERS.slice(0, 3).map(({ name }, i) => (
        <Canvas key={name} flat frameloop="demand" camera={{ fov: 50 }}>
          <Model first={i} />
          <CameraRenderer name={name} {...STUDIO} theta={2.6 + i / 2} {...props} />
        </Canvas>
      ))}
    </Gallery>
  );
}
