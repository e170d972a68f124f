import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  CameraCollision,
  CameraRenderer,
  type CameraCollisionProps,
  type CameraHandle,
} from 'koota-camera';
import { CameraDebug } from 'koota-camera/debug';
import { useRef, useState } from 'react';
import type { Group } from 'three';
import { Button, Daylight, Stage } from '../shared';
import { slider, without } from '../tune/controls';
import { isInRuinWall, Ruin as RuinLevel, RUIN_TOUR } from './ruin';
import { Walker } from './walker';

function RuinWalk(props: CameraCollisionProps) {
  const level = useRef<Group>(null);
  const player = useRef<Group>(null);
  const camera = useRef<CameraHandle>(null);
  const [isOn, setOn] = useState(true);
  const [hasPlot, setPlot] = useState(false);
  return (
    <Stage
      shadows="percentage"
      hint="Drag the camera into pillars, ceilings and the door. WASD takes over the walk."
      panel={
        <>
          <Button active={isOn} onClick={() => setOn(!isOn)}>
            Collision
          </Button>
          <Button onClick={() => camera.current?.shake({ amplitude: 0.4, duration: 1 })}>
            Shake
          </Button>
          <Button active={hasPlot} onClick={() => setPlot(!hasPlot)}>
            Plot
          </Button>
        </>
      }
    >
      <Daylight />
      <RuinLevel ref={level} />
      <Walker ref={player} tour={RUIN_TOUR} isBlocked={isInRuinWall} />
      <CameraRenderer
        ref={camera}
        target={player}
        offset={[0, 1.6, 0]}
        theta={0.15}
        phi={1.35}
        phiMax={2.2}
        radius={6}
        radiusMin={2}
        radiusMax={14}
        enablePan={false}
      >
        {isOn && <CameraCollision colliders={level} {...props} />}
        {hasPlot && <CameraDebug frusta={false} targets={false} collision={false} />}
      </CameraRenderer>
    </Stage>
  );
}

export default {
  title: 'Collision/Camera collision',
  component: CameraCollision,
} satisfies Meta<typeof CameraCollision>;

/** Pillars, thin poles, a low hall, a tight corridor and a sliding door. */
export const Ruin: StoryObj<typeof CameraCollision> = {
  args: { anticipate: 0.6, avoid: 'pull', hold: 0, returnHalfLife: 0.2, grace: 0 },
  argTypes: { anticipate: slider(0, 2, 0.05), hold: slider(0, 2, 0.05), grace: slider(0, 2, 0.05) },
  parameters: without('static', 'targetHeight'),
  render: (args) => <RuinWalk {...args} />,
};
