import { Sparkles } from '@react-three/drei';
import { useFrame } from '@react-three/fiber';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { CameraRenderer, TwoShotRig, VirtualCamera, type TwoShotRigProps } from 'koota-camera';
import { useRef, useState, type RefObject } from 'react';
import type { Group } from 'three';
import { Button, Character, createRandom, Daylight, Stage } from '../shared';
import { Hud } from '../showcase/hud';
import { box, column, leafyTree, Model, pine, place, roof } from '../showcase/model';
import { only, slider } from '../tune/controls';
import { Scrubber } from './scrubber';

const LINES = [
  { shot: 'both', text: 'Ann and Ben meet at the village well.' },
  { shot: 'ann', text: 'Ann: The lighthouse was dark last night.' },
  { shot: 'ben', text: 'Ben: I know. Somebody has taken the lamp.' },
  { shot: 'ann', text: 'Ann: It weighs as much as a cow!' },
  { shot: 'ben', text: 'Ben: The cow is missing too.' },
];

function village() {
  const random = createRandom(3);
  const pieces = [
    column([300, 300, 1], [0, -1.02, 0], '#8fbf5f', 24),
    column([7, 7, 0.02], [0, -0.02, 0], '#d6cbb4', 24),
    column([0.8, 0.85, 0.8], [0, 0, -3.5], '#a9a69c', 10),
    ...[-0.7, 0.7].map((x) => box([0.12, 2, 0.12], [x, 0, -3.5], '#85593a')),
    roof([2, 0.7, 1.4], [0, 2, -3.5], '#c0664a'),
  ];
  for (let i = 0; i < 11; i++) {
    const house = [
      box([4, 2.8, 4], [0, 0, -14], ['#f3e6cf', '#f0cfa0', '#dfe6ea'][i % 3]),
      roof([4.8, 1.8, 4.6], [0, 2.8, -14], i % 2 ? '#c0664a' : '#5b7590'),
      box([0.9, 1.9, 0.1], [-0.8, 0, -12], '#85593a'),
      box([0.9, 0.9, 0.1], [0.9, 1.1, -12], '#7fb6d8'),
      ...place(i % 2 ? pine() : leafyTree(), [4.4, 0, -16], 1.8 + random()),
    ];
    pieces.push(...place(house, [0, 0, 0], 1, ((i + 0.3) * 2 * Math.PI) / 11));
  }
  return pieces;
}

interface SpeakerProps {
  name: string;
  head: RefObject<Group | null>;
  x: number;
  scale: number;
  color: string;
  isSpeaking: boolean;
}

/** Faces the middle, and nods while speaking. */
function Speaker({ name, head, x, scale, color, isSpeaking }: SpeakerProps) {
  const body = useRef<Group>(null);
  useFrame(({ clock }, dt) => {
    const lean = isSpeaking ? 0.025 * Math.sin(5 * clock.elapsedTime) : 0;
    body.current!.rotation.x += (lean - body.current!.rotation.x) * (1 - 2 ** (-dt / 0.1));
  });
  return (
    <group position-x={x} rotation-y={(Math.sign(x) * Math.PI) / 2.4} scale={scale}>
      <Character ref={body} color={color} />
      {/* The camera is given a point that does not nod, or the village would seem to. */}
      <group ref={head} name={name} position-y={1.52} />
    </group>
  );
}

function Talk(opening: TwoShotRigProps) {
  const ann = useRef<Group>(null);
  const ben = useRef<Group>(null);
  const [line, setLine] = useState(0);
  const [angle, setAngle] = useState(0.5);
  const { shot, text } = LINES[line];
  return (
    <Stage
      shadows="percentage"
      hint="Every cut keeps Ann on the left and Ben on the right. The slider moves the opening shot round them."
      panel={
        <>
          <Button onClick={() => setLine((line + 1) % LINES.length)}>Next line</Button>
          {shot === 'both' && (
            <Scrubber label="Angle" min={0.2} max={0.8} value={angle} onScrub={setAngle} />
          )}
        </>
      }
      overlay={
        <Hud
          style={{
            bottom: 84,
            left: '50%',
            translate: '-50%',
            width: 'max-content',
            maxWidth: '85%',
          }}
        >
          {text}
        </Hud>
      }
    >
      <Daylight />
      <Model build={village} />
      <Sparkles count={40} scale={[12, 3, 8]} position={[0, 2, -5]} size={3} color="#fff3c4" />
      <Speaker
        name="ann"
        head={ann}
        x={-1.2}
        scale={0.92}
        color="#e8543f"
        isSpeaking={shot === 'ann'}
      />
      <Speaker
        name="ben"
        head={ben}
        x={1.2}
        scale={1.05}
        color="#3f7fe8"
        isSpeaking={shot === 'ben'}
      />
      <CameraRenderer blend={{ duration: 0 }}>
        <VirtualCamera active={shot === 'both'} fov={40}>
          <TwoShotRig {...opening} a={ann} b={ben} angle={angle} />
        </VirtualCamera>
        <VirtualCamera active={shot === 'ben'} fov={30}>
          <TwoShotRig a={ann} b={ben} angle={0.22} screenA={[0.24, 0.45]} />
        </VirtualCamera>
        <VirtualCamera active={shot === 'ann'} fov={30}>
          <TwoShotRig a={ann} b={ben} angle={0.78} screenB={[0.76, 0.4]} />
        </VirtualCamera>
      </CameraRenderer>
    </Stage>
  );
}

export default { title: 'Direction/Conversation', component: TwoShotRig } satisfies Meta<
  typeof TwoShotRig
>;

/** Three `<TwoShotRig>`s: one from the side, and one over each shoulder. The controls tune the first. */
export const Conversation: StoryObj<typeof TwoShotRig> = {
  args: { pitchMax: 0.12 },
  argTypes: { pitchMax: slider(0, 1.5, 0.01) },
  parameters: only('screenA', 'screenB', 'pitchMax'),
  render: (args) => <Talk {...args} />,
};
