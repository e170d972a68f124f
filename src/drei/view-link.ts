import { Vector3 } from 'three';
import {
  CameraOrbit,
  CameraView,
  OrbitRigState,
  setHome,
  setOptions,
  Time,
  updateCamera,
  type CameraHandle,
  type ViewCamera,
} from '../index';
import { watchers, type ControlsSettings } from './settings';
import { orbitOptionsOf, type Modifiers } from './translate';
import { warnOfProps } from './warnings';

const CHANGE = { type: 'change' } as const;

/** Each value of an orbit that eases, and its goal. */
const EASED = [
  ['theta', 'targetTheta'],
  ['phi', 'targetPhi'],
  ['radius', 'targetRadius'],
  ['shiftX', 'targetShiftX'],
  ['shiftY', 'targetShiftY'],
  ['shiftZ', 'targetShiftZ'],
  ['panOffsetX', 'targetPanOffsetX'],
  ['panOffsetY', 'targetPanOffsetY'],
  ['panOffsetZ', 'targetPanOffsetZ'],
] as const;

/** Keeps one view in step with one controls object. */
export class ViewLink {
  /** True: `enabled = false` lets go of the camera. */
  pausesWhenOff = true;
  /** False between `dispose()` and `connect()`. */
  isConnected = true;
  held: Modifiers = {};
  /** Asks the component to take input from another element. */
  onConnect: ((element: HTMLElement) => void) | null = null;
  private attached: CameraHandle | null = null;
  private camera: ViewCamera | null = null;
  /** What the view last knew of these. Any difference is the app's own write. */
  private readonly known = { target: new Vector3(), position: new Vector3(), up: new Vector3() };
  private isMuted = false;

  constructor(private readonly controls: ControlsSettings) {
    watchers.set(controls, () => this.sync());
  }

  /** Null before the view is mounted, and once it has gone. */
  get handle(): CameraHandle | null {
    const { attached } = this;
    return attached?.world.isInitialized && attached.world.has(attached.entity) ? attached : null;
  }

  /** `up` is the camera's own, from before the view gave it that of its last camera. */
  attach(handle: CameraHandle, camera: ViewCamera, up: Vector3, element: HTMLElement): void {
    const { controls, known } = this;
    const isNew = handle !== this.attached || camera !== controls.object;
    if (camera !== controls.object) {
      camera.up.copy(up);
      controls.position0.copy(camera.position);
      controls.zoom0 = camera.zoom;
    }
    if (isNew) {
      known.up.copy(handle.entity.get(CameraView)!.up);
      // A view that StrictMode or an Activity brings back has its orbit, which a shot or a wall may hide.
      if (camera !== this.camera || !handle.target.equals(known.target)) known.position.x = NaN;
    }
    this.attached = handle;
    this.camera = controls.object = camera;
    controls.domElement = element;
    this.sync();
    if (isNew) this.saveHome();
  }

  /** Takes up the app's writes, and makes that view the one that the Home key goes to. */
  saveHome(): void {
    this.run();
    if (this.handle) setHome(this.handle);
  }

  /** Passes the settings on. */
  sync(): void {
    const { handle, controls } = this;
    if (!handle) return;
    const { entity } = handle;
    const height = controls.domElement?.clientHeight || 1;
    const wasPaused = entity.get(CameraView)!.paused;
    const paused = this.pausesWhenOff && !controls.enabled;
    setOptions(entity, OrbitRigState, orbitOptionsOf(controls, height, this.held));
    setOptions(entity, CameraView, { enabled: controls.enabled && this.isConnected, paused });
    if (wasPaused && !paused) this.adopt(handle, true);
  }

  readonly beforeFrame = (): void => {
    const { handle, controls, camera } = this;
    if (!handle || !camera) return;
    if (process.env.NODE_ENV !== 'production' && controls.object !== camera) {
      warnOfProps('The ref of <OrbitControls>', controls, { object: controls.object });
    }
    controls.object = camera;
    if (!handle.entity.get(CameraView)!.paused) this.adopt(handle, true);
  };

  readonly onChange = (): void => {
    const { handle, controls, known } = this;
    if (!handle || this.isMuted) return;
    const isWritten = !controls.target.equals(known.target);
    known.target.copy(handle.target);
    known.position.copy(controls.object.position);
    if (!isWritten) controls.target.copy(known.target);
    controls.dispatchEvent(CHANGE);
  };

  /** Takes up the app's writes, runs `command`, and has the camera show it all at once, even when paused. */
  run(command?: (handle: CameraHandle) => unknown, keepsEasing: boolean = true): void {
    const { handle, controls } = this;
    if (!handle) return;
    const { paused } = handle.entity.get(CameraView)!;
    if (paused) setOptions(handle.entity, CameraView, { paused: false });
    const isCut = paused || !keepsEasing;
    if (isCut) this.easeOn(handle, {});
    this.adopt(handle, !isCut);
    command?.(handle);
    if (isCut) handle.snap();
    if (isCut || command) redraw(handle);
    if (paused && !controls.enabled) setOptions(handle.entity, CameraView, { paused });
  }

  /** The rest of a drag's easing goes on from the new place, so an app may write in every frame. */
  private adopt(handle: CameraHandle, keepsEasing: boolean): void {
    const { known } = this;
    const { target, object } = this.controls;
    const isTurned = !object.up.equals(known.up);
    if (!isTurned && target.equals(known.target) && object.position.equals(known.position)) return;
    if (isTurned) this.adoptUp(handle);
    const orbit = handle.entity.get(CameraOrbit)!;
    const gaps = EASED.map(([value, goal]) => [value, orbit[goal] - orbit[value]]);
    handle.target.copy(known.target.copy(target));
    known.position.copy(object.position);
    handle.update();
    if (keepsEasing) this.easeOn(handle, Object.fromEntries(gaps));
  }

  /** Sets each goal this far from its value. */
  private easeOn({ entity }: CameraHandle, gaps: Record<string, number>): void {
    const orbit = entity.get(CameraOrbit)!;
    const goals = EASED.map(([value, goal]) => [goal, orbit[value] + (gaps[value] ?? 0)]);
    entity.set(CameraOrbit, Object.fromEntries(goals));
  }

  /** A new up axis swings an orbit round with it, where drei's camera stays in its place. */
  private adoptUp(handle: CameraHandle): void {
    const { position, up } = this.controls.object;
    const place = position.clone();
    setOptions(handle.entity, CameraView, { up: this.known.up.copy(up).clone() });
    this.isMuted = true;
    handle.snap();
    redraw(handle);
    this.isMuted = false;
    position.copy(place);
    up.copy(this.known.up);
  }
}

/** Runs a frame of no length. */
function redraw({ world, entity }: CameraHandle): void {
  const time = world.get(Time)!;
  const { delta } = time;
  time.delta = 0;
  updateCamera(world, [entity]);
  time.delta = delta;
}
