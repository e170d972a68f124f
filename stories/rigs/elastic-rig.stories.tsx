import type { Meta, StoryObj } from '@storybook/react-vite';
import { CameraRenderer, ElasticRig, VirtualCamera, type ElasticRigProps } from 'koota-camera';
import { createRef, useRef, useState, type CSSProperties } from 'react';
import type { Group } from 'three';
import { Stage } from '../shared';
import { slider, without } from '../tune/controls';
import { DeepSpace } from './deep-space';
import { OffsetPlot, Plotter } from './offset-plot';
import { Ship } from './ship';

export default {
  title: 'Rigs/Elastic',
  component: ElasticRig,
  argTypes: {
    kp: slider(0, 200, 1),
    ki: slider(0, 100, 1),
    kd: slider(0, 30, 0.1),
    maxOffset: slider(0, 10, 0.1),
  },
} satisfies Meta<typeof ElasticRig>;

const COLORS = { natural: '#6fe3a1', wobbly: '#ff8fc7', stiff: '#6fc3ff' };
const COLUMN: CSSProperties = {
  position: 'relative',
  flex: 1,
  minWidth: 0,
  padding: 12,
  borderRight: '1px solid #fff4',
};

/** A ring in the middle of a view, where the ship is when the camera has caught up. */
const RING: CSSProperties = {
  position: 'absolute',
  inset: 0,
  margin: 'auto',
  height: '17%',
  aspectRatio: 1,
  borderRadius: '50%',
  border: '1.5px dashed',
  opacity: 0.7,
};

function SpaceScene({ rigs }: { rigs: ElasticRigProps[] }) {
  const ship = useRef<Group>(null);
  const [plots] = useState(() => rigs.map(() => createRef<SVGSVGElement>()));
  const share = 1 / rigs.length;
  return (
    <Stage
      hint="W thrusts, and A and D turn. The ship leaves its ring only while its speed changes"
      overlay={
        <div style={{ position: 'absolute', inset: 0, display: 'flex', pointerEvents: 'none' }}>
          {rigs.map(({ preset = 'natural' }, i) => (
            <div key={i} style={COLUMN}>
              <OffsetPlot ref={plots[i]} color={COLORS[preset]} />
              <div style={{ ...RING, color: COLORS[preset] }} />
            </div>
          ))}
        </div>
      }
    >
      {rigs.map(({ preset = 'natural' }, i) => (
        <Plotter key={i} name={preset} ship={ship} plot={plots[i]} />
      ))}
      <Ship ref={ship} />
      <DeepSpace around={ship} />
      {rigs.map((rig, i) => (
        <CameraRenderer key={i} name={rig.preset} target={ship} viewport={[i * share, 0, share, 1]}>
          <VirtualCamera>
            <ElasticRig {...rig} />
          </VirtualCamera>
        </CameraRenderer>
      ))}
    </Stage>
  );
}

type Story = StoryObj<typeof ElasticRig>;
const PRESETS = ['natural', 'wobbly', 'stiff'] as const;

/** One ship, three views. Each plot is the last 8 s of the camera's offset, a line for each unit. */
export const Presets: Story = {
  args: { offset: [0, 0, 26], maxOffset: 5 },
  parameters: without('preset', 'kp', 'kd'),
  render: (args) => <SpaceScene rigs={PRESETS.map((preset) => ({ ...args, preset }))} />,
};

/** Tune the gains in the controls. */
export const Gains: Story = {
  args: { kp: 10, kd: 3, ki: 4, maxOffset: 5, offset: [0, 0, 26] },
  parameters: without('preset'),
  render: (args) => <SpaceScene rigs={[args]} />,
};
