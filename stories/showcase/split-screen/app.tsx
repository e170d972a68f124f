import { useRef, useState } from 'react';
import type { Group, Mesh } from 'three';
import { Button, Stage } from '../../shared';
import { Hud } from '../hud';
import { ABOVE_HINT, ThumbButton, ThumbStick } from '../touch-pad';
import { useScreen } from '../use-screen';
import { KartCamera } from './camera';
import { Karts, PLAYERS } from './karts';
import { Track } from './track';

/** A player's half of the screen: beside the other, or above it on a tall screen. */
const halfOf = (player: number, isTall: boolean) =>
  isTall ? ([0, player / 2, 1, 0.5] as const) : ([player / 2, 0, 0.5, 1] as const);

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
  const [looksBack, setLooksBack] = useState([false, false]);
  const { isTouch, isTall } = useScreen();

  const lookBack = (player: number) => (isOn: boolean) =>
    setLooksBack((both) => both.with(player, isOn));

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

  function overlayOf(player: number) {
    const { name, color } = PLAYERS[player];
    const [left, top, width, height] = halfOf(player, isTall).map((share) => `${100 * share}%`);
    const bottom = isTall && player === 0 ? 12 : ABOVE_HINT;
    const half = { left, top, width, height, outline: '2px solid #16283c', outlineOffset: -2 };
    return (
      <div key={name} style={{ position: 'absolute', ...half, pointerEvents: 'none' }}>
        <Hud style={{ top: 12, right: 12, background: color }}>
          {name} {standing(player)}
        </Hud>
        {isTouch && (
          <>
            <ThumbStick name={name} style={{ left: 8, bottom, pointerEvents: 'auto' }} />
            <ThumbButton
              label="Look back"
              name={`${name} looks back`}
              isOn={looksBack[player]}
              onPress={lookBack(player)}
              style={{ position: 'absolute', right: 12, bottom, pointerEvents: 'auto' }}
            />
          </>
        )}
      </div>
    );
  }

  return (
    <Stage
      hint={
        isTouch
          ? 'Push your stick up to drive, and aside to steer.'
          : 'Red drives with WASD and looks back with Q. Blue has the arrows and Enter.'
      }
      panel={winner !== null && <Button onClick={restart}>Race again</Button>}
      overlay={[0, 1].map(overlayOf)}
    >
      <Track ref={track} />
      <group key={race}>
        <Karts bodies={karts} onLap={countLap} />
        {karts.map((kart, i) => (
          <KartCamera
            key={i}
            player={PLAYERS[i]}
            viewport={halfOf(i, isTall)}
            kart={kart}
            track={track}
            looksBack={looksBack[i]}
            onLookBack={lookBack(i)}
            hasFinished={done[i] >= laps}
          />
        ))}
      </group>
    </Stage>
  );
}
