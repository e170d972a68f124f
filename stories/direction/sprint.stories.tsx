import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  CameraRenderer,
  CameraResponse,
  ChaseRig,
  useCameraHandle,
  VirtualCamera,
  type CameraResponseProps,
} from 'koota-camera';
import { useRef, useState } from 'react';
import type { Group } from 'three';
import { Button, Island, Player, Stage } from '../shared';

function Run(props: CameraResponseProps) {
  const player = useRef<Group>(null);
  const camera = useCameraHandle();
  const [isSprinting, setSprinting] = useState(false);
  return (
    <Stage
      shadows="percentage"
      hint="Sprint: the lens widens, and the camera drops back and rises."
      panel={
        <>
          <Button active={isSprinting} onClick={() => setSprinting(!isSprinting)}>
            Sprint
          </Button>
          <Button onClick={() => camera?.shake({ direction: [0, 1, 2], duration: 0.3 })}>
            Kick
          </Button>
        </>
      }
    >
      <Island />
      <Player ref={player} speed={isSprinting ? 9 : 2.4} />
      <CameraRenderer target={player}>
        <VirtualCamera>
          <ChaseRig offset={[0, 1.8, 5.5]} />
          <CameraResponse {...props} />
        </VirtualCamera>
      </CameraRenderer>
    </Stage>
  );
}

export default {
  title: 'Direction/Sprint',
  component: CameraResponse,
} satisfies Meta<typeof CameraResponse>;

/** The runner's speed sets the lens, the distance and the tilt. */
export const Sprint: StoryObj<typeof CameraResponse> = {
  args: {
    by: 'speed',
    range: [3, 9],
    fov: [50, 66],
    distance: [1, 1.2],
    tilt: [0, 0.15],
    halfLife: 0.2,
  },
  argTypes: { by: { control: false } },
  render: (args) => <Run {...args} />,
};
