import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  CameraRenderer,
  FollowRig,
  TopDownControls,
  VirtualCamera,
  type TopDownControlsProps,
} from 'koota-camera';
import { useRef, useState } from 'react';
import type { Group } from 'three';
import { Button, Character, Stage } from '../shared';
import { without } from '../tune/controls';
import { Arena as Court, keepInArena } from './arena';
import { argTypes } from './args';

const STEERING = {
  left: [],
  right: [],
  rollLeft: ['KeyA', 'ArrowLeft'],
  rollRight: ['KeyD', 'ArrowRight'],
};

function Game(props: TopDownControlsProps) {
  const player = useRef<Group>(null);
  const [gems, setGems] = useState(0);
  const [steers, setSteers] = useState(false);
  const keys = steers ? 'W and S walk, A and D turn' : 'WASD walks, Q and E or a drag turns';
  return (
    <Stage
      shadows="percentage"
      hint={`${keys}, Shift runs. Collect the gems. A gamepad or two thumbs work too`}
      panel={
        <>
          Gems: {gems}
          <Button active={steers} onClick={() => setSteers(!steers)}>
            Steer with A and D
          </Button>
        </>
      }
    >
      <Court player={player} onGem={() => setGems((count) => count + 1)} />
      <Character ref={player} />
      <TopDownControls
        subject={player}
        plane="xz"
        constrain={keepInArena}
        {...props}
        bindings={steers ? STEERING : props.bindings}
      />
      <CameraRenderer>
        <VirtualCamera target={player} lookAt={player} positionHalfLife={0.2}>
          <FollowRig offset={[0, 17, 9]} />
        </VirtualCamera>
      </CameraRenderer>
    </Stage>
  );
}

export default {
  title: 'Controls/TopDownControls',
  component: TopDownControls,
  argTypes,
  parameters: without('plane', 'invertY'),
} satisfies Meta<typeof TopDownControls>;

/** The controls slide a character over the ground, and a `<FollowRig>` watches from above. */
export const Arena: StoryObj<typeof TopDownControls> = {
  args: { speed: 6, boost: 2, turnSpeed: 3.5, halfLife: 0.06 },
  render: (args) => <Game {...args} />,
};
