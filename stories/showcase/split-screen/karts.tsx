import { useFrame } from '@react-three/fiber';
import { inputId, isHeld, useCameraHandle } from 'koota-camera';
import { useState, type RefObject } from 'react';
import { MathUtils, Vector3, type Group } from 'three';
import { ball, box, column, Model, type Triple } from '../model';
import { ROAD } from './track';

const kart = (color: string) => [
  column([1.15, 1.15, 0.01], [0, 0.05, 0], '#454b57', 12).scale(0.85, 1, 1.15),
  box([1.1, 0.35, 2.2], [0, 0.2, 0], color),
  box([1.5, 0.1, 0.4], [0, 0.2, -1.2], '#fff'),
  box([1.4, 0.08, 0.4], [0, 0.95, 1], color),
  box([0.6, 0.4, 0.4], [0, 0.55, 0.85], '#39435a'),
  box([0.55, 0.5, 0.4], [0, 0.55, 0.2], '#f4f1e8'),
  ball(0.3, [0, 1.28, 0.2], color, 1),
  ...[-0.55, 0.9].flatMap((x) =>
    [-0.7, 0.7].map((z) =>
      column([0.33, 0.33, 0.35], [0, 0, 0], '#22262e', 10)
        .rotateZ(Math.PI / 2)
        .translate(x, 0.33, z)
    )
  ),
];

const player = (name: string, color: string, start: Triple, codes: string[]) => {
  const [go, left, brake, right, lookBack] = codes.map((code) => inputId.keyboard(code));
  return {
    name,
    color,
    start,
    keys: { go, left, brake, right, lookBack },
    build: () => kart(color),
  };
};

export const PLAYERS = [
  player('Red', '#e8483b', [32, 0, 6], ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'KeyQ']),
  player(
    'Blue',
    '#2f8df0',
    [35.5, 0, 6],
    ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'Enter']
  ),
];

const KART_WIDTH = 1.9;
const gap = new Vector3();

interface KartsProps {
  bodies: RefObject<Group | null>[];
  /** A player has crossed the line, and finished this many laps. */
  onLap: (player: number, laps: number) => void;
}

export function Karts({ bodies, onLap }: KartsProps) {
  const cameras = [useCameraHandle(PLAYERS[0].name), useCameraHandle(PLAYERS[1].name)];
  const [drives] = useState(() =>
    PLAYERS.map(({ start: [x, , z] }) => ({
      speed: 0,
      angle: Math.atan2(-z, x),
      laps: 0,
      isTouching: false,
    }))
  );

  useFrame((_, delta) => {
    const dt = Math.min(delta, 0.1);
    for (let i = 0; i < 2; i++) {
      const [camera, body, drive, { keys }] = [
        cameras[i],
        bodies[i].current,
        drives[i],
        PLAYERS[i],
      ];
      if (!camera || !body) return;
      const axis = (plus: number, minus: number) =>
        Number(isHeld(camera.world, plus)) - Number(isHeld(camera.world, minus));
      const throttle = axis(keys.go, keys.brake);
      const top = drive.isTouching ? 8 : throttle > 0 ? 26 : 10;
      drive.speed = MathUtils.damp(drive.speed, throttle * top, drive.isTouching ? 5 : 1.1, dt);
      body.rotation.y +=
        axis(keys.left, keys.right) * MathUtils.clamp(drive.speed / 4, -1.5, 1.5) * dt;
      const { position } = body.translateZ(-drive.speed * dt);

      const other = bodies[1 - i].current!.position;
      const isBumping = gap.subVectors(position, other).length() < KART_WIDTH;
      if (isBumping) position.addVectors(other, gap.setLength(KART_WIDTH));
      const isTouching =
        isBumping || position.length() < ROAD.inner || position.length() > ROAD.outer;
      position.clampLength(ROAD.inner, ROAD.outer);
      if (isTouching && !drive.isTouching) {
        const knock = { amplitude: Math.abs(drive.speed) * 0.015 };
        camera.shake(knock);
        if (isBumping) cameras[1 - i]?.shake(knock);
      }
      drive.isTouching = isTouching;

      const turn = Math.atan2(-position.z, position.x) - drive.angle;
      drive.angle += Math.atan2(Math.sin(turn), Math.cos(turn));
      if (drive.angle > (drive.laps + 1) * 2 * Math.PI) onLap(i, ++drive.laps);
    }
  });

  return PLAYERS.map(({ name, start, build }, i) => (
    <group key={name} ref={bodies[i]} name={name} position={start}>
      <Model build={build} />
    </group>
  ));
}
