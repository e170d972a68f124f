import * as drei from '@react-three/drei';
import type { ThreeElements } from '@react-three/fiber';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { CameraRenderer } from 'koota-camera';
import type { CSSProperties, ReactNode } from 'react';
import { Island, islandHeight, Label, PATH_RADIUS, Stage } from '../shared';
import { only } from '../tune/controls';
import { fewControls, type CameraProps } from './controls';

export default {
  title: 'Orbit/With drei',
  component: CameraRenderer,
  argTypes: fewControls,
  args: { radius: 46, phi: 1.1, center: [0, 2, 0], snapBack: false },
  parameters: only('radius', 'phi', 'halfLife', 'autoRotate'),
  tags: ['!autodocs'],
} satisfies Meta<typeof CameraRenderer>;

type Story = StoryObj<typeof CameraRenderer>;

function onPath(angle: number): [number, number, number] {
  const x = PATH_RADIUS * Math.sin(angle);
  const z = PATH_RADIUS * Math.cos(angle);
  return [x, islandHeight(x, z), z];
}

const HUTS = [
  { name: 'Red hut', roof: '#d9503f', position: onPath(0.8) },
  { name: 'Blue hut', roof: '#3f7fd9', position: onPath(2.1) },
  { name: 'Gold hut', roof: '#f0b63c', position: onPath(-0.6) },
];

function Hut({ roof, children, ...group }: ThreeElements['group'] & { roof: string }) {
  return (
    <group {...group}>
      <mesh position-y={1} castShadow>
        <boxGeometry args={[2.6, 2.2, 2.6]} />
        <meshLambertMaterial color="#fff6e4" />
      </mesh>
      <mesh position={[0, 0.7, 1.3]}>
        <boxGeometry args={[0.8, 1.4, 0.1]} />
        <meshLambertMaterial color="#7a5236" />
      </mesh>
      <mesh position-y={2.9} rotation-y={Math.PI / 4} castShadow>
        <coneGeometry args={[2.4, 1.7, 4]} />
        <meshLambertMaterial color={roof} flatShading />
      </mesh>
      {children}
    </group>
  );
}

function Scene(props: { hint: string; camera: CameraProps; children: ReactNode }) {
  return (
    <Stage shadows="percentage" hint={props.hint}>
      <Island />
      <CameraRenderer {...props.camera} />
      {props.children}
    </Stage>
  );
}

/** The gizmo suspends the camera through `controls.enabled`. */
export const TransformControls: Story = {
  render: (args) => (
    <Scene
      camera={args}
      hint="Drag an arrow to move the hut: the camera holds still · Drag anywhere else to orbit"
    >
      <drei.TransformControls position={HUTS[0].position}>
        <Hut name="hut" roof={HUTS[0].roof} />
      </drei.TransformControls>
    </Scene>
  ),
};

/** The gizmo turns the camera, and `controls.update()` adopts the result. */
export const GizmoHelper: Story = {
  args: { center: [0, 0, 0], offset: [0, 3, 0], phiMin: 0 },
  render: (args) => (
    <Scene
      camera={args}
      hint="Click an axis in the corner to look along it · Drag to orbit on from there"
    >
      <drei.GizmoHelper alignment="top-right" margin={[80, 80]}>
        <drei.GizmoViewport labelColor="white" />
      </drei.GizmoHelper>
    </Scene>
  ),
};

function HutsToFit() {
  const bounds = drei.useBounds();
  return (
    <group
      onClick={(event) => {
        event.stopPropagation();
        // R3F also reports the end of a drag as a click.
        if (event.delta < 8) bounds.refresh(event.object.parent!).fit();
      }}
      onPointerMissed={(event) => event.type === 'click' && bounds.refresh().fit()}
    >
      {HUTS.map((hut) => (
        <Hut key={hut.name} {...hut} />
      ))}
    </group>
  );
}

/** `Bounds` flies the camera, then hands it back with a new `controls.target`. */
export const Bounds: Story = {
  render: (args) => (
    <Scene
      camera={args}
      hint="Click a hut to frame it, or the ground to frame all three · Drag to orbit"
    >
      <drei.Bounds margin={1.8}>
        <HutsToFit />
      </drei.Bounds>
    </Scene>
  ),
};

const label: CSSProperties = {
  width: 84,
  padding: '5px 8px',
  border: 0,
  borderRadius: 8,
  font: '600 13px system-ui, sans-serif',
  textAlign: 'center',
  boxShadow: '0 2px 8px rgba(0, 0, 0, 0.3)',
};

/** Labels keep to their huts in every frame, and keep their own pointer and key events. */
export const Html: Story = {
  render: (args) => (
    <Scene
      camera={args}
      hint="Drag to orbit: the labels keep up · Type or drag in a label: the camera holds still"
    >
      {HUTS.map((hut) => (
        <Hut key={hut.name} {...hut}>
          <Label position-y={5} center>
            <input aria-label="The hut's name" defaultValue={hut.name} style={label} />
          </Label>
        </Hut>
      ))}
    </Scene>
  ),
};
