// Controls for thumbs. A finger anywhere else on the canvas is the camera's.
import { Joystick, useJoystickStore } from 'ecctrl/input';
import { inputId, isHeld, type CameraHandle } from 'koota-camera';
import type { CSSProperties } from 'react';
import type { Vector2 } from 'three';

/** CSS pixels from the bottom of the stage that clear its hint. */
export const ABOVE_HINT = 76;

const GLASS: CSSProperties = {
  boxSizing: 'border-box',
  border: '2px solid rgba(255, 255, 255, 0.55)',
  borderRadius: '50%',
  background: 'rgba(14, 28, 44, 0.45)',
};

/** A thumb stick, which `createStick` reads by its `name`. `style` places it. */
export function ThumbStick({ name, style }: { name: string; style: CSSProperties }) {
  return (
    <div
      role="group"
      aria-label={name}
      style={{ position: 'absolute', touchAction: 'none', ...style }}
    >
      <Joystick
        id={name}
        joystickMaxRadius={44}
        joystickWrapperStyle={{ position: 'relative', width: 112, height: 112 }}
        joystickBaseStyle={GLASS}
        joystickKnobStyle={{ width: 44, height: 44 }}
      />
    </div>
  );
}

/** Makes a reader of four keys and a thumb stick. It writes right and ahead, up to 1 each. */
export function createStick(name: string, codes = ['KeyW', 'KeyA', 'KeyS', 'KeyD']) {
  const [ahead, left, back, right] = codes.map((code) => inputId.keyboard(code));
  return ({ world }: CameraHandle, out: Vector2) => {
    const thumb = useJoystickStore.getState().joysticks[name];
    if (thumb?.active) return out.set(thumb.x, thumb.y);
    return out.set(
      Number(isHeld(world, right)) - Number(isHeld(world, left)),
      Number(isHeld(world, ahead)) - Number(isHeld(world, back))
    );
  };
}

export function isThumbAtRim(name: string) {
  const thumb = useJoystickStore.getState().joysticks[name];
  return !!thumb && Math.hypot(thumb.x, thumb.y) > 0.99;
}

interface ThumbButtonProps {
  label: string;
  /** Its name for screen readers, where two have one label. */
  name?: string;
  isOn?: boolean;
  /** Called as the finger lands, and as it lifts. A second finger makes no click. */
  onPress: (isPressed: boolean) => void;
  style?: CSSProperties;
}

export function ThumbButton({ label, name, isOn, onPress, style }: ThumbButtonProps) {
  const look: CSSProperties = {
    ...GLASS,
    ...(isOn && { background: '#ffcf5c' }),
    width: 52,
    height: 52,
    padding: 0,
    color: isOn ? '#1d2733' : '#fff',
    font: '600 12px system-ui, sans-serif',
    touchAction: 'none',
    userSelect: 'none',
    WebkitUserSelect: 'none',
  };
  return (
    <button
      type="button"
      aria-label={name}
      aria-pressed={isOn}
      style={{ ...look, ...style }}
      onPointerDown={() => onPress(true)}
      onLostPointerCapture={() => onPress(false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {label}
    </button>
  );
}
