import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  CameraRenderer,
  FirstPersonRig,
  FpsControls,
  inputId,
  isHeld,
  Time,
  useCameraHandle,
  VirtualCamera,
  type FpsControlsProps,
} from 'koota-camera';
import { useState } from 'react';
import { Vector3 } from 'three';
import { Stage } from '../shared';
import { without } from '../tune/controls';
import { argTypes } from './args';
import { Building, collide } from './building';
import { Crosshair } from './crosshair';

const JUMP_KEY = inputId.keyboard('Space');
const JUMP_BUTTON = inputId.gamepad(0);
/** No piece of a step is longer than this, so that a slow frame cannot jump a wall. */
const LONGEST_PIECE = 0.2;
const piece = new Vector3();

function Walker({ lookSensitivity, invertY, ...props }: FpsControlsProps) {
  const world = useCameraHandle()?.world;
  const [fall] = useState({ speed: 0 });

  function constrain(from: Vector3, to: Vector3) {
    if (!world) return;
    const pieces = Math.ceil(from.distanceTo(to) / LONGEST_PIECE) || 1;
    let floor = 0;
    piece.subVectors(to, from).divideScalar(pieces);
    to.copy(from);
    for (let i = 0; i < pieces; i++) floor = collide(to.add(piece));

    const { delta } = world.get(Time)!;
    const isJumping = isHeld(world, JUMP_KEY) || isHeld(world, JUMP_BUTTON);
    fall.speed = to.y > floor ? fall.speed + 14 * delta : isJumping ? -5 : 0;
    // It rises to a stair at a steady rate, which keeps the climb smooth.
    if (to.y < floor) to.y = Math.min(to.y + 3.5 * delta, floor);
    else to.y = Math.max(to.y - fall.speed * delta, floor);
  }

  return (
    <VirtualCamera position={[-1, 0, 8]} fov={68}>
      <FirstPersonRig yaw={-0.15} pitch={0.08} {...{ lookSensitivity, invertY }} />
      <FpsControls constrain={constrain} {...props} />
    </VirtualCamera>
  );
}

export default {
  title: 'Controls/FpsControls',
  component: FpsControls,
  argTypes,
  // The rig beside the controls has the last word on pitch.
  parameters: without('pitchMin', 'pitchMax'),
} satisfies Meta<typeof FpsControls>;

/** The rig looks and the controls walk. `constrain` adds the app's own walls, stairs and jump. */
export const Gallery: StoryObj<typeof FpsControls> = {
  args: { speed: 4, boost: 1.5, halfLife: 0.05, pointerLock: true },
  render: (args) => (
    <Stage
      shadows="percentage"
      hint="Click to take the mouse, Esc to free it. WASD walks, Shift runs, Space jumps. Find all four sculptures. A gamepad or two thumbs work too"
      overlay={<Crosshair />}
    >
      <Building />
      <CameraRenderer>
        <Walker {...args} />
      </CameraRenderer>
    </Stage>
  ),
};
