// How an orbit's moves feel, in the kit and in camera-controls. Tests hold the kit's figures.
import CameraControls from 'camera-controls';
import { createWorld } from 'koota';
import * as kit from 'koota-camera/core';
import * as THREE from 'three';
import { velocityBreak } from './velocity';

CameraControls.install({ THREE });
// camera-controls makes one in its constructor, and Node has none.
globalThis.DOMRect ??= class {} as unknown as typeof DOMRect;

const { PerspectiveCamera, Vector3 } = THREE;
const [WIDTH, HEIGHT, FOV] = [1920, 1080, 60];
const RADIANS_PER_PIXEL = 0.005;
/** The height that the view shows at a distance of 1. */
const OPENING = 2 * Math.tan((FOV * Math.PI) / 360);

type Point = [number, number, number];

/** An orbit camera at its library's default easing. Only the kit heeds a move's options. */
export interface Subject {
  camera: THREE.PerspectiveCamera;
  focus(): THREE.Vector3;
  dollyTo(radius: number, options?: kit.FlightOptions): Promise<unknown>;
  flyTo(position: Point, target: Point, options?: kit.FlightOptions): Promise<unknown>;
  drag(pixels: number): void;
  step(dt: number): void;
  dispose(): void;
}

export type Library = (position: Point, target: Point) => Subject;

const createCamera = () => new PerspectiveCamera(FOV, WIDTH / HEIGHT, 0.1, 1000);

export const kootaCamera: Library = (position, target) => {
  const world = createWorld();
  const camera = createCamera();
  const box = { left: 0, top: 0, width: WIDTH, height: HEIGHT };
  const canvas = { getBoundingClientRect: () => box } as HTMLElement;
  const rig = kit.OrbitRigState({ radiusMin: 0.5, phiMin: 0, phiMax: Math.PI });
  const handle = kit.getCameraHandle(
    world.spawn(kit.IsCamera, kit.CameraRef({ camera, canvas }), rig)
  );
  const step = (dt: number) => {
    kit.updateTime(world, dt);
    kit.pollCameraInput(world);
    kit.updateCamera(world);
    world.get(kit.PointerInput)!.isDragging = false;
  };
  void handle.flyTo({ position, target }, { immediate: true });
  step(1 / 60);
  return {
    camera,
    focus: () => handle.target.clone(),
    dollyTo: (radius, options) => handle.dollyTo(radius, options),
    flyTo: (position, target, options) => handle.flyTo({ position, target }, options),
    drag: (deltaX) => Object.assign(world.get(kit.PointerInput)!, { isDragging: true, deltaX }),
    step,
    dispose: () => world.destroy(),
  };
};

export const cameraControls: Library = (position, target) => {
  const camera = createCamera();
  const controls = new CameraControls(camera);
  void controls.setLookAt(...position, ...target, false);
  controls.update(1 / 60);
  return {
    camera,
    focus: () => controls.getTarget(new Vector3(), false),
    dollyTo: (radius) => controls.dollyTo(radius, true),
    flyTo: (position, target) => controls.setLookAt(...position, ...target, true),
    drag(pixels) {
      void controls.rotate(-pixels * RADIANS_PER_PIXEL, 0, true);
      // As its pointer handler does, so that it eases by `draggingSmoothTime`.
      Object.assign(controls, { _isUserControllingRotate: true });
    },
    step: (dt) => void controls.update(dt),
    dispose() {},
  };
};

function play(subject: Subject, seconds: number, hz: number) {
  return Array.from({ length: Math.round(seconds * hz) }, () => {
    subject.step(1 / hz);
    return subject.camera.position.clone();
  });
}

/** The break in velocity at 480 Hz, from rest, through two moves that are `gap` seconds apart. */
function breakOf(library: Library, gap: number, ...moves: ((subject: Subject) => unknown)[]) {
  const subject = library([0, 6, 8], [0, 0, 0]);
  const places = play(subject, 0.05, 480);
  moves.forEach((move, i) => {
    move(subject);
    places.push(...play(subject, i === 0 ? gap : 2, 480));
  });
  subject.dispose();
  return velocityBreak(places);
}

export const sentBack = (library: Library, options?: kit.FlightOptions) =>
  breakOf(
    library,
    options ? 0.5 : 0.1,
    (subject) => subject.dollyTo(20, options),
    (subject) => subject.dollyTo(10, options)
  );

export const flightRedirected = (library: Library, options?: kit.FlightOptions) =>
  breakOf(
    library,
    options ? 0.5 : 0.1,
    (subject) => subject.flyTo([40, 5, 10], [30, 0, 0], options),
    (subject) => subject.flyTo([-20, 12, -5], [-10, 0, -20], options)
  );

/** Frames at 60 Hz until the promise of a dolly from 5 to 2 resolves. */
export async function dollyFrames(library: Library) {
  const subject = library([0, 3, 4], [0, 0, 0]);
  let isDone = false;
  void subject.dollyTo(2).then(() => (isDone = true));
  let frames = 0;
  for (; !isDone && frames < 1000; frames++) {
    subject.step(1 / 60);
    await new Promise((resolve) => setTimeout(resolve));
  }
  subject.dispose();
  return frames;
}

/** The frames at 60 Hz that move the camera after a 100 px drag, and the last one's step in pixels. */
export function dragTail(library: Library) {
  const subject = library([0, 0, 20], [0, 0, 0]);
  subject.drag(100);
  const places = [subject.camera.position.clone(), ...play(subject, 5, 60)];
  subject.dispose();
  const steps = places.slice(1).map((place, i) => place.distanceTo(places[i]));
  const frames = steps.findLastIndex((step) => step > 0) + 1;
  return { frames, lastPixels: (steps[frames - 1] / 20 / OPENING) * HEIGHT };
}

/** The most view heights that the ground slides in a frame at 60 Hz, on a 2 km flight. */
export function groundSlide(library: Library, options: kit.FlightOptions) {
  const subject = library([0, 6, 8], [0, 0, 0]);
  void subject.flyTo([2000, 6, 8], [2000, 0, 0], options);
  let most = 0;
  for (let frame = 0; frame < 180; frame++) {
    const before = subject.focus();
    subject.step(1 / 60);
    const focus = subject.focus();
    const height = OPENING * subject.camera.position.distanceTo(focus);
    most = Math.max(most, focus.distanceTo(before) / height);
  }
  subject.dispose();
  return most;
}

/** How many of 100 flights between two places at eye height, with one subject, go under the ground. */
export function flightsUnderGround(library: Library) {
  let seed = 1;
  const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  const place = () => new Vector3().setFromCylindricalCoords(2 + 38 * random(), 7 * random(), 1.7);
  let count = 0;
  for (let flight = 0; flight < 100; flight++) {
    const target: Point = [0, 12 * random(), 0];
    const subject = library(place().toArray(), target);
    void subject.flyTo(place().toArray(), target);
    if (play(subject, 0.75, 60).some(({ y }) => y < 0)) count++;
    subject.dispose();
  }
  return count;
}
