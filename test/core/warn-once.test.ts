import { expect, it, onTestFinished, vi } from 'vitest';
import { warnOnce } from '../../src/contract/warn-once';

it('warns once for each message about each thing', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const [a, b] = [{}, {}];
  for (const about of [a, a, b]) warnOnce(about, 'One.');
  warnOnce(a, 'Two.');
  expect(warn.mock.calls.flat()).toEqual(
    ['One.', 'One.', 'Two.'].map((text) => `koota-camera: ${text}`)
  );
});
