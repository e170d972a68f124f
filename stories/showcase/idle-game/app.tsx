import { useFrame } from '@react-three/fiber';
import { createWorld } from 'koota';
import {
  CameraConfiner,
  CameraRenderer,
  OccluderFade,
  OrbitRig,
  VirtualCamera,
  type TapEvent,
} from 'koota-camera';
import { WorldProvider } from 'koota/react';
import { useEffect, useRef, useState, type CSSProperties } from 'react';
import { Box3, Plane, Vector3, type Group } from 'three';
import { Stage } from '../../shared';
import { Hud } from '../hud';
import { Building, Farm, FARM_RADIUS, PLOTS, ROOFTOPS, type Plot } from './farm';
import { Farmer } from './farmer';

const world = createWorld();
const GROUND = new Plane(new Vector3(0, 1, 0));
const SKY = new Box3(new Vector3(-999, ROOFTOPS + 0.25, -999), new Vector3(999, 999, 999));

function EverySecond({ run }: { run: () => void }) {
  const time = useRef(0);
  useFrame((_, dt) => {
    for (time.current += Math.min(dt, 0.1); time.current >= 1; time.current--) run();
  });
  return null;
}

const shopButton: CSSProperties = {
  padding: '7px 14px',
  border: 0,
  borderRadius: 12,
  boxShadow: '0 3px 0 rgba(14, 28, 44, 0.3)',
  color: '#3b2c12',
  font: '600 13px/1.3 system-ui, sans-serif',
  cursor: 'pointer',
};

function Shop(props: { coins: number; built: Plot[]; onBuy: (plot: Plot) => void }) {
  return (
    <div style={{ position: 'absolute', top: 12, right: 12, display: 'grid', gap: 8 }}>
      {PLOTS.filter((plot) => !props.built.includes(plot)).map((plot) => (
        <button
          key={plot.name}
          disabled={props.coins < plot.cost}
          onClick={() => props.onBuy(plot)}
          style={{ ...shopButton, background: props.coins < plot.cost ? '#e4e9ef' : '#ffcf5c' }}
        >
          {plot.name}
          <br />
          <small>{plot.cost} coins</small>
        </button>
      ))}
    </div>
  );
}

export interface IdleGameProps {
  /** The coins in hand at the start. */
  startCoins?: number;
  /** How many of the plots are built on at the start. */
  startBuildings?: number;
}

export function IdleGame({ startCoins = 5, startBuildings = 0 }: IdleGameProps) {
  const [coins, setCoins] = useState(startCoins);
  const [built, setBuilt] = useState(PLOTS.slice(0, startBuildings));
  const [rising, setRising] = useState<Plot | null>(null);
  const [goal] = useState(() => new Vector3());
  const standing = useRef<Group>(null);
  const income = built.reduce((sum, plot) => sum + plot.income, 0);
  const earn = (amount: number) => setCoins((count) => count + amount);

  useEffect(() => setCoins(startCoins), [startCoins]);
  useEffect(() => {
    setBuilt(PLOTS.slice(0, startBuildings));
    setRising(null);
  }, [startBuildings]);

  function walk({ ray }: TapEvent) {
    if (ray.intersectPlane(GROUND, goal)) goal.clampLength(0, FARM_RADIUS);
  }

  function buy(plot: Plot) {
    earn(-plot.cost);
    setBuilt([...built, plot]);
    setRising(plot);
  }

  return (
    <WorldProvider world={world}>
      <Stage
        shadows="percentage"
        style={{ background: 'linear-gradient(#7cc4f2, #cfe6f7 60%, #fbdde2)' }}
        hint="Tap to walk to the coins, then build. Drag to turn, pinch to zoom, two fingers to peek."
        overlay={
          <>
            <Hud style={{ top: 12, left: 12, fontSize: 20, color: '#ffd766' }}>
              {coins} coins <small style={{ color: 'white', fontSize: 13 }}>+{income}/s</small>
            </Hud>
            <Shop coins={coins} built={built} onBuy={buy} />
          </>
        }
      >
        <Farm ref={standing}>
          {built.map((plot) => (
            <Building
              key={plot.name}
              plot={plot}
              onDone={() => setRising((now) => (now === plot ? null : now))}
            />
          ))}
        </Farm>
        <Farmer goal={goal} built={built} onCoin={() => earn(5)} />
        <EverySecond run={() => earn(income)} />

        <CameraRenderer
          phi={1.05}
          phiMax={1.2}
          radius={22}
          radiusMin={10}
          radiusMax={45}
          followHalfLife={0.2}
          onTap={walk}
        >
          <OccluderFade objects={standing} radius={0.9} opacity={rising ? 1 : 0.25} />
          <CameraConfiner box={SKY} />
          {PLOTS.map((plot) => (
            <VirtualCamera
              key={plot.name}
              name={plot.name}
              active={rising === plot}
              target={plot.at}
            >
              <OrbitRig offset={[0, 2.5, 0]} phi={1.25} radius={12} enabled={false} />
            </VirtualCamera>
          ))}
        </CameraRenderer>
      </Stage>
    </WorldProvider>
  );
}
