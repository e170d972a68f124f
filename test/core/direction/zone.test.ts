import { CameraZoneState } from 'koota-camera/core';
import { Box3, Sphere, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { captureWarnings } from '../../support/scene';
import { sceneWith } from './support';

const room = (from: number, to: number) =>
  new Box3(new Vector3(from, -1, -1), new Vector3(to, 1, 1));

function house(zones: Record<string, object>, x: number) {
  const target = new Vector3(x, 0, 0);
  const scene = sceneWith({}, { target });
  const shots = Object.entries(zones).map(([name, zone]) =>
    scene.addShot({ name }, CameraZoneState(zone))
  );
  const visit = (...places: number[]) =>
    places.map((place) => {
      scene.step(1, 1 / 60, () => (target.x = place));
      return scene.handle.getState().liveShot;
    });
  return { ...scene, shots, visit };
}

it.each([{ box: room(-2, 2) }, { sphere: new Sphere(new Vector3(), 2) }])(
  'is entered at its edge, and left only past the margin: %#',
  (zone) => {
    const { visit } = house({ in: zone }, 5);
    expect(visit(5, 2.01, 1.99, 2.01, 2.49, 2.51, 2.01).join()).toBe(
      'main,main,in,in,in,main,main'
    );
  }
);

it('does not flicker between two rooms for a target that trembles in the doorway', () => {
  const { visit } = house({ west: { box: room(-9, 0) }, east: { box: room(0, 9) } }, -3);
  expect(visit(-3, 0.01, -0.4, 0.4, -0.4, -0.6, -0.1).join()).toBe(
    'west,east,east,east,east,west,west'
  );
});

it('is live in the first frame with no blend, and holds while the target is NaN', () => {
  captureWarnings();
  const { visit, handle } = house({ in: { box: room(-2, 2) } }, 0);
  expect(visit(0)).toEqual(['in']);
  expect(handle.getState().blend).toBeNull();
  expect(visit(NaN, 9)).toEqual(['in', 'main']);
});

it('follows a shape that is moved, and leaves its shot to `active` once removed', () => {
  const box = room(-2, 2);
  const { visit, shots } = house({ in: { box } }, 10);
  box.translate(new Vector3(10, 0, 0));
  expect(visit(10, 0)).toEqual(['in', 'main']);
  shots[0].remove(CameraZoneState);
  expect(visit(0)).toEqual(['in']);
});

it.each([
  [{}, '<CameraZone> needs one shape.'],
  [{ box: room(0, 1), sphere: new Sphere(undefined, 1) }, '<CameraZone> needs one shape.'],
  [{ box: new Box3() }, 'Pass a Box3 that is not empty.'],
  [{ sphere: 4 }, '<CameraZone> sphere is 4.'],
])('refuses bad shapes: %#', (zone, message) => {
  expect(() => house({ zone }, 0)).toThrow(message);
});
