import type { RootStore } from '@react-three/fiber';
import type { Trait, World } from 'koota';
import { CameraRef, IsCamera, type CameraRefState } from '../contract/entity-traits';
import type { Fields } from '../contract/options';
import { handleOf } from '../core/handle/camera-handle';
import { OrbitRigState } from '../core/orbit/orbit-rig';
import { addCameraOrbit } from '../core/orbit/orbit-store';
import type { Shot } from '../core/pipeline/shot';
import { getRuntime } from '../core/runtime/runtime';
import { CameraView, type View } from '../core/view/view';
import { setupPointerInput } from '../dom/setup-pointer-input';
import { PropSync } from './prop-sync';
import { canvasStoreOf, getSharedWorld, notifyRegistry, register, registry } from './registry';
import type { ShotSlot } from './shot-context';
import { ViewLoop } from './view-loop';
import { CameraChoice, lend, type ViewCameraProps } from './viewport-camera';
import { arrangeViews } from './viewport-screen';

/** All that a `<CameraRenderer>` asks for in one render. */
export interface ViewRequest {
  /** A new key asks for a new entity. */
  key: string;
  store: RootStore;
  /** Undefined for the shared world. */
  world: World | undefined;
  cameraProps: ViewCameraProps;
  elements: Required<Omit<CameraRefState, 'camera'>>;
  viewOptions: Fields;
  orbitOptions: Fields;
  makeDefault: boolean;
  autoUpdate: boolean;
  updatePriority: number | undefined;
  /** Called if `world.reset()` has taken the view away. */
  onReset(): void;
}

/** One `<CameraRenderer>`'s entity, listeners and frame callbacks. */
export class ViewMount implements ShotSlot {
  readonly viewProps = new PropSync(CameraView as Trait);
  readonly orbitProps = new PropSync(OrbitRigState as Trait);
  shot: Shot | null = null;
  private readonly camera = new CameraChoice();
  private key = '';
  private loop: ViewLoop | null = null;
  private stops: (() => void)[] = [];
  private restoreControls: (() => void) | null = null;

  sync(request: ViewRequest): void {
    const { store, updatePriority } = request;
    if (request.key !== this.key) this.release();
    this.key = request.key;
    const ref = {
      ...request.elements,
      camera: this.camera.sync(store, request.cameraProps, !!request.viewOptions.viewport),
    };
    const view = this.shot?.view ?? this.spawn(request, ref);
    if (!view.shot.isAlive) return;
    const { entity } = view;
    this.viewProps.update(entity, request.viewOptions);
    this.orbitProps.update(entity, request.orbitOptions);
    const { camera, canvas, eventSource } = view.ref;
    if (camera !== ref.camera || canvas !== ref.canvas || eventSource !== ref.eventSource) {
      entity.set(CameraRef, ref);
    }
    getRuntime(view.runtime.world);
    arrangeViews(store);

    if (!request.autoUpdate || this.loop?.priority !== updatePriority) this.stopLoop();
    if (request.autoUpdate)
      this.loop ??= new ViewLoop(view, store, updatePriority, this.sharing(view, store));
    if (request.makeDefault) this.restoreControls ??= lend(store, 'controls', handleOf(view.shot));
    else this.resign();
  }

  release(): void {
    const { shot } = this;
    if (!shot) return;
    this.shot = null;
    this.stopLoop();
    this.resign();
    shot.view.onStatus = shot.view.onDispose = null;
    // Listeners go first, so that a drag under way still gets its `onEnd`.
    for (const stop of this.stops) stop();
    if (shot.isAlive) shot.entity.destroy();
    if (shot.view.runtime.isAlive) getRuntime(shot.world);
    this.camera.release();
  }

  private spawn(request: ViewRequest, ref: CameraRefState): View {
    const { store, world = getSharedWorld() } = request;
    const runtime = getRuntime(world);
    const entity = world.spawn(IsCamera);
    addCameraOrbit(runtime, entity);
    entity.add(
      CameraRef(ref),
      this.viewProps.initial(request.viewOptions),
      this.orbitProps.initial(request.orbitOptions)
    );
    const { view } = (this.shot = getRuntime(world).shots.get(entity)!);
    view.onWake = () => store.getState().invalidate();
    view.onStatus = notifyRegistry;
    view.onDispose = () =>
      queueMicrotask(() => {
        if (!view.runtime.isAlive && world.isInitialized) request.onReset();
      });
    view.wake();
    this.stops = [setupPointerInput(world), register({ view, store }), () => arrangeViews(store)];
    return view;
  }

  private stopLoop(): void {
    this.loop?.stop();
    this.loop = null;
  }

  /** Makes a check, cheap enough for a frame, of whether another canvas uses the view's world. */
  private sharing(view: View, store: RootStore): () => boolean {
    let seen: unknown;
    let isShared = false;
    const review = (): boolean =>
      registry
        .getState()
        .views.some(
          (other) =>
            other.view.runtime === view.runtime &&
            canvasStoreOf(other.store) !== canvasStoreOf(store)
        );
    return () => {
      const { views } = registry.getState();
      if (views !== seen) isShared = review();
      seen = views;
      return isShared;
    };
  }

  private resign(): void {
    this.restoreControls?.();
    this.restoreControls = null;
  }
}
