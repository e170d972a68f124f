import { expect, it } from 'vitest';
import { captureWarnings } from '../support/scene';
import { play } from './play';
import { CORE_SCENARIOS } from './scenarios';
import { REACT_SCENARIOS } from './scenarios/react';
import { findMismatch, listTraces, readTrace, writeTrace } from './trace-file';

const SCENARIOS = { ...CORE_SCENARIOS, ...REACT_SCENARIOS };
const { RECORD_TRACES, NUDGE_TRACES } = process.env;

it.each(Object.keys(SCENARIOS))('%s', async (name) => {
  const warnings = captureWarnings();
  const played = await play(name, SCENARIOS[name], Number(NUDGE_TRACES ?? 0));
  if (RECORD_TRACES) writeTrace(name, played.frames);

  const mismatch = findMismatch(name, played, readTrace(name));
  expect(mismatch, mismatch ?? '').toBeNull();
  expect(warnings).toEqual([]);

  // A scenario that stands still, or leaves an action out, guards less than it seems to.
  const countOf = (read) => new Set(played.frames.map(({ values }) => read(values))).size;
  const gauges = played.labels.filter((label) => !label.startsWith('camera'));
  const isStill = (label) => countOf((values) => values[played.labels.indexOf(label)]) < 3;
  expect(countOf((values) => values.slice(0, 32).join())).toBeGreaterThan(60);
  expect(gauges.filter(isStill)).toEqual([]);
  expect(played.unplayed).toEqual([]);
});

it('has a scenario for each trace, and a trace for each scenario', () => {
  expect(listTraces().sort()).toEqual(Object.keys(SCENARIOS).sort());
});
