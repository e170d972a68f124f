import {
  EventDispatcher,
  MOUSE,
  PerspectiveCamera,
  TOUCH,
  Vector3,
  type OrthographicCamera,
} from 'three';

/** What is told when a setting of some controls is written. */
export const watchers = /* @__PURE__ */ new WeakMap<object, () => void>();

/** The fields of drei's controls, in its units. Each is also a prop, and acts as soon as it is written. */
export class ControlsSettings extends EventDispatcher<Record<'start' | 'change' | 'end', object>> {
  /** False: no input, and the camera is the app's to move. @default true */
  enabled = true;
  /** The least distance from the target, in world units. @default 0 */
  minDistance = 0;
  /** The greatest distance from the target, in world units. @default Infinity */
  maxDistance = Infinity;
  /** The lowest zoom of an orthographic camera. @default 0 */
  minZoom = 0;
  /** The highest zoom of an orthographic camera. @default Infinity */
  maxZoom = Infinity;
  /** The highest it goes, in radians down from the camera's `up`. @default 0 */
  minPolarAngle = 0;
  /** The lowest it goes, in radians down from the camera's `up`. @default π */
  maxPolarAngle = Math.PI;
  /** The least angle round the target, in radians. It needs `maxAzimuthAngle`. @default -Infinity */
  minAzimuthAngle = -Infinity;
  /** The greatest angle round the target, in radians. It needs `minAzimuthAngle`. @default Infinity */
  maxAzimuthAngle = Infinity;
  /** False: the camera follows the hand at once. @default true */
  enableDamping = true;
  /** The fraction of the remaining way that it covers in 1/60 s. @default 0.05 */
  dampingFactor = 0.05;
  /** False: the wheel scrolls the page. @default true */
  enableZoom = true;
  /** 100 px of wheel zoom by 0.95 to this power. @default 1 */
  zoomSpeed = 1;
  /** False: nothing turns it by hand. @default true */
  enableRotate = true;
  /** Full turns for a drag of the element's height. @default 1 */
  rotateSpeed = 1;
  /** False: nothing pans by hand. @default true */
  enablePan = true;
  /** Multiplies a drag's pan. @default 1 */
  panSpeed = 1;
  /** False pans along the ground. Default true, or false for `MapControls`. */
  screenSpacePanning = true;
  /** CSS pixels of pan for each press of a key. @default 7 */
  keyPanSpeed = 7;
  /** Zoom toward the cursor. @default false */
  zoomToCursor = false;
  /** Turn by itself whenever it is not held. @default false */
  autoRotate = false;
  /** The speed of `autoRotate`, in turns a minute. @default 2 */
  autoRotateSpeed = 2;
  /** A drag turns it the other way. @default false */
  reverseOrbit = false;
  /** A sideways drag turns it the other way. @default false */
  reverseHorizontalOrbit = false;
  /** A drag up or down tilts it the other way. @default false */
  reverseVerticalOrbit = false;
  /** The `KeyboardEvent.code`s that pan, with `keyEvents`. Default: the arrows. */
  keys = { LEFT: 'ArrowLeft', UP: 'ArrowUp', RIGHT: 'ArrowRight', BOTTOM: 'ArrowDown' };
  /** What each button does. Default: rotate, dolly, pan; for `MapControls` pan, dolly, rotate. */
  mouseButtons: { LEFT?: MOUSE; MIDDLE?: MOUSE; RIGHT?: MOUSE } = {
    LEFT: MOUSE.ROTATE,
    MIDDLE: MOUSE.DOLLY,
    RIGHT: MOUSE.PAN,
  };
  /** What one and two fingers do. Default: rotate, dolly and pan; for `MapControls` pan, dolly and rotate. */
  touches: { ONE?: TOUCH; TWO?: TOUCH } = { ONE: TOUCH.ROTATE, TWO: TOUCH.DOLLY_PAN };

  /** The camera. Pass another as the `camera` prop. */
  object: PerspectiveCamera | OrthographicCamera;
  /** The element that it takes input from. Pass another as a prop, or to `connect`. */
  domElement: HTMLElement | undefined = undefined;
  /** The point that it turns about, in world units. A write is taken up in the next frame. @default [0, 0, 0] */
  target = new Vector3();
  /** The `target` that `reset()` puts back. @default [0, 0, 0] */
  target0 = new Vector3();
  /** The position that `reset()` puts back. Default: the camera's first. */
  position0 = new Vector3();
  /** The zoom that `reset()` puts back. Default: the camera's first. */
  zoom0: number;

  // R3F finds the default of a prop that is taken away by calling this with no arguments.
  constructor(object: PerspectiveCamera | OrthographicCamera = new PerspectiveCamera()) {
    super();
    this.object = object;
    this.position0.copy(object.position);
    this.zoom0 = object.zoom;
    for (const [name, value] of Object.entries(this)) {
      if (typeof value === 'number' || typeof value === 'boolean') watch(this, name, value);
    }
  }
}

function watch(settings: object, name: string, first: number | boolean): void {
  let value = first;
  Object.defineProperty(settings, name, {
    enumerable: true,
    get: () => value,
    set(given: unknown): void {
      const next = typeof first === 'number' ? Number(given) : !!given;
      if (Number.isNaN(next)) {
        throw new Error(`<OrbitControls> ${name} is ${String(given)}. Pass a number.`);
      }
      if (next === value) return;
      value = next;
      watchers.get(settings)?.();
    },
  });
}
