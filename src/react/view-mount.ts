import type { RootState, RootStore } from '@react-three/fiber';
import type { Trait, World } from 'koota';
import type { OwnLens } from '../contract/context';
import { CameraRef, IsCamera, type CameraRefState } from '../contract/entity-traits';
import type { Fields } from '../contract/options';
import { isSameValue } from '../contract/plain-value';
import { CameraView } from '../contract/view-options';
import { getRuntime } from '../core/bind/get-runtime';
import { handleOf } from '../core/handle/camera-handle';
import { switchProjection } from '../core/handle/switch-projection';
import type { BoundShot } from '../core/state/runtime';
import { wake } from '../core/state/view-queries';
import { setupPointerInput } from '../dom/setup-pointer-input';
import { CameraOrbit, OrbitRigState } from '../parts/orbit/orbit-rig';
import { PartProps } from './part-props';
import { PropSync } from './prop-sync';
import { getSharedWorld, notifyRegistry, register, type MountedView } from './registry';
import type { ShotSlot } from './shot-context';
import { runViewLoop, type ViewLoop } from './view-loop';
import { CameraChoice, headsetRenderer, lend, type ViewCameraProps } from './viewport-camera';
import { arrangeViews, drawers } from './viewport-screen';

/** All that a `<CameraRenderer>` asks for in one render. */
export interface ViewRequest {
  /** A new key asks for a new entity. */
  key: object;
  store: RootStore;
  /** Undefined for the shared world. */
  world: World | undefined;
  cameraProps: ViewCameraProps;
  elements: Required<Omit<CameraRefState, 'camera' | 'renderer'>>;
  viewOptions: Fields;
  orbitOptions: Fields;
  makeDefault: boolean;
  autoUpdate: boolean;
  updatePriority: number | undefined;
  /** Called if the app has destroyed the view's entity, or reset its world. */
  onLost(): void;
}

/** Views that React has hidden, and that still drive their cameras. */
const hidden = new Set<ViewMount>();

/** True if both ask for the same camera and the same part of the canvas. */
function areRivals(a: ViewRequest, b: ViewRequest): boolean {
  return (
    a.store === b.store &&
    (a.cameraProps.camera ?? null) === (b.cameraProps.camera ?? null) &&
    isSameValue(a.viewOptions.viewport, b.viewOptions.viewport)
  );
}

/** One `<CameraRenderer>`'s entity, listeners and frame callbacks. */
export class ViewMount implements ShotSlot {
  readonly viewProps = new PropSync(CameraView as Trait);
  readonly orbitProps = new PartProps(OrbitRigState as Trait);
  private mounted: MountedView | null = null;
  private readonly camera = new CameraChoice();
  private request: ViewRequest | null = null;
  private loop: ViewLoop | null = null;
  private stopInput: (() => void) | null = null;
  private unregister: (() => void) | null = null;
  /** The zoom that the view knew as its camera's own, while it stands back for a rival. */
  private ownZoom: Pick<OwnLens, 'zoom' | 'zoomEdits'> | null = null;
  private restoreControls: (() => void) | null = null;

  get bound(): BoundShot | null {
    return this.mounted?.bound ?? null;
  }

  sync(request: ViewRequest): void {
    const { store, updatePriority } = request;
    if (request.key !== this.request?.key) {
      this.release();
      this.viewProps.forget();
      this.orbitProps.forget();
    }
    const former = this.request?.cameraProps;
    this.request = request;
    hidden.delete(this);
    for (const other of hidden) if (areRivals(request, other.request!)) other.standBack();
    const ref: CameraRefState = {
      ...request.elements,
      camera: this.camera.sync(store, request.cameraProps, !!request.viewOptions.viewport),
    };
    ref.renderer = headsetRenderer(store, ref.camera);
    const mounted = this.mounted ?? this.spawn(request, ref);
    const { view, bound } = mounted;
    if (!view.shot.isAlive) return;
    const { entity, orthoSize } = view;
    this.viewProps.update(entity, request.viewOptions);
    this.orbitProps.update(entity, request.orbitOptions);
    const keys = Object.keys(ref) as (keyof CameraRefState)[];
    if (keys.some((key) => ref[key] !== view.ref[key])) {
      entity.set(CameraRef, ref);
    }
    getRuntime(view.world);
    // What the rival left on the camera is no edit of the app's.
    Object.assign(view.link.ownLens, this.ownZoom);
    this.ownZoom = null;
    this.unregister ??= register(mounted);
    const { camera, orthographic, projectionDuration = 0, render } = request.cameraProps;
    drawers.set(view, render);
    arrangeViews(store);
    if (!camera && orthographic !== former?.orthographic && !orthoSize !== !view.orthoSize) {
      switchProjection(view, orthoSize, projectionDuration);
    }

    if (!request.autoUpdate || this.loop?.priority !== updatePriority) this.stopLoop();
    if (request.autoUpdate) this.loop ??= runViewLoop(mounted, updatePriority);
    if (request.makeDefault) this.restoreControls ??= lend(store, 'controls', handleOf(bound));
    else this.resign();
  }

  standIn(state: RootState, delta: number): void {
    this.loop?.standIn(state, delta);
  }

  hide(): void {
    if (this.mounted) hidden.add(this);
  }

  release(): void {
    const { bound } = this;
    if (!bound) return;
    const { runtime, view, shot } = bound;
    this.mounted = this.ownZoom = null;
    this.stopLoop();
    this.resign();
    view.onStatus = bound.onDispose = null;
    // Listeners go first, so that a drag under way still gets its `onEnd`.
    this.stopInput!();
    this.leaveCanvas();
    if (shot.isAlive) shot.entity.destroy();
    if (runtime.isAlive) getRuntime(runtime.world);
    this.camera.release();
  }

  private spawn(request: ViewRequest, ref: CameraRefState): MountedView {
    const { store, world = getSharedWorld() } = request;
    const { shots } = getRuntime(world);
    const entity = world.spawn(
      IsCamera,
      CameraOrbit,
      CameraRef(ref),
      this.viewProps.initial(request.viewOptions),
      this.orbitProps.initial(request.orbitOptions)
    );
    getRuntime(world);
    const bound = shots.get(entity)!;
    const { view } = bound;
    this.orbitProps.resume(bound, entity);
    const mounted = (this.mounted = { bound, view, store });
    view.onWake = () => store.getState().invalidate();
    view.onStatus = notifyRegistry;
    bound.onDispose = () =>
      queueMicrotask(() => {
        // The shared world is made again when it is next asked for.
        if (world.isInitialized || !request.world) request.onLost();
      });
    wake(view);
    this.stopInput = setupPointerInput(world);
    return mounted;
  }

  /** Leaves the camera and the input to a rival. The entity and its handle stay for the next `sync`. */
  private standBack(): void {
    const { view } = this.mounted!;
    this.stopLoop();
    this.resign();
    this.leaveCanvas();
    if (view.shot.isAlive) {
      const { zoom, zoomEdits } = view.link.ownLens;
      this.ownZoom = { zoom, zoomEdits };
      view.entity.set(CameraRef, { camera: null, canvas: null, eventSource: null });
      getRuntime(view.world);
    }
    this.camera.release();
  }

  private leaveCanvas(): void {
    hidden.delete(this);
    this.unregister?.();
    this.unregister = null;
    arrangeViews(this.request!.store);
  }

  private stopLoop(): void {
    this.loop?.stop();
    this.loop = null;
  }

  private resign(): void {
    this.restoreControls?.();
    this.restoreControls = null;
  }
}
