import type { Meta, StoryObj } from '@storybook/react-vite';
import { CameraRenderer, FollowRig, VirtualCamera, type FollowRigProps } from 'koota-camera';
import { useState } from 'react';
import { Button } from '../shared';
import { GemHunt } from './gem-hunt';

export default { title: 'Rigs/Follow', component: FollowRig } satisfies Meta<typeof FollowRig>;

function FollowScene(args: FollowRigProps) {
  const [isAimed, setAimed] = useState(false);
  return (
    <GemHunt
      hint="WASD walks. The camera keeps its angle as it trails behind, unless it has lookAt"
      panel={
        <Button active={isAimed} onClick={() => setAimed(!isAimed)}>
          lookAt
        </Button>
      }
    >
      {(player) => (
        <CameraRenderer target={player}>
          <VirtualCamera
            fov={35}
            rotation={[-0.8, 0, 0]}
            lookAt={isAimed ? player : undefined}
            positionHalfLife={0.4}
            rotationHalfLife={0.05}
          >
            <FollowRig {...args} />
          </VirtualCamera>
        </CameraRenderer>
      )}
    </GemHunt>
  );
}

/** A fixed offset in world axes, as in an action RPG. */
export const FromAbove: StoryObj<typeof FollowRig> = {
  args: { offset: [0, 17, 16] },
  render: (args) => <FollowScene {...args} />,
};
