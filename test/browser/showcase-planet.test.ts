import { Vector3 } from 'three';
import { expect, it } from 'vitest';
import { largest, measure, middleOf, spread, startFilm, type Frame } from './showcase-film';
import { openShowcase, statusOf, whereIs } from './showcase-support';

/** A lap is 2π × 10 long, at 5 a second. */
const LAP = 4 * Math.PI;

const upAt = (frame: Frame) => frame.subject.clone().normalize();
const rightOf = (frame: Frame) => new Vector3(1, 0, 0).applyQuaternion(frame.rotation);
const seenFromCamera = ({ arm, rotation }: Frame) =>
  arm.clone().applyQuaternion(rotation.clone().invert());

it('walks over both poles by keys, with the camera in one place behind the walker', async () => {
  const app = await openShowcase('planet');
  const film = await startFilm(app, 'walker');
  const lap = await film.hold(['KeyW'], LAP);
  await film.run(0.5);
  expect(await statusOf(app)).toEqual(['★ North pole★ South pole☆ Portal']);
  expect(film.last().subject.distanceTo(new Vector3(0, 0, 10))).toBeLessThan(0.1);

  const steady = lap.slice(60);
  const place = seenFromCamera(steady[0]);
  for (const frame of steady) {
    expect(seenFromCamera(frame).distanceTo(place)).toBeLessThan(0.01);
    expect(rightOf(frame).x).toBeCloseTo(1, 6);
  }
  expect(spread(steady.map((frame) => frame.arm.dot(upAt(frame))))).toBeLessThan(0.01);
  const motion = measure(film.frames);
  // The ground turns by 0.5 radians a second.
  expect(motion.turn).toBeLessThan(0.51 / 60);
  expect(motion).toMatchObject({ framesInside: 0, framesUnseen: 0 });
});

it('walks where a drag has turned the view, and keeps its picture through the portal', async () => {
  const app = await openShowcase('planet');
  const film = await startFilm(app, 'walker');
  const [east, north] = await whereIs(app, 'portal');
  // At 0.005 radians a pixel.
  await app.drag([300, 300], [300 + Math.round(Math.atan2(east, north) / 0.005), 300]);
  await film.run(1.5);
  const walk = await film.hold(['KeyW'], 1.6);
  await app.idle();
  expect(await statusOf(app)).toEqual(['☆ North pole☆ South pole★ Portal']);

  const leaps = walk.filter(
    (frame, i) => i > 0 && frame.subject.distanceTo(walk[i - 1].subject) > 1
  );
  expect(leaps).toHaveLength(1);
  expect(leaps[0].subject.z).toBeLessThan(-8);
  const through = walk.slice(walk.indexOf(leaps[0]) - 10);
  const facing = (frame: Frame) => frame.rotation.clone().invert().multiply(frame.subjectRotation);
  expect(largest(through, (a, b) => seenFromCamera(a).distanceTo(seenFromCamera(b)))).toBeLessThan(
    0.002
  );
  expect(largest(through, (a, b) => facing(a).angleTo(facing(b)))).toBeLessThan(0.002);
  expect(measure(film.frames)).toMatchObject({ framesInside: 0, framesUnseen: 0 });
});

it('walks over both poles by a thumb, while another finger takes the camera down low', async () => {
  const app = await openShowcase('planet', { width: 390, height: 700, touch: true });
  const film = await startFilm(app, 'walker');
  const [x, y] = await middleOf(app, 'group', 'Move');
  await app.touch.down({ 0: [x, y] });
  await app.touch.move({ 0: [x, y + 60] });
  await app.touch.down({ 1: [250, 400] });
  for (let lift = 40; lift <= 160; lift += 40) {
    await app.touch.move({ 1: [250, 400 - lift] });
    await film.run(0.25);
  }
  await app.touch.up(1);
  await film.run(0.75 * LAP);
  await app.idle();
  expect(await statusOf(app)).toEqual(['★ North pole★ South pole☆ Portal']);
  // At a `phiMax` of 1.4 and a radius of 14, over a focus 1.2 up.
  expect(film.last().arm.dot(upAt(film.last()))).toBeCloseTo(1.2 + 14 * Math.cos(1.4), 1);
  const motion = measure(film.frames);
  expect(motion.turn).toBeLessThan(0.04);
  expect(motion).toMatchObject({ framesInside: 0, framesUnseen: 0 });
});
