import type { Meta, StoryObj } from '@storybook/react-vite';
import { CameraRenderer, OrbitRig, VirtualCamera, type OrbitRigProps } from 'koota-camera';
import { useEffect, useState } from 'react';
import { Button } from '../shared';
import { only, slider } from '../tune/controls';
import { Crosshair, GemHunt } from './gem-hunt';

export default {
  title: 'Rigs/Orbit',
  component: OrbitRig,
  argTypes: {
    radius: slider(2, 30, 0.5),
    phi: slider(0.1, 1.57, 0.01),
    recenter: slider(0, 5, 0.1),
    recenterHalfLife: slider(0, 2, 0.05),
    followHalfLife: slider(0, 1, 0.005),
  },
  parameters: only(
    'radius',
    'phi',
    'offset',
    'recenter',
    'recenterHalfLife',
    'shoulder',
    'halfLife',
    'followHalfLife',
    'invertY',
    'pointerLock'
  ),
} satisfies Meta<typeof OrbitRig>;

function ThirdPersonScene(args: OrbitRigProps) {
  const [isAiming, setAiming] = useState(false);
  useEffect(() => {
    const toggle = ({ code, repeat }: KeyboardEvent) => {
      if (code === 'KeyF' && !repeat) setAiming((was) => !was);
    };
    addEventListener('keydown', toggle);
    return () => removeEventListener('keydown', toggle);
  }, []);

  return (
    <GemHunt
      hint="WASD walks. Drag to look, and let go to drift back behind. F aims the way that you face"
      overlay={isAiming && <Crosshair />}
      panel={
        <Button active={isAiming} onClick={() => setAiming(!isAiming)}>
          Aim
        </Button>
      }
    >
      {(player) => (
        <CameraRenderer target={player} blend={{ duration: 0.35 }}>
          <VirtualCamera name="walk">
            <OrbitRig {...args} />
          </VirtualCamera>
          <VirtualCamera name="aim" active={isAiming} priority={10} fov={40}>
            <OrbitRig
              offset={[0, 1.6, 0]}
              shoulder={[0.9, 0.2, 0]}
              radius={3}
              phiMax={2}
              halfLife={0.03}
              enableZoom={false}
              inheritHeading
            />
          </VirtualCamera>
        </CameraRenderer>
      )}
    </GemHunt>
  );
}

/** Two orbits: one with `recenter` for walking, and one with `inheritHeading` for aiming. */
export const ThirdPerson: StoryObj<typeof OrbitRig> = {
  args: { radius: 7, phi: 1.2, offset: [0, 1.4, 0], theta: -1.2, recenter: 1.5 },
  render: (args) => <ThirdPersonScene {...args} />,
};
