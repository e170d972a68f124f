import { useThree } from '@react-three/fiber';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { metaQuest3, XRDevice } from 'iwer';
import { rotateBy, useCameraHandle, XRFollow } from 'koota-camera';
import { useEffect, useRef, useState } from 'react';
import type { Group } from 'three';
import { Button } from '../shared';
import { ThirdPerson } from '../showcase/third-person/app';

const EYE_HEIGHT = 1.6;

/** Stands in for a headset while the story is open. */
function useEmulator() {
  useEffect(() => {
    const device = new XRDevice(metaQuest3, { stereoEnabled: true });
    device.installRuntime({ forceInstall: true });
    device.position.set(0, EYE_HEIGHT, 0);
    return () => device.uninstallRuntime();
  }, []);
}

/** What `<XROrigin>` of @react-three/xr is: a group that holds the camera. */
function Origin({ session }: { session: XRSession | null }) {
  const origin = useRef<Group>(null);
  const gl = useThree((state) => state.gl);
  const camera = useThree((state) => state.camera);
  useEffect(() => {
    if (session) void gl.xr.setSession(session);
  }, [gl, session]);
  return (
    <>
      <group ref={origin} name="origin">
        <primitive object={camera} />
      </group>
      <XRFollow origin={origin} eyeHeight={EYE_HEIGHT} />
    </>
  );
}

function Game() {
  const camera = useCameraHandle('game');
  const [session, setSession] = useState<XRSession | null>(null);
  useEffect(() => {
    if (!session) return;
    let hasEnded = false;
    session.addEventListener('end', () => {
      hasEnded = true;
      setSession(null);
    });
    return () => void (hasEnded || session.end());
  }, [session]);
  useEmulator();

  async function enter() {
    const options = { requiredFeatures: ['local-floor'] };
    setSession(await navigator.xr!.requestSession('immersive-vr', options));
  }

  return (
    <ThirdPerson
      hint={
        session
          ? 'WASD runs, Q aims, F fires. The view turns in steps, stays level and never shakes.'
          : 'The third-person game, with an <XRFollow>. Put on the emulated headset.'
      }
      panel={
        <>
          <Button onClick={() => void (session ? session.end() : enter())}>
            {session ? 'Take off' : 'Put on'} the headset
          </Button>
          {[1, -1].map((way) => (
            <Button key={way} onClick={() => void rotateBy(camera!, (way * Math.PI) / 6, 0)}>
              Turn {way > 0 ? 'left' : 'right'}
            </Button>
          ))}
        </>
      }
    >
      <Origin session={session} />
    </ThirdPerson>
  );
}

export default { title: 'Direction/Headset', component: Game } satisfies Meta<typeof Game>;

/** `<XRFollow>` carries the headset after the game's camera. The iwer emulator plays the headset. */
export const Headset: StoryObj<typeof Game> = {};
