import type { ComponentProps, CSSProperties } from 'react';

/** A card above the canvas that the pointer passes through. `style` places it. */
export function Hud({ style, ...props }: ComponentProps<'div'>) {
  const card: CSSProperties = {
    position: 'absolute',
    padding: '7px 14px',
    borderRadius: 12,
    background: 'rgba(14, 28, 44, 0.74)',
    color: '#f4f8fb',
    font: '600 15px/1.35 system-ui, sans-serif',
    fontVariantNumeric: 'tabular-nums',
    pointerEvents: 'none',
    userSelect: 'none',
  };
  return <div role="status" style={{ ...card, ...style }} {...props} />;
}

export function Crosshair({ size = 6 }: { size?: number }) {
  const ring: CSSProperties = {
    position: 'absolute',
    inset: 0,
    margin: 'auto',
    width: size,
    height: size,
    border: '2px solid white',
    borderRadius: '50%',
    boxShadow: '0 0 3px rgba(0, 0, 0, 0.7)',
    transition: 'width 0.2s, height 0.2s',
    pointerEvents: 'none',
  };
  return <div style={ring} />;
}
