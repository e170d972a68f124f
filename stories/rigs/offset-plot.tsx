import { useFrame } from '@react-three/fiber';
import { getCameraPose, useCameraHandle } from 'koota-camera';
import { useState, type Ref, type RefObject } from 'react';
import type { Group } from 'three';

const SECONDS = 8;
/** The plot's pixels for each second, and for each world unit. */
const [WIDTH, HEIGHT] = [37.5, 18];

/** An empty plot, with a line for each world unit. */
export function OffsetPlot({ ref, color }: { ref: Ref<SVGSVGElement>; color: string }) {
  return (
    <svg
      ref={ref}
      viewBox="-300 -96 300 100"
      style={{ width: '100%', maxWidth: 400, background: '#101a36d0', borderRadius: 8 }}
    >
      <path
        d={[0, 1, 2, 3, 4].map((unit) => `M-300 ${-unit * HEIGHT}H0`).join('')}
        stroke="#fff2"
      />
      <polyline fill="none" stroke={color} strokeWidth={2} />
      <text x={-292} y={-79} fill={color} style={{ font: '600 14px system-ui, sans-serif' }} />
    </svg>
  );
}

interface PlotterProps {
  /** The view's name. */
  name: string;
  ship: RefObject<Group | null>;
  plot: RefObject<SVGSVGElement | null>;
}

/** Plots how far a view's camera is from over the ship. Mount it before whatever moves the ship. */
export function Plotter({ name, ship, plot }: PlotterProps) {
  const camera = useCameraHandle(name);
  const [samples] = useState<{ time: number; offset: number }[]>([]);
  useFrame((_, dt) => {
    if (!camera || !plot.current || !ship.current) return;
    const { x, y } = getCameraPose(camera.entity).position.sub(ship.current.position);
    const now = (samples.at(-1)?.time ?? 0) + Math.min(dt, 0.1);
    samples.push({ time: now, offset: Math.hypot(x, y) });
    while (samples[0].time < now - SECONDS) samples.shift();

    const points = samples.map(({ time, offset }) => [(time - now) * WIDTH, -offset * HEIGHT]);
    plot.current.querySelector('polyline')!.setAttribute('points', points.join(' '));
    plot.current.querySelector('text')!.textContent = `${name}: ${Math.hypot(x, y).toFixed(2)} off`;
  });
  return null;
}
