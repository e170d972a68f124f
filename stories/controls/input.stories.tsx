import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  CameraRenderer,
  ChaseRig,
  DEFAULT_BINDINGS,
  inputName,
  onInput,
  TopDownControls,
  useCameraHandle,
  VirtualCamera,
  type ControlAction,
  type ControlBindings,
} from 'koota-camera';
import { Fragment, useEffect, useRef, useState } from 'react';
import type { Group } from 'three';
import { Button, Character, Stage } from '../shared';
import { Arena, keepInArena } from './arena';

const ACTIONS = ['forward', 'back', 'left', 'right', 'rollLeft', 'rollRight', 'boost'] as const;

const nameOf = (entry: number | string) => (typeof entry === 'string' ? entry : inputName(entry));

function Chip({ name, isHeld }: { name: string; isHeld: boolean }) {
  const colors = isHeld ? { background: '#8fd16a', color: '#1d2733' } : { background: '#0005' };
  return (
    <kbd style={{ ...colors, padding: '2px 6px', marginRight: 4, borderRadius: 5, fontSize: 12 }}>
      {name.replace('GamepadButton', 'Pad ')}
    </kbd>
  );
}

function RebindingScene() {
  const player = useRef<Group>(null);
  const world = useCameraHandle()?.world;
  const [bindings, setBindings] = useState<ControlBindings>({});
  const [waiting, setWaiting] = useState<ControlAction | null>(null);
  const [held, setHeld] = useState<number[]>([]);

  useEffect(() => {
    if (!world) return;
    return onInput(world, (id, pressed) => {
      setHeld((ids) => (pressed ? [...ids, id] : ids.filter((other) => other !== id)));
      if (!pressed || !waiting) return;
      if (inputName(id) !== 'Escape') setBindings((old) => ({ ...old, [waiting]: [id] }));
      setWaiting(null);
    });
  }, [world, waiting]);

  const heldNames = held.map(inputName);
  const panel = (
    <div
      style={{
        display: 'grid',
        gridTemplateColumns: 'auto auto',
        gap: '4px 10px',
        alignItems: 'center',
      }}
    >
      {ACTIONS.map((action) => (
        <Fragment key={action}>
          <Button
            active={action === waiting}
            onClick={({ currentTarget }) => {
              // A focused button would keep Space and Enter for itself.
              currentTarget.blur();
              setWaiting(action === waiting ? null : action);
            }}
          >
            {action}
          </Button>
          <span>
            {action === waiting
              ? 'Press a key or button, or Esc'
              : (bindings[action] ?? DEFAULT_BINDINGS[action])
                  .map(nameOf)
                  .map((name) => <Chip key={name} name={name} isHeld={heldNames.includes(name)} />)}
          </span>
        </Fragment>
      ))}
      <Button onClick={() => setBindings({})}>Reset</Button>
      <output>
        Held:{' '}
        {held.map((id) => (
          <Chip key={id} name={inputName(id)} isHeld />
        ))}
        {held.length === 0 && 'nothing'}
      </output>
    </div>
  );

  return (
    <Stage
      shadows="percentage"
      hint="Click an action, then press a key, a gamepad button, or a mouse button over the scene"
      panel={panel}
    >
      <Arena player={player} />
      <Character ref={player} color="#3f7fd8" />
      <TopDownControls
        subject={player}
        plane="xz"
        boost={2}
        halfLife={0.06}
        bindings={bindings}
        enabled={!waiting}
        constrain={keepInArena}
      />
      <CameraRenderer>
        <VirtualCamera target={player} lookAt={player} positionHalfLife={0.1}>
          <ChaseRig offset={[0, 9, 10]} />
        </VirtualCamera>
      </CameraRenderer>
    </Stage>
  );
}

export default { title: 'Controls/Input' } satisfies Meta;

/** `onInput` reports every press as an id, which `inputName` labels and `bindings` takes as it is. */
export const Rebinding: StoryObj = { render: () => <RebindingScene /> };
