// A trace is one line a frame: each value's change since the frame before, in billionths and base
// 36, then a bar and the frame's events. No change is left blank, and `"` repeats the last events.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Frame, Play } from './play';

const FOLDER = join(import.meta.dirname, 'fixtures');
const UNITS = 1e9;
const TOLERANCE = 1e-7;

const pathOf = (name: string) => join(FOLDER, `${name}.trace`);

export const listTraces = () => readdirSync(FOLDER).map((file) => file.replace(/\.trace$/, ''));

export function writeTrace(name: string, frames: Frame[]) {
  const lines = frames.map(({ values, events }, frame) => {
    const before = frames[frame - 1];
    const cells = values.map((value, i) => {
      const change = Math.round(value * UNITS) - Math.round((before?.values[i] ?? 0) * UNITS);
      return change === 0 ? '' : change.toString(36);
    });
    const text = events.join(' ');
    const isRepeat = text !== '' && text === before?.events.join(' ');
    return `${cells.join().replace(/,+$/, '')}|${isRepeat ? '"' : text}\n`;
  });
  writeFileSync(pathOf(name), lines.join(''));
}

export function readTrace(name: string): Frame[] {
  const sums: number[] = [];
  let events: string[] = [];
  const lines = readFileSync(pathOf(name), 'utf8').trimEnd().split(/\r?\n/);
  return lines.map((line) => {
    const [cells, text] = line.split('|');
    cells.split(',').forEach((cell, i) => (sums[i] = (sums[i] ?? 0) + parseInt(cell || '0', 36)));
    if (text !== '"') events = text ? text.split(' ') : [];
    return { values: sums.map((sum) => sum / UNITS), events };
  });
}

/** Words the first place where `played` leaves `recorded`. Null if there is none. */
export function findMismatch(name: string, played: Play, recorded: Frame[]) {
  if (played.frames.length !== recorded.length) {
    return `${name}: ${played.frames.length} frames, recorded ${recorded.length}`;
  }
  for (const [frame, { values, events, lastAction }] of played.frames.entries()) {
    const wanted = recorded[frame];
    const place = `${name}, frame ${frame} (${lastAction})`;
    for (let i = 0; i < Math.max(values.length, wanted.values.length); i++) {
      const value = wanted.values[i] ?? 0;
      if (Math.abs(values[i] - value) <= TOLERANCE) continue;
      return `${place}: ${played.labels[i]} is ${values[i]}, recorded ${value}`;
    }
    if (events.join(' ') !== wanted.events.join(' ')) {
      return `${place}: events are [${events.join(' ')}], recorded [${wanted.events.join(' ')}]`;
    }
  }
  return null;
}
