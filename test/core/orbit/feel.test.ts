import { expect, it } from 'vitest';
import * as feel from '../../../bench/feel/moves';

const { kootaCamera, cameraControls } = feel;

it.each([
  undefined,
  { duration: 1 },
  { duration: 1, ease: 'easeInOut', path: 'rise' },
  { duration: 'auto', path: 'rise' },
] as const)('a move or a flight with %j that gets a new goal keeps its velocity', (options) => {
  expect(feel.sentBack(kootaCamera, options)).toBeLessThan(0.15);
  expect(feel.flightRedirected(kootaCamera, options)).toBeLessThan(0.15);
});

it('a linear move still turns at once', () => {
  // By hand: out at 10 a second, then back from 15 at 5 a second.
  expect(feel.sentBack(kootaCamera, { duration: 1, ease: 'linear' })).toBeCloseTo(1.5, 6);
});

it('a dolly resolves no later than that of camera-controls', async () => {
  const [ours, theirs] = await Promise.all([kootaCamera, cameraControls].map(feel.dollyFrames));
  expect(ours).toBeLessThanOrEqual(Math.min(theirs, 61));
});

it('a drag comes to rest in 85 frames, with a last step that cannot be seen', () => {
  const { frames, lastPixels } = feel.dragTail(kootaCamera);
  expect(frames).toBeLessThanOrEqual(85);
  expect(lastPixels).toBeLessThan(0.15);
});

it('no flight at eye height goes under the ground', () => {
  expect(feel.flightsUnderGround(kootaCamera)).toBe(0);
});

it('a rise over 2 km slides the ground by under 0.08 of the view in a frame', () => {
  expect(feel.groundSlide(kootaCamera, { duration: 3, path: 'rise' })).toBeLessThan(0.08);
});
