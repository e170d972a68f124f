import { useFrame } from '@react-three/fiber';
import { inputId, useCameraHandle, type CameraHandle } from 'koota-camera';
import { useState, type RefObject } from 'react';
import { MathUtils, Vector2, Vector3, type Group } from 'three';
import { ball, box, column, Model, type Triple } from '../model';
import { createStick } from '../touch-pad';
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

const player = (name: string, color: string, start: Triple, codes: string[], lookBack: string) => ({
  name,
  color,
  start,
  readStick: createStick(name, codes),
  lookBack: inputId.keyboard(lookBack),
  build: () => kart(color),
});

export const PLAYERS = [
  player('Red', '#e8483b', [32, 0, 6], ['KeyW', 'KeyA', 'KeyS', 'KeyD'], 'KeyQ'),
  player(
    'Blue',
    '#2f8df0',
    [35.5, 0, 6],
    ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
    'Enter'
  ),
];

const KART_WIDTH = 1.9;
const MIDDLE = (ROAD.inner + ROAD.outer) / 2;
const gap = new Vector3();
const stick = new Vector2();

/** Throws a driver's view toward what the kart has hit, as a knock throws the driver. */
function kick(camera: CameraHandle | null, body: Group, hit: Vector3, speed: number) {
  const direction = body.worldToLocal(hit.clone());
  camera?.shake({ direction, amplitude: Math.abs(speed) * 0.018, duration: 0.4 });
}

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
      const [camera, body, drive, { readStick }] = [
        cameras[i],
        bodies[i].current,
        drives[i],
        PLAYERS[i],
      ];
      if (!camera || !body) return;
      const { x: steering, y } = readStick(camera, stick);
      // A thumb that steers is still at full throttle.
      const throttle = MathUtils.clamp(2 * y, -1, 1);
      const top = drive.isTouching ? 8 : throttle > 0 ? 26 : 10;
      drive.speed = MathUtils.damp(drive.speed, throttle * top, drive.isTouching ? 5 : 1.1, dt);
      body.rotation.y -= steering * MathUtils.clamp(drive.speed / 4, -1.5, 1.5) * dt;
      const { position } = body.translateZ(-drive.speed * dt);

      const rival = bodies[1 - i].current!;
      const other = rival.position;
      const isBumping = gap.subVectors(position, other).length() < KART_WIDTH;
      if (isBumping) position.addVectors(other, gap.setLength(KART_WIDTH));
      const isTouching =
        isBumping || position.length() < ROAD.inner || position.length() > ROAD.outer;
      position.clampLength(ROAD.inner, ROAD.outer);
      if (isTouching && !drive.isTouching) {
        const barrier = gap.copy(position).multiplyScalar(position.length() > MIDDLE ? 2 : 0);
        kick(camera, body, isBumping ? other : barrier, drive.speed);
        if (isBumping) kick(cameras[1 - i], rival, position, drive.speed);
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
