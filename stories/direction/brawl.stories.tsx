import { useFrame } from '@react-three/fiber';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { CameraRenderer, GroupFraming, targetGroup, type GroupFramingProps } from 'koota-camera';
import { createRef, useState, type RefObject } from 'react';
import { Vector3, type Group } from 'three';
import { Button, Character, createRandom, Daylight, Stage } from '../shared';
import { slider } from '../tune/controls';
import { Arena, turnToward } from './parts';

const COLORS = { Red: '#e8543f', Blue: '#3f7fe8', Green: '#3fae5a', Violet: '#a05ad8' };

interface Fighter {
  name: string;
  color: string;
  body: RefObject<Group | null>;
}

const gap = new Vector3();

/** Charges the others, and is thrown back by each hit. */
function Brawler({ index, fighters }: { index: number; fighters: Fighter[] }) {
  const { name, color, body } = fighters[index];
  const [{ random, fling }] = useState(() => ({
    random: createRandom(index + 1),
    fling: new Vector3(),
  }));

  useFrame((_, delta) => {
    const dt = Math.min(delta, 0.05);
    const { position } = body.current!;
    const rivals = fighters.map((_, i) => fighters[(index + i + 1) % fighters.length].body.current);
    const rival = rivals.find((other) => other && other !== body.current);
    gap
      .copy(rival?.position ?? position)
      .sub(position)
      .setY(0);
    if (rival && position.y === 0 && gap.length() < 1.3) {
      fling.copy(gap).setLength(-3 - 9 * random());
      fling.applyAxisAngle(body.current!.up, random() - 0.5).setY(5 + 6 * random());
    } else if (rival && position.y === 0) {
      turnToward(body.current!, gap.x, gap.z, dt);
      fling.copy(gap).setLength(3 + index * 0.5);
    } else if (position.y === 0) fling.set(0, 0, 0);
    fling.y -= 20 * dt;
    const height = Math.max(position.y + fling.y * dt, 0);
    position.addScaledVector(fling, dt).setY(0).clampLength(0, 14).setY(height);
  });
  const start = [8 * Math.cos(index * 1.6), 0, 8 * Math.sin(index * 1.6)] as const;
  return <Character ref={body} name={name} color={color} position={start} />;
}

function Match(props: GroupFramingProps) {
  const [fighters] = useState(() =>
    Object.entries(COLORS).map(([name, color]) => ({ name, color, body: createRef<Group>() }))
  );
  const [out, setOut] = useState<string[]>([]);
  const toggle = (name: string) =>
    setOut(out.includes(name) ? out.filter((other) => other !== name) : [...out, name]);
  // A fighter who is unmounted leaves an empty ref, and so fades out of the frame.
  const group = targetGroup(fighters.map(({ body }) => ({ target: body, radius: 2 })));
  return (
    <Stage
      shadows="percentage"
      hint="Send fighters off and back on, drag to orbit, or make the window narrow."
      panel={fighters.map(({ name }) => (
        <Button key={name} active={!out.includes(name)} onClick={() => toggle(name)}>
          {name}
        </Button>
      ))}
    >
      <Daylight />
      <Arena radius={16} colors={['#ecd9ae', '#d4704c']} />
      {fighters.map(
        ({ name }, i) => !out.includes(name) && <Brawler key={name} index={i} fighters={fighters} />
      )}
      <CameraRenderer
        target={group}
        theta={0}
        phi={1.05}
        followHalfLife={0.15}
        enableZoom={false}
        enablePan={false}
      >
        <GroupFraming {...props} />
      </CameraRenderer>
    </Stage>
  );
}

export default {
  title: 'Direction/Brawl',
  component: GroupFraming,
} satisfies Meta<typeof GroupFraming>;

/** Four fighters stay in frame, however far they are thrown. */
export const Brawl: StoryObj<typeof GroupFraming> = {
  args: { padding: 0.08, by: 'dolly', halfLife: 0.3, distanceMin: 10 },
  argTypes: {
    padding: slider(0, 0.45, 0.01),
    distanceMin: slider(0, 60, 1),
    distanceMax: slider(10, 60, 1),
    zoomMin: { ...slider(0, 4, 0.1), if: { arg: 'by', eq: 'zoom' } },
    zoomMax: { ...slider(0.2, 4, 0.1), if: { arg: 'by', eq: 'zoom' } },
  },
  render: (args) => <Match {...args} />,
};
