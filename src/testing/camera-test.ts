import { createWorld, type Entity, type World } from 'koota';
import { PerspectiveCamera } from 'three';
import * as kit from '../core/index';

/** The options of `createCameraTest`. */
export interface CameraTestOptions {
  /** The view's width in CSS pixels. Default 800. */
  width?: number;
  /** The view's height in CSS pixels. Default 600. */
  height?: number;
}

/** A view with the default orbit, in a world of its own, and a hand to work it. Frames are 1/60 s. */
export interface CameraTest {
  /** Spawn targets and shots here. */
  readonly world: World;
  /** The view's entity. Change it with `setOptions`, or add modifiers to it. */
  readonly view: Entity;
  /** The camera that the view writes: 60°, from 0.1 to 1000 world units. */
  readonly camera: PerspectiveCamera;
  /** The view's handle. */
  readonly handle: kit.CameraHandle;
  /** Runs this many seconds (default: one frame). `onFrame` runs before each frame, with its seconds. */
  step(seconds?: number, onFrame?: (dt: number) => void): void;
  /** Drags the left button by CSS pixels, right and down, in one frame, and lets go. */
  drag(dx: number, dy: number): void;
  /** Turns the wheel by CSS pixels, in one frame. Positive zooms out. */
  wheel(pixels: number): void;
  /** Holds the key of this `KeyboardEvent.code` for that many seconds. */
  hold(code: string, seconds: number): void;
  /** Destroys the world. Koota allows only 16 at once. */
  dispose(): void;
}

export const FRAME = 1 / 60;

function checkNumber(owner: string, name: string, value: number, least: number = -Infinity): void {
  if (Number.isFinite(value) && value >= least) return;
  const fix = least > -Infinity ? `Pass ${least} or more.` : 'Pass a finite number.';
  throw new Error(`${owner} ${name} is ${value}. ${fix}`);
}

/** Makes a camera to test, with no DOM, WebGL or React. */
export function createCameraTest({
  width = 800,
  height = 600,
}: CameraTestOptions = {}): CameraTest {
  checkNumber('createCameraTest()', 'width', width, 1);
  checkNumber('createCameraTest()', 'height', height, 1);
  const world = createWorld();
  const camera = new PerspectiveCamera(60, width / height, 0.1, 1000);
  const canvas = { clientWidth: width, clientHeight: height } as HTMLElement;
  const view = world.spawn(
    kit.IsCamera,
    kit.CameraOrbit,
    kit.CameraRef({ camera, canvas }),
    kit.OrbitRigState({ snapBack: true })
  );
  const handle = kit.getCameraHandle(view);
  const pointer = world.get(kit.PointerInput)!;

  const step: CameraTest['step'] = (seconds = FRAME, onFrame) => {
    checkNumber('step()', 'seconds', seconds, 0);
    if (!world.isInitialized) throw new Error('This camera test has been disposed. Make another.');
    // A time that is no whole number of frames ends with a short one.
    for (
      let left = seconds, isFirst = true;
      isFirst || left > 1e-9;
      left -= FRAME, isFirst = false
    ) {
      const dt = left > FRAME - 1e-9 ? FRAME : left;
      onFrame?.(dt);
      kit.updateTime(world, dt);
      kit.pollCameraInput(world);
      kit.updateCamera(world);
    }
  };
  return {
    world,
    view,
    camera,
    handle,
    step,
    drag(dx, dy): void {
      checkNumber('drag()', 'dx', dx);
      checkNumber('drag()', 'dy', dy);
      Object.assign(pointer, { isDragging: true, deltaX: dx, deltaY: dy });
      step();
      pointer.isDragging = false;
    },
    wheel(pixels): void {
      checkNumber('wheel()', 'pixels', pixels);
      pointer.scrollDelta = pixels;
      step();
    },
    hold(code, seconds): void {
      // Throws on a misspelt code, with the nearest that exists.
      kit.inputId.keyboard(code);
      const keys = world.get(kit.Keyboard)!.add(code);
      try {
        step(seconds);
      } finally {
        keys.delete(code);
      }
    },
    dispose(): void {
      if (world.isInitialized) world.destroy();
    },
  };
}
