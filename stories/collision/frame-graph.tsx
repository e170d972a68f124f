import { useFrame } from '@react-three/fiber';
import { useRef, type RefObject } from 'react';

const WIDTH = 240;
const HEIGHT = 100;
/** Pixels for a millisecond. */
const SCALE = 2;
const TALLEST = 34;
const SERIES = [
  { label: 'Whole frame', color: '#9db0c2' },
  { label: 'Camera', color: '#6dffa8' },
];

/** The view's `updatePriority`. The timer reads the clock just before it and just after. */
export const CAMERA_PRIORITY = -0.5;

type GraphRef = RefObject<SVGSVGElement | null>;

/** A bar for each frame: the whole of it in grey, and the camera's share in green. */
export function FrameGraph({ ref }: { ref: GraphRef }) {
  return (
    <svg ref={ref} width={WIDTH} height={HEIGHT} role="img" aria-label="A graph of frame times">
      {SERIES.map(({ label, color }, i) => (
        <g key={label}>
          <path stroke={color} />
          <text y={12 + 15 * i} fill={color} />
        </g>
      ))}
      <rect y={HEIGHT - (SCALE * 1000) / 60} width={WIDTH} height={1} fill="white" />
    </svg>
  );
}

/** Goes inside the canvas, and writes to a `<FrameGraph>` with no React render. */
export function FrameTimer({ graph }: { graph: GraphRef }) {
  const log = useRef({ start: 0, frames: [] as number[][] });

  useFrame(() => void (log.current.start = performance.now()), CAMERA_PRIORITY - 0.1);
  useFrame((_, delta) => {
    const { start, frames } = log.current;
    frames.push([delta * 1000, performance.now() - start]);
    if (frames.length > WIDTH) frames.shift();
    graph.current?.querySelectorAll('g').forEach(({ children: [path, text] }, i) => {
      const times = frames.map((frame) => frame[i]);
      const bars = times.map(
        (ms, x) => `M${x + 0.5} ${HEIGHT}v${-1 - SCALE * Math.min(ms, TALLEST)}`
      );
      path.setAttribute('d', bars.join(''));
      text.textContent = `${SERIES[i].label}: ${Math.max(...times).toFixed(1)} ms at most`;
    });
  }, CAMERA_PRIORITY + 0.1);

  return null;
}
