import { Canvas, type CanvasProps } from '@react-three/fiber';
import { useRef, type ComponentProps, type CSSProperties, type ReactNode } from 'react';
import { useNeedsClick } from './use-needs-click';

const FONT = '500 13px/1.45 system-ui, sans-serif';

/** A hint that names one of these belongs to a story that is played with keys. */
const KEYS = /\b(WASD|Space|Enter|arrows|keys?)\b/;

const CSS = `
.stage { position: relative; overflow: hidden; container-type: inline-size }
.stage-cards { position: absolute; inset: 12px; display: flex; flex-direction: column; gap: 8px; pointer-events: none;
  z-index: ${2 ** 24} /* Above drei's Html labels. */ }
.stage-cards > div { padding: 8px 14px; border-radius: 10px; background: rgba(14, 28, 44, 0.74); color: #f4f8fb; font: ${FONT} }
.stage-cards > .stage-panel { align-self: start; display: flex; flex-wrap: wrap; align-items: center; gap: 8px; pointer-events: auto }
.stage-cards > .stage-panel:has(> button:first-child):has(> button:last-child) { padding: 6px }
.stage-cards > [role=note] { align-self: center; margin-top: auto; text-align: center; text-wrap: balance }
.stage-cards > [role=note] > strong { display: block; color: #ffcf5c }

/* On a phone the cards keep off the middle, and a row of controls goes under a score at the top. */
@container (width < 480px) {
  .stage-cards > [role=note] { padding: 6px 10px; font-size: 12px; line-height: 1.35 }
  .stage-panel { box-sizing: border-box; max-height: calc(40% - 8px); overflow: auto }
  .stage:has(> [role=status][style*='top:']) .stage-panel:has(> :nth-child(2)) { margin-top: 42px }
}

/* The debug panel takes the right side of a wide stage, and the bottom of a narrow one. */
@container (width >= 680px) {
  .stage:has([aria-label='Camera debug']) > .stage-cards { right: 312px }
}
@container (width < 680px) {
  .stage:has([aria-label='Camera debug']) [role=note] { margin-top: 0 }
}
`;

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
  const stage = useRef<HTMLDivElement>(null!);
  const words = typeof hint === 'string' ? hint : '';
  const needsClick = useNeedsClick(stage, KEYS.test(words) && !/^Click|Click first/.test(words));
  return (
    <div ref={stage} className="stage" style={{ height }}>
      <style>{CSS}</style>
      <Canvas flat dpr={[1, 2]} camera={{ fov: 50, near: 0.1, far: 1000 }} {...canvas} />
      {overlay}
      <div className="stage-cards">
        {panel && <div className="stage-panel">{panel}</div>}
        <div role="note">
          {needsClick && <strong>Click the picture to use the keys. </strong>}
          {hint}
        </div>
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
