import * as kit from 'koota-camera';
import { CameraDebug, type CameraDebugProps } from 'koota-camera/debug';
import type { ReactNode } from 'react';
import {
  Box3,
  BoxGeometry,
  EllipseCurve,
  Mesh,
  Raycaster,
  Sphere,
  Vector3,
  type Curve,
} from 'three';
import { expect, it } from 'vitest';
import { renderCanvas } from '../support/canvas';
import { drawn } from './support';

const { CameraRenderer, VirtualCamera } = kit;
const [LIVE, BLENDING, IDLE, TARGET] = ['#ffffff', '#ffb020', '#5560ff', '#ffe600'];
const [RAIL, ZONE, OCCUPIED, CONFINER] = ['#ff30e0', '#0060ff', '#00ff60', '#ff7800'];
const [PROBE, DEAD_ZONE, LIMIT] = ['#a0ff00', '#00ffff', '#ff2020'];

/** A level camera at (0, 0, 10) with fov 90, and the lines under a parent that must not move them. */
const scene = (
  children?: ReactNode,
  view: kit.CameraRendererProps = {},
  debug?: CameraDebugProps
) => (
  <>
    <CameraRenderer theta={0} phi={Math.PI / 2} radius={10} fov={90} {...view}>
      {children}
    </CameraRenderer>
    <group position={[5, 6, 7]} scale={3}>
      <CameraDebug panel={false} {...debug} />
    </group>
  </>
);

async function open(...args: Parameters<typeof scene>) {
  const canvas = await renderCanvas(scene(...args), { strict: true });
  canvas.step();
  const points = (color: string) => drawn(canvas.state().scene, color);
  const bounds = (color: string, map = (point: Vector3) => point) => {
    const { min, max } = new Box3().setFromPoints(points(color).map(map));
    return [...min, ...max];
  };
  return { canvas, points, bounds };
}

const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 3));

it('draws the live frustum out to the subject, just outside its own picture', async () => {
  const { bounds } = await open();
  // 10 high and 13.33 wide each way, plus 2%; the gable adds a fifth of the height.
  expect(bounds(LIVE)).toEqual(near(-13.6, -10.2, 0, 13.6, 10.2 * 1.4, 10));
  expect(bounds(TARGET)).toEqual(near(-0.4, -0.4, -0.4, 0.4, 0.4, 0.4));
});

it('draws an off-centre frustum round the picture that three.js draws', async () => {
  const { canvas, points } = await open();
  canvas.camera.setViewOffset(800, 600, 200, -90, 600, 450);
  canvas.step();
  const far = points(LIVE).filter(({ z }) => z < 1);
  const { min, max } = new Box3().setFromPoints(far.map((point) => point.project(canvas.camera)));
  expect([min.x, min.y, max.x, max.y]).toEqual(near(-1.02, -1.02, 1.02, 1.02 * 1.4));
});

it('is left out of a fit of the whole scene', async () => {
  let handle: kit.CameraHandle;
  const cube = <primitive object={new Mesh(new BoxGeometry(2, 2, 2))} />;
  const { canvas } = await open(cube, { ref: (given) => void (handle = given!) });
  void handle!.fit(canvas.state().scene, { immediate: true, padding: 0 });
  canvas.step();
  expect([...canvas.camera.position]).toEqual(near(0, 0, 2));
});

it('draws an orthographic frustum as a box', async () => {
  const { points } = await open(null, { orthographic: true, zoom: 100 });
  const nearCorners = points(LIVE).filter(({ z }) => z > 9);
  expect(nearCorners).toHaveLength(12);
  for (const { x, y } of nearCorners) expect([Math.abs(x), Math.abs(y)]).toEqual(near(4.08, 3.06));
});

it('draws an idle fixed shot where it would stand, and both ends of a blend', async () => {
  const shot = (active: boolean) => (
    <VirtualCamera active={active} position={[20, 0, 0]} lookAt={[0, 0, 0]} fov={90} />
  );
  const { canvas, bounds, points } = await open(shot(false));
  expect(bounds(IDLE)).toEqual(near(18, -2.04, -2.72, 20, 2.04 * 1.4, 2.72));
  await canvas.render(scene(shot(true)));
  canvas.step(10);
  for (const apex of [new Vector3(20, 0, 0), new Vector3(0, 0, 10)]) {
    expect(points(BLENDING).some((point) => point.distanceTo(apex) < 1e-4)).toBe(true);
  }
  await canvas.render(scene());
  canvas.step(60);
  expect([...points(IDLE), ...points(BLENDING)]).toEqual([]);
});

