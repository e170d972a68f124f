import { inputId, onInput, useCameraHandle, useCameraStatus } from 'koota-camera';
import { useEffect, useEffectEvent } from 'react';
import { ABOVE_HINT, ThumbButton, ThumbStick } from '../touch-pad';

export interface Actions {
  aim(isOn: boolean): void;
  fire(): void;
  jump(): void;
  lockOn(): void;
  slowDown(): void;
  swapShoulder(): void;
  togglePause(): void;
}

const AIM = [inputId.mouse(2), inputId.keyboard('KeyQ')];
const CLICK = inputId.mouse(0);
const PAUSE = inputId.keyboard('KeyP');
const PRESSES = new Map<number, Exclude<keyof Actions, 'aim'>>([
  [CLICK, 'fire'],
  [inputId.keyboard('KeyF'), 'fire'],
  [inputId.keyboard('KeyE'), 'swapShoulder'],
  [inputId.keyboard('KeyR'), 'lockOn'],
  [inputId.keyboard('KeyT'), 'slowDown'],
  [PAUSE, 'togglePause'],
]);

export function useKeysAndMouse(actions: Actions, isPaused: boolean) {
  const world = useCameraHandle('game')?.world;
  const isCaptured = useCameraStatus((status) => status.isPointerLocked, 'game');
  const act = useEffectEvent((id: number, isPressed: boolean) => {
    if (AIM.includes(id)) return actions.aim(isPressed && !isPaused);
    // The click that captures the mouse is no shot.
    if (!isPressed || (id === CLICK && !isCaptured) || (isPaused && id !== PAUSE)) return;
    const action = PRESSES.get(id);
    if (action) actions[action]();
  });
  useEffect(() => world && onInput(world, (id, isPressed) => act(id, isPressed)), [world]);
}

interface ThumbControlsProps {
  actions: Actions;
  isAiming: boolean;
  isLockedOn: boolean;
  isSlow: boolean;
}

export function ThumbControls({ actions, isAiming, isLockedOn, isSlow }: ThumbControlsProps) {
  const buttons: [label: string, act: () => void, isOn?: boolean][] = [
    ['Slow', actions.slowDown, isSlow],
    ['Lock', actions.lockOn, isLockedOn],
    ['Aim', () => actions.aim(!isAiming), isAiming],
    ['Swap', actions.swapShoulder],
    ['Jump', actions.jump],
    ['Fire', actions.fire],
  ];
  return (
    <>
      <ThumbStick name="Move" style={{ left: 12, bottom: ABOVE_HINT }} />
      <div
        style={{
          position: 'absolute',
          right: 12,
          bottom: ABOVE_HINT,
          display: 'grid',
          gridTemplateColumns: 'repeat(3, auto)',
          gap: 6,
          touchAction: 'none',
        }}
      >
        {buttons.map(([label, act, isOn]) => (
          <ThumbButton
            key={label}
            label={label}
            isOn={isOn}
            onPress={(isPressed) => isPressed && act()}
          />
        ))}
      </div>
    </>
  );
}
