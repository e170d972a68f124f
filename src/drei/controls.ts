import { MOUSE, TOUCH } from 'three';
import {
  CameraOrbit,
  getCameraLens,
  getCameraPose,
  panBy,
  screenToWorld,
  zoomBy,
  type CameraHandle,
} from '../index';
import { ControlsSettings } from './settings';
import { NOTCH } from './translate';
import { ViewLink } from './view-link';

// Beside the class and not in it, so that a ref typed for drei's controls fits these too.
const links = /* @__PURE__ */ new WeakMap<ControlsSettings, ViewLink>();
const keyStops = /* @__PURE__ */ new WeakMap<ControlsSettings, () => void>();

export function linkOf(controls: ControlsSettings): ViewLink {
  if (!links.has(controls)) links.set(controls, new ViewLink(controls));
  return links.get(controls)!;
}

const orbitOf = (handle: CameraHandle | null): typeof CameraOrbit.schema | undefined =>
  handle?.entity.get(CameraOrbit);

/** What the `ref` of `<OrbitControls>` and `<MapControls>` receives. */
export class OrbitControlsImpl extends ControlsSettings {
  /** Radians down from the camera's `up`. */
  getPolarAngle = (): number => orbitOf(linkOf(this).handle)?.phi ?? 0;

  /** Radians round it, from −π to π. */
  getAzimuthalAngle = (): number => {
    const theta = orbitOf(linkOf(this).handle)?.theta ?? 0;
    return Math.atan2(Math.sin(theta), Math.cos(theta));
  };

  /** Tilts to this angle, in radians. */
  setPolarAngle = (phi: number): void =>
    linkOf(this).run((handle) =>
      handle.rotateTo(orbitOf(handle)!.targetTheta, phi, { immediate: !this.enableDamping })
    );

  /** Turns to this angle, in radians, by the shorter way. */
  setAzimuthalAngle = (theta: number): void =>
    linkOf(this).run((handle) =>
      handle.rotateTo(theta, orbitOf(handle)!.targetPhi, { immediate: !this.enableDamping })
    );

  /** World units from the camera to `target`. */
  getDistance = (): number => this.object.position.distanceTo(this.target);

  /** What one notch of the wheel multiplies the distance by. */
  getZoomScale = (): number => NOTCH ** this.zoomSpeed;

  /** The zoom that is yet to be applied, which between calls is 1. */
  getScale = (): number => 1;

  /** Multiplies the distance, or divides an orthographic camera's zoom, at once. */
  setScale = (scale: number): void => this.dollyOut(1 / scale);

  /** The same, by one notch unless told. */
  dollyIn = (scale: number = this.getZoomScale()): void => this.dollyOut(1 / scale);

  /** Divides the distance, by one notch unless told. */
  dollyOut = (scale: number = this.getZoomScale()): void =>
    linkOf(this).run((handle) => zoomBy(handle, scale, { immediate: true }));

  /** Takes up writes to `target` and to the camera now, and not in the next frame. */
  update = (): void => linkOf(this).run();

  /** Makes the present view the one that `reset()` and the Home key put back. */
  saveState = (): void => {
    this.target0.copy(this.target);
    this.position0.copy(this.object.position);
    this.zoom0 = this.object.zoom;
    linkOf(this).saveHome();
  };

  /** Jumps to `target0`, `position0` and `zoom0`. */
  reset = (): void => {
    this.target.copy(this.target0);
    this.object.position.copy(this.position0);
    this.object.zoom = this.zoom0;
    this.object.updateProjectionMatrix();
    linkOf(this).run(undefined, false);
  };

  /** Has `keys` pan when they are pressed in `element`. */
  listenToKeyEvents = (element: HTMLElement): void => {
    this.stopListenToKeyEvents();
    const onKey = (event: KeyboardEvent): void => panByKey(this, event);
    element.addEventListener('keydown', onKey);
    keyStops.set(this, () => element.removeEventListener('keydown', onKey));
  };

  /** Undoes `listenToKeyEvents`. */
  stopListenToKeyEvents = (): void => keyStops.get(this)?.();

  /** Takes input from `element`. */
  connect = (element: HTMLElement): void => {
    const link = linkOf(this);
    link.isConnected = true;
    link.onConnect?.(element);
    link.sync();
  };

  /** Takes no more input, until `connect`. */
  dispose = (): void => {
    const link = linkOf(this);
    link.isConnected = false;
    link.sync();
    this.stopListenToKeyEvents();
  };
}

export class MapControlsImpl extends OrbitControlsImpl {
  constructor(...camera: ConstructorParameters<typeof ControlsSettings>) {
    super(...camera);
    this.screenSpacePanning = false;
    this.mouseButtons = { LEFT: MOUSE.PAN, MIDDLE: MOUSE.DOLLY, RIGHT: MOUSE.ROTATE };
    this.touches = { ONE: TOUCH.PAN, TWO: TOUCH.DOLLY_ROTATE };
  }
}

function panByKey(controls: OrbitControlsImpl, event: KeyboardEvent): void {
  const { keys, keyPanSpeed } = controls;
  const right = +(event.code === keys.RIGHT) - +(event.code === keys.LEFT);
  const up = +(event.code === keys.UP) - +(event.code === keys.BOTTOM);
  if (!controls.enabled || !controls.enablePan || (right === 0 && up === 0)) return;
  event.preventDefault();
  linkOf(controls).run((handle) => {
    const seen = [controls.getDistance(), getCameraLens(handle.entity)] as const;
    const pose = getCameraPose(handle.entity);
    const pixel = screenToWorld(0, 0, ...seen, pose).distanceTo(screenToWorld(0, 1, ...seen, pose));
    const step = keyPanSpeed * pixel;
    return panBy(handle, right * step, up * step, { immediate: !controls.enableDamping });
  });
}