it('draws composer guides where three.js projects their fractions', async () => {
  const composer = (
    <kit.ScreenComposer screen={[0.3, 0.6]} deadZone={[0.2, 0.1]} hardLimit={[0.4, 0.5]} />
  );
  const { canvas, bounds } = await open(composer, { target: [0, 0, 0] });
  const toFraction = (point: Vector3) => {
    const { x, y } = point.project(canvas.camera);
    return point.set((x + 1) / 2, (1 - y) / 2, 0);
  };
  expect(bounds(DEAD_ZONE, toFraction)).toEqual(near(0.2, 0.55, 0, 0.4, 0.65, 0));
  expect(bounds(LIMIT, toFraction)).toEqual(near(0.1, 0.35, 0, 0.5, 0.85, 0));
});

const circle = new EllipseCurve(0, 0, 4, 4) as unknown as Curve<Vector3>;
const places = (
  <>
    <VirtualCamera>
      <kit.RailRig curve={circle} speed={1} />
      <kit.CameraZone sphere={new Sphere(new Vector3(), 3)} />
    </VirtualCamera>
    <VirtualCamera>
      <kit.CameraZone box={new Box3(new Vector3(7, -Infinity, 1), new Vector3(9, 2, 3))} />
    </VirtualCamera>
    <kit.CameraConfiner plane="xz" polygon={[[-20, -20], [30, -20], { x: 0, y: 40 }]} />
  </>
);

it('draws rails, confiners and zones, the occupied one in its own colour', async () => {
  const { points, bounds } = await open(places, { target: [0, 0, 0] });
  expect(bounds(RAIL)).toEqual(near(-4, -4, 0, 4, 4, 0));
  for (const point of points(RAIL)) expect(point.length()).toBeCloseTo(4, 4);
  expect(bounds(OCCUPIED)).toEqual(near(-3, -3, -3, 3, 3, 3));
  expect(points(ZONE)).toHaveLength(24);
  expect(bounds(ZONE)).toEqual(near(7, -1e4, 1, 9, 2, 3));
  expect(bounds(CONFINER)).toEqual(near(-20, 0, -20, 30, 0, 40));
});

it('draws each member of a group', async () => {
  const target = kit.targetGroup([
    { target: [-5, 0, 0], radius: 2 },
    { target: [5, 0, 0], radius: 1 },
  ]);
  const { bounds } = await open(null, { target });
  expect(bounds(TARGET)).toEqual(near(-7, -2, -2, 6, 2, 2));
});

it('draws the probe up to the wall, and the rest of the arm beyond it', async () => {
  const wall = new Mesh(new BoxGeometry(10, 10, 2).translate(0, 0, 5));
  const children = (
    <>
      <kit.CameraCollision colliders={wall} radius={0.5} />
      <CameraRenderer name="second" viewport={[0, 0, 0.1, 0.1]} />
    </>
  );
  const { bounds } = await open(children, { target: [0, 0, 0] }, { view: 'main' });
  const roughly = (...values: number[]) => values.map((value) => expect.closeTo(value, 1));
  expect(bounds(PROBE)).toEqual(roughly(-0.5, -0.5, 0, 0.5, 0.5, 4));
  expect(bounds(LIMIT)).toEqual(roughly(0, 0, 3.5, 0, 0, 10));
});

it('leaves out each kind that is switched off', async () => {
  const off = { frusta: false, targets: false, rails: false, zones: false };
  const { points } = await open(places, { target: [0, 0, 0] }, off);
  expect([LIVE, IDLE, TARGET, RAIL, ZONE, OCCUPIED, CONFINER].flatMap(points)).toEqual([]);
});

it('changes neither the camera, nor the scene’s bounds, nor what a ray hits', async () => {
  const { canvas } = await open(places, { target: [0, 0, 0] });
  const plain = await renderCanvas(<CameraRenderer target={[0, 0, 0]}>{places}</CameraRenderer>);
  canvas.step(29);
  plain.step(30);
  expect(canvas.camera.position).toEqual(plain.camera.position);
  const { scene: drawnScene } = canvas.state();
  expect(new Box3().setFromObject(drawnScene).isEmpty()).toBe(true);
  expect(new Raycaster(new Vector3(0, 0, 9)).intersectObject(drawnScene)).toEqual([]);
});
