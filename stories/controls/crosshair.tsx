import { useCameraStatus } from 'koota-camera';

/** A dot in the middle of the view, which grows into a ring while the mouse is captured. */
export function Crosshair() {
  const size = useCameraStatus((status) => (status.isPointerLocked ? 14 : 2));
  return (
    <div
      style={{
        position: 'absolute',
        inset: 0,
        margin: 'auto',
        width: size,
        height: size,
        border: '2px solid #fffd',
        borderRadius: '50%',
        boxShadow: '0 0 2px #000',
        transition: 'all 0.15s',
        pointerEvents: 'none',
      }}
    />
  );
}
