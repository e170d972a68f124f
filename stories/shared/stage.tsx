import { Canvas, type CanvasProps } from '@react-three/fiber';
import type { ComponentProps, CSSProperties, ReactNode } from 'react';

const FONT = '500 13px/1.45 system-ui, sans-serif';

const card: CSSProperties = {
  position: 'absolute',
  // Above drei's Html labels.
  zIndex: 2 ** 24,
  padding: '8px 14px',
  borderRadius: 10,
  background: 'rgba(14, 28, 44, 0.74)',
  color: '#f4f8fb',
  font: FONT,
};

export interface StageProps extends CanvasProps {
  /** What to try, shown along the bottom. */
  hint: ReactNode;
  /** HTML for the top left corner: buttons and read-outs. */
  panel?: ReactNode;
  /** Any other HTML above the canvas; it places itself. */
  overlay?: ReactNode;
  height?: CSSProperties['height'];
}

/** A canvas that fills the story, with a hint. Other props go to R3F's `Canvas`. */
export function Stage({ hint, panel, overlay, height = '100vh', ...canvas }: StageProps) {
  return (
    <div className="stage" style={{ position: 'relative', height, overflow: 'hidden' }}>
      <Canvas flat dpr={[1, 2]} camera={{ fov: 50, near: 0.1, far: 1000 }} {...canvas} />
      {overlay}
      {panel && (
        <div
          style={{
            ...card,
            top: 12,
            left: 12,
            maxWidth: 'calc(100% - 52px)',
            display: 'flex',
            flexWrap: 'wrap',
            alignItems: 'center',
            gap: 8,
          }}
        >
          {panel}
        </div>
      )}
      <div
        role="note"
        style={{
          ...card,
          bottom: 12,
          left: '50%',
          width: 'max-content',
          maxWidth: 'calc(100% - 52px)',
          transform: 'translateX(-50%)',
          textAlign: 'center',
          pointerEvents: 'none',
        }}
      >
        {hint}
      </div>
    </div>
  );
}

/** A button for the stage's panel. */
export function Button({ active, ...props }: ComponentProps<'button'> & { active?: boolean }) {
  const style: CSSProperties = {
    padding: '5px 12px',
    border: 0,
    borderRadius: 7,
    background: active ? '#ffcf5c' : 'rgba(255, 255, 255, 0.18)',
    color: active ? '#1d2733' : 'inherit',
    font: FONT,
    cursor: 'pointer',
  };
  return <button type="button" aria-pressed={active} style={style} {...props} />;
}
