import { useFrame } from '@react-three/fiber';
import { CameraRenderer, type CameraRendererProps } from 'koota-camera';
import { useRef, useState, type RefObject } from 'react';
import type { Group } from 'three';
import { Button, Island, islandHeight, Player, Stage } from '../shared';
import { Frame, WALKERS, type Viewport } from './frame';

const LAYOUTS: Viewport[][] = [
  [[0, 0, 1, 1]],
  [
    [0, 0, 0.5, 1],
    [0.5, 0, 0.5, 1],
  ],
  [
    [0, 0, 1, 0.5],
    [0, 0.5, 0.5, 0.5],
    [0.5, 0.5, 0.5, 0.5],
  ],
  [
    [0, 0, 0.5, 0.5],
    [0.5, 0, 0.5, 0.5],
    [0, 0.5, 0.5, 0.5],
    [0.5, 0.5, 0.5, 0.5],
  ],
];

function Walker({ walker, ...view }: CameraRendererProps & { walker: (typeof WALKERS)[0] }) {
  const body = useRef<Group>(null);
  return (
    <>
      <Player ref={body} {...walker} />
      <CameraRenderer name={walker.name} target={body} theta={walker.start} {...view} />
    </>
  );
}

export function SplitScene(props: CameraRendererProps) {
  const [layout, setLayout] = useState(LAYOUTS[1]);
  return (
    <Stage
      hint="Add players. Each view takes its own drags and wheel, and the arrows once clicked"
      panel={LAYOUTS.map((other) => (
        <Button key={other.length} active={other === layout} onClick={() => setLayout(other)}>
          {other.length}
        </Button>
      ))}
      overlay={layout.map((at, i) => (
        <Frame key={i} at={at}>
          {WALKERS[i].name}
        </Frame>
      ))}
    >
      <Island />
      {layout.map((viewport, i) => (
        <Walker key={i} walker={WALKERS[i]} {...props} viewport={viewport} />
      ))}
    </Stage>
  );
}

const MAP: Viewport = [0.72, 0.03, 0.26, 0.4];
const MAP_LAYER = 1;

/** Points the way that an object faces, high above it, on the map only. */
function MapArrow({ of }: { of: RefObject<Group | null> }) {
  const arrow = useRef<Group>(null!);
  useFrame(() => {
    arrow.current.position.copy(of.current!.position).setY(25);
    arrow.current.quaternion.copy(of.current!.quaternion);
  });
  return (
    <group ref={arrow}>
      <mesh rotation-x={-Math.PI / 2} layers={MAP_LAYER}>
        <coneGeometry args={[1.5, 4, 4]} />
        <meshBasicMaterial color="#e8241f" />
      </mesh>
    </group>
  );
}

export function MinimapScene(props: CameraRendererProps) {
  const player = useRef<Group>(null);
  const [flags, setFlags] = useState<[number, number, number][]>([]);
  return (
    <Stage
      hint="Click the island, in the picture or on the map, to plant a flag. The wheel zooms the map"
      overlay={<Frame at={MAP}>Map</Frame>}
    >
      <Island
        fog={false}
        onClick={(event) => {
          event.stopPropagation();
          const { x, z } = event.point;
          if (event.delta < 5) setFlags([...flags.slice(-11), [x, islandHeight(x, z), z]]);
        }}
      />
      <Player ref={player} />
      <MapArrow of={player} />
      {flags.map((position) => (
        <group key={position.join()} position={position}>
          <mesh position-y={1.5} rotation-x={Math.PI}>
            <coneGeometry args={[0.4, 3, 6]} />
            <meshLambertMaterial color="#ff4fa3" />
          </mesh>
          <mesh position-y={20} rotation-x={-Math.PI / 2} layers={MAP_LAYER}>
            <circleGeometry args={[1.3, 16]} />
            <meshBasicMaterial color="#ff4fa3" />
          </mesh>
        </group>
      ))}
      <CameraRenderer target={player} offset={[0, 1.2, 0]} theta={0.6} phi={1.2} radius={16} />
      <CameraRenderer target={player} {...props} viewport={MAP} layers={[0, MAP_LAYER]} />
    </Stage>
  );
}
