import {
  CameraCollision,
  CameraRenderer,
  ChaseRig,
  onInput,
  OrbitRig,
  useCameraHandle,
  VirtualCamera,
} from 'koota-camera';
import { useEffect, useRef, useState, type RefObject } from 'react';
import type { Group, Mesh } from 'three';
import { Button, Stage } from '../../shared';
import { Hud } from '../hud';
import { Karts, PLAYERS } from './karts';
import { Track } from './track';

interface PlayerViewProps {
  index: number;
  kart: RefObject<Group | null>;
  track: RefObject<Mesh | null>;
  hasFinished: boolean;
}

/** One half of the screen, with its own three shots. */
function PlayerView({ index, kart, track, hasFinished }: PlayerViewProps) {
  const { name, keys } = PLAYERS[index];
  const world = useCameraHandle(name)?.world;
  const [looksBack, setLooksBack] = useState(false);
  useEffect(
    () =>
      world && onInput(world, (id, isPressed) => id === keys.lookBack && setLooksBack(isPressed)),
    [world, keys]
  );

  return (
    <CameraRenderer
      name={name}
      target={kart}
      viewport={[index / 2, 0, 0.5, 1]}
      enableKeys={false}
      blends={[
        { from: 'mirror', duration: 0 },
        { to: 'mirror', duration: 0 },
      ]}
    >
      <VirtualCamera name="chase" fov={68} positionHalfLife={0.06} rotationHalfLife={0.08}>
        <ChaseRig offset={[0, 2.4, 5.5]} />
      </VirtualCamera>
      <VirtualCamera name="mirror" active={looksBack} priority={1} lookAt={kart} fov={68}>
        <ChaseRig offset={[0, 2, -6]} />
      </VirtualCamera>
      <VirtualCamera name="finish" active={hasFinished} priority={2} blend={{ duration: 1.5 }}>
        <OrbitRig offset={[0, 0.8, 0]} phi={1.2} radius={7} autoRotate autoRotateSpeed={0.6} />
      </VirtualCamera>
      <CameraCollision colliders={track} />
    </CameraRenderer>
  );
}

export interface SplitScreenProps {
  /** How many laps win the race. */
  laps?: number;
}

export function SplitScreen({ laps = 2 }: SplitScreenProps) {
  const karts = [useRef<Group>(null), useRef<Group>(null)];
  const track = useRef<Mesh>(null);
  const [done, setDone] = useState([0, 0]);
  const [winner, setWinner] = useState<number | null>(null);
  const [race, setRace] = useState(0);

  function countLap(player: number, count: number) {
    setDone((counts) => counts.with(player, count));
    if (count === laps) setWinner((first) => first ?? player);
  }

  function restart() {
    setDone([0, 0]);
    setWinner(null);
    setRace(race + 1);
  }

  const standing = (player: number) =>
    done[player] < laps
      ? `lap ${done[player] + 1} of ${laps}`
      : player === winner
        ? 'wins!'
        : 'is second';

  return (
    <Stage
      hint="Red drives with WASD and looks back with Q. Blue has the arrows and Enter."
      panel={winner !== null && <Button onClick={restart}>Race again</Button>}
      overlay={
        <>
          <Hud
            role="none"
            style={{
              inset: '0 auto 0 calc(50% - 2px)',
              width: 4,
              padding: 0,
              background: '#16283c',
            }}
          />
          {PLAYERS.map(({ name, color }, i) => (
            <Hud
              key={name}
              style={{ top: 12, right: `calc(${50 - i * 50}% + 12px)`, background: color }}
            >
              {name} {standing(i)}
            </Hud>
          ))}
        </>
      }
    >
      <Track ref={track} />
      <group key={race}>
        <Karts bodies={karts} onLap={countLap} />
        {karts.map((kart, i) => (
          <PlayerView key={i} index={i} kart={kart} track={track} hasFinished={done[i] >= laps} />
        ))}
      </group>
    </Stage>
  );
}
