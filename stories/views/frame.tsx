import type { CameraRendererProps } from 'koota-camera';
import type { CSSProperties, ReactNode } from 'react';

export type Viewport = NonNullable<CameraRendererProps['viewport']>;

const percent = (share: number) => `${100 * share}%`;

/** A border and a caption over a viewport. The pointer passes through it. */
export function Frame({
  at: [x, y, width, height],
  children,
}: {
  at: Viewport;
  children: ReactNode;
}) {
  const style: CSSProperties = {
    position: 'absolute',
    left: percent(x),
    top: percent(y),
    width: percent(width),
    height: percent(height),
    boxSizing: 'border-box',
    padding: '6px 10px',
    border: '2px solid #0e1c2c',
    color: '#fff',
    font: '700 13px system-ui, sans-serif',
    textAlign: 'right',
    textShadow: '0 1px 3px #0e1c2c',
    pointerEvents: 'none',
  };
  return <div style={style}>{children}</div>;
}

export const WALKERS = [
  { name: 'Red', color: '#e8543f', start: 0.5, speed: 2.4 },
  { name: 'Blue', color: '#3f7fe8', start: 1.3, speed: -2 },
  { name: 'Green', color: '#2fae66', start: 3, speed: 1.5 },
  { name: 'Violet', color: '#a45be0', start: 5, speed: -2.8 },
];
