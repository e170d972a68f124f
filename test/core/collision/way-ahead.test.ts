import { applySnapshot, OrbitRigState, takeSnapshot } from 'koota-camera/core';
import { Object3D } from 'three';
import { describe, expect, it } from 'vitest';
import { expectNear } from '../../support/scene';
import { createGuarded } from './guarded';
import { isHidden, nearPlaneCuts, worldTriangles } from './judge';
import { block, group } from './shapes';

type Scene = ReturnType<typeof createGuarded>;

/** Plays a journey from rest on an arm of 5 along +z, and says how it went. */
function travel(colliders: Object3D, setOff: (scene: Scene) => unknown, hz = 60, collision = {}) {
  const scene = createGuarded({ colliders, ...collision }, {}, { blend: { duration: 1 } });
  const { camera } = scene;
  const triangles = worldTriangles(colliders);
  scene.step();
  setOff(scene);
  const places = [camera.position.clone()];
  let faults = 0;
  for (let frame = 0; frame < 2 * hz; frame++) {
    scene.step(1, 1 / hz);
    if (nearPlaneCuts(triangles, camera) || isHidden(triangles, places[frame], camera.position))
      faults++;
    places.push(camera.position.clone());
  }
  scene.run(3);
  scene.destroy();
  const largestStep = Math.max(...places.slice(1).map((place, i) => place.distanceTo(places[i])));
  return { places, largestStep, faults, end: camera.position };
}

/** A post 2 from the pivot, at a heading. */
const postAt = (theta: number) =>
  block([0.3, 9, 0.3], [2 * Math.sin(theta), 0, 2 * Math.cos(theta)]);

const JOURNEYS: [string, (scene: Scene) => unknown][] = [
  [
    'a blend to another orbit',
    ({ addShot }) =>
      addShot({ target: [0, 0, 0] }, OrbitRigState({ theta: 1.5, phi: Math.PI / 2, radius: 5 })),
  ],
  ['a blend to a fixed shot', ({ addShot }) => addShot({ position: [5, 0, 0], lookAt: [0, 0, 0] })],
  [
    'a flight',
    ({ handle }) => handle.flyTo({ position: [5, 0, 0], target: [0.2, 0, 0] }, { duration: 1 }),
  ],
];

describe.each(JOURNEYS)('%s', (_, setOff) => {
  it.each([0.2, 0.3, 0.5, 0.9, 1.2])('does not leap for a post %f radians along', (theta) => {
    const free = travel(new Object3D(), setOff);
    const { largestStep, faults, end } = travel(postAt(theta), setOff);
    // The post takes 3.3 off the arm. The journey alone goes 0.2 in its fastest frame.
    expect(largestStep).toBeLessThan(0.45);
    expect(faults).toBe(0);
    expectNear(end, free.end, 1e-9);
  });

  it('has the arm in by the time that the post comes between', () => {
    const post = postAt(0.9);
    const triangles = worldTriangles(post);
    const { places } = travel(post, setOff);
    const pivot = places[0].clone().set(0, 0, 0);
    expect(places.filter((place) => isHidden(triangles, pivot, place))).toEqual([]);
  });

  it('is alike at 30 and 240 Hz', () => {
    const [slow, fast] = [30, 240].map((hz) => travel(postAt(0.9), setOff, hz).places);
    slow.forEach((place, frame) => expectNear(place, fast[8 * frame], 0.2));
  });

  it('plays the same again from a snapshot', () => {
    const scene = createGuarded({ colliders: postAt(0.9) }, {}, { blend: { duration: 1 } });
    const play = (seconds: number) => (scene.run(seconds), scene.camera.position.toArray());
    scene.step();
    setOff(scene);
    play(0.2);
    const snapshot = takeSnapshot(scene.handle);
    const first = play(0.2);
    play(2);
    applySnapshot(scene.handle, snapshot);
    expect(play(0.2)).toEqual(first);
  });
});

it.each([
  [{}, 1.6],
  [{ duration: 1 }, 0.5],
])('a flight %j from outdoors, to feet behind a wall, comes in by the window', (options, most) => {
  // The window is from x = 1.5 to 3.5, and the arm leaves it as the focus goes home to x = 0.
  const room = group(
    block([60, 1, 60], [0, -0.5, 0]),
    block([30, 20, 0.2], [-13.5, 10, 1.5]),
    block([30, 20, 0.2], [18.5, 10, 1.5])
  );
  const scene = createGuarded(
    { colliders: room, targetHeight: 0.8 },
    { phi: 1.3, radius: 3, halfLife: 0.1 }
  );
  const { camera, handle, step } = scene;
  step();
  const home = camera.position.clone();
  void handle.flyTo({ target: [2.5, 1, 0], position: [2.5, 4, 10] }, { immediate: true });
  step(200);
  expectNear(camera.position, [2.5, 4, 10]);
  void handle.reset(options);
  const steps = Array.from({ length: 240 }, () => {
    const last = camera.position.clone();
    step();
    return last.distanceTo(camera.position);
  });
  // With no warning, the wall takes over 5 off the arm in one frame.
  expect(Math.max(...steps)).toBeLessThan(most);
  expectNear(camera.position, home);
});
