import type { ComponentProps } from 'react';

type ScrubberProps = ComponentProps<'input'> & { label: string; onScrub(value: number): void };

/** A slider for the stage's panel. */
export function Scrubber({ label, onScrub, ...input }: ScrubberProps) {
  return (
    <input
      type="range"
      aria-label={label}
      step="any"
      style={{ width: 180, accentColor: '#ffcf5c' }}
      onChange={(event) => onScrub(event.target.valueAsNumber)}
      {...input}
    />
  );
}
