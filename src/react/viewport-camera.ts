import type { RootState, RootStore } from '@react-three/fiber';
import { MathUtils, OrthographicCamera, PerspectiveCamera } from 'three';
import { isOrthographic, type ViewCamera } from '../contract/entity-traits';
import { unchosenPlanes } from '../core/frame/clear-ground';
import { canvasStoreOf, viewsNear } from './registry';

/** The props that decide which camera a view drives. */
export interface ViewCameraProps {
  /** The camera to drive, perspective or orthographic. Default: the canvas's, or with a `viewport` its own. */
  camera?: ViewCamera | null;
  /** The kind of camera to make, unless `camera` is given. Orthographic shows `zoom` pixels a unit. Default: as the canvas's. */
  orthographic?: boolean;
  /** Seconds in which a change of `orthographic` morphs from one projection to the other. @default 0 */
  projectionDuration?: number;
  /** Draws a view that has a `viewport`, as through an effect composer. Default: `gl.render(scene, camera)`. */
  render?: (gl: RootState['gl'], scene: RootState['scene'], camera: ViewCamera) => void;
  /** The three.js layers, 0 to 31, that it draws and picks, unless `camera` is given. Default: as the canvas's camera. */
  layers?: number | readonly number[];
}

/** True in a portal that has a scene of its own, such as drei's `View` or `Hud`. */
export function isApart({ scene, previousRoot }: RootState): boolean {
  return !!previousRoot && scene.isScene && scene !== canvasStoreOf(previousRoot).getState().scene;
}

/** The renderer, if a headset would look through `camera`. Other cameras go on working in XR. */
export function headsetRenderer(store: RootStore, camera: unknown): RootState['gl'] | null {
  const canvas = canvasStoreOf(store).getState();
  return camera === canvas.camera ? canvas.gl : null;
}

const loans = new Set<{ previous: unknown }>();

/** Sets R3F's default camera or controls, and returns the function that puts the last one back. */
export function lend(store: RootStore, key: 'camera' | 'controls', value: object): () => void {
  const loan = { previous: store.getState()[key] };
  loans.add(loan);
  store.setState({ [key]: value });
  return () => {
    loans.delete(loan);
    // Views may go in any order.
    for (const later of loans) if (later.previous === value) later.previous = loan.previous;
    if (store.getState()[key] === value) store.setState({ [key]: loan.previous });
  };
}

/** Shapes a lens for a size in CSS pixels, as R3F shapes its own camera's. */
export function fitLens(
  camera: ViewCamera & { manual?: boolean },
  width: number,
  height: number
): void {
  if (camera.manual || !(width * height > 0)) return;
  if (isOrthographic(camera)) {
    camera.left = -(camera.right = width / 2);
    camera.bottom = -(camera.top = height / 2);
  } else camera.aspect = width / height;
  camera.updateProjectionMatrix();
}

/** A camera like the store's, without the lens that a shot may have put on that one for now. */
function makeCamera(store: RootStore, isOrtho: boolean): ViewCamera {
  const { camera: base, size } = store.getState();
  const lens = viewsNear(store, false).find(({ view }) => view.camera === base)?.view.link.ownLens;
  const { near, far } = lens ?? base;
  const fov = lens ? lens.fovY * MathUtils.RAD2DEG : (base as PerspectiveCamera).fov;
  const camera = isOrtho ? new OrthographicCamera() : new PerspectiveCamera(fov);
  // Only an orthographic camera can see from behind its own position.
  Object.assign(camera, { near: isOrtho || near > 0 ? near : 0.1, far });
  if (isOrtho === isOrthographic(base)) camera.zoom = (lens ?? base).zoom;
  if (isOrtho && (!isOrthographic(base) || unchosenPlanes.has(base))) {
    unchosenPlanes.set(camera, { near, far });
  }
  base.getWorldPosition(camera.position);
  camera.layers.mask = base.layers.mask;
  fitLens(camera, size.width, size.height);
  return camera;
}

/** Chooses a view's camera, and makes one if the canvas's will not do. */
export class CameraChoice {
  private key = '';
  private own?: ViewCamera;
  private giveBack?: () => void;

  sync(store: RootStore, props: ViewCameraProps, hasViewport: boolean): ViewCamera {
    const { camera, orthographic, layers } = props;
    const hasLayers = layers !== undefined;
    const key = [!camera, hasViewport, orthographic, hasLayers].join();
    if (key !== this.key) {
      this.release();
      this.key = key;
      const state = store.getState();
      const { raycaster } = state;
      const isOrtho = orthographic ?? isOrthographic(state.camera);
      // Every drei `View` starts out with the canvas's one camera.
      const isShared = isApart(state) && state.camera === state.previousRoot!.getState().camera;
      const isOther = isShared || hasLayers || isOrtho !== isOrthographic(state.camera);
      if (!camera && (hasViewport || isOther)) this.own = makeCamera(store, isOrtho);
      if (this.own && !hasViewport) {
        const picked = raycaster.layers;
        const restore = lend(store, 'camera', this.own);
        raycaster.layers = this.own.layers;
        this.giveBack = () => {
          raycaster.layers = picked;
          restore();
        };
      }
    }
    if (this.own && hasLayers) {
      this.own.layers.mask = [layers].flat().reduce((mask, layer) => mask | (1 << layer), 0);
    }
    return camera ?? (hasViewport ? this.own! : store.getState().camera);
  }

  release(): void {
    this.giveBack?.();
    this.giveBack = this.own = undefined;
    this.key = '';
  }
}
