import { Fragment, type CSSProperties } from 'react';
import { Button } from '../../shared';

export interface Settings {
  invertY: boolean;
  shake: boolean;
}

const LABELS = { invertY: 'Invert look', shake: 'Camera shake' };

const KEYS = [
  ['Run, sprint, jump', 'WASD, Shift, Space'],
  ['Fire', 'Left button or F'],
  ['Aim', 'Right button or Q'],
  ['Swap shoulder', 'E'],
  ['Lock on', 'R'],
  ['Slow motion', 'T'],
  ['Pause', 'Esc or P'],
];

const VEIL: CSSProperties = {
  position: 'absolute',
  inset: 0,
  display: 'grid',
  placeItems: 'center',
  overflow: 'auto',
  // A swipe to the side would take the browser back, out of the game.
  touchAction: 'pan-y',
  overscrollBehavior: 'contain',
  background: 'rgba(14, 28, 44, 0.4)',
};

const CARD: CSSProperties = {
  display: 'grid',
  gap: 10,
  minWidth: 200,
  padding: '16px 22px 20px',
  borderRadius: 14,
  background: 'rgba(14, 28, 44, 0.92)',
  color: '#f4f8fb',
  font: '500 13px/1.45 system-ui, sans-serif',
  accentColor: '#ffcf5c',
};

interface PauseMenuProps {
  showsKeys: boolean;
  settings: Settings;
  onChange: (settings: Settings) => void;
  onResume: () => void;
}

export function PauseMenu({ showsKeys, settings, onChange, onResume }: PauseMenuProps) {
  return (
    <div
      style={VEIL}
      onClick={({ target, currentTarget }) => target === currentTarget && onResume()}
    >
      <div role="dialog" aria-label="Paused" style={CARD}>
        <strong style={{ fontSize: 20 }}>Paused</strong>
        {showsKeys && (
          <dl
            style={{
              display: 'grid',
              gridTemplateColumns: 'auto auto',
              gap: '2px 24px',
              margin: 0,
            }}
          >
            {KEYS.map(([action, keys]) => (
              <Fragment key={action}>
                <dt>{action}</dt>
                <dd style={{ margin: 0, color: '#ffcf5c' }}>{keys}</dd>
              </Fragment>
            ))}
          </dl>
        )}
        {(['invertY', 'shake'] as const).map((key) => (
          <label key={key}>
            <input
              type="checkbox"
              checked={settings[key]}
              onChange={({ target }) => onChange({ ...settings, [key]: target.checked })}
            />{' '}
            {LABELS[key]}
          </label>
        ))}
        <Button autoFocus onClick={onResume}>
          Resume
        </Button>
      </div>
    </div>
  );
}
