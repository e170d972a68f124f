import { panBy, rotateBy, zoomBy, type CameraHandle } from 'koota-camera';
import { useState } from 'react';

const TURN = Math.PI / 8;

const ARROWS = [
  { way: 'left', icon: 'M13 8H3m4-4L3 8l4 4', x: -1, y: 0 },
  { way: 'right', icon: 'M3 8h10M9 4l4 4-4 4', x: 1, y: 0 },
  { way: 'up', icon: 'M8 13V3M4 7l4-4 4 4', x: 0, y: 1 },
  { way: 'down', icon: 'M8 3v10M4 9l4 4 4-4', x: 0, y: -1 },
];

const CSS = `
.camera-buttons { display: inline-flex; padding: 3px; border-radius: 11px; background: #fff; box-shadow: 0 1px 4px #0003 }
.camera-buttons button { display: grid; place-items: center; min-width: 32px; height: 32px; padding: 0 7px; border: 0;
  border-radius: 8px; background: none; color: #26292e; font: 600 13px system-ui, sans-serif; cursor: pointer }
.camera-buttons button:hover { background: #0001 }
.camera-buttons button[aria-pressed=true] { background: #26292e; color: #fff }
.camera-buttons svg { width: 16px; fill: none; stroke: currentColor; stroke-width: 1.6; stroke-linecap: round; stroke-linejoin: round }
`;

function IconButton(props: { name: string; icon: string; onClick: () => void }) {
  return (
    <button type="button" aria-label={props.name} title={props.name} onClick={props.onClick}>
      <svg viewBox="0 0 16 16" aria-hidden>
        <path d={props.icon} />
      </svg>
    </button>
  );
}

interface CameraButtonsProps {
  camera: CameraHandle | null;
  onPress?: () => void;
}

/** Whatever a drag can do, by clicks alone. */
export function CameraButtons({ camera, onPress }: CameraButtonsProps) {
  const [isPanning, setPanning] = useState(false);

  const act = (move: (camera: CameraHandle) => unknown) => () => {
    onPress?.();
    if (camera) move(camera);
  };

  function nudge(camera: CameraHandle, x: number, y: number) {
    const step = camera.focusDistance / 20;
    return isPanning ? panBy(camera, x * step, y * step) : rotateBy(camera, x * TURN, -y * TURN);
  }

  return (
    <div className="camera-buttons" role="group" aria-label="Camera">
      <style>{CSS}</style>
      <button type="button" aria-pressed={isPanning} onClick={() => setPanning(!isPanning)}>
        Pan
      </button>
      {ARROWS.map(({ way, icon, x, y }) => (
        <IconButton
          key={way}
          name={`${isPanning ? 'Pan' : 'Turn'} ${way}`}
          icon={icon}
          onClick={act((camera) => nudge(camera, x, y))}
        />
      ))}
      <IconButton name="Zoom in" icon="M3 8h10M8 3v10" onClick={act((it) => zoomBy(it, 1.5))} />
      <IconButton name="Zoom out" icon="M3 8h10" onClick={act((it) => zoomBy(it, 1 / 1.5))} />
      <IconButton
        name="Reset"
        icon="M2 8l6-5.5L14 8M4 7v6.5h8V7"
        onClick={act((it) => it.reset())}
      />
    </div>
  );
}
