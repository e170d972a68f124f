import { useFrame, useStore, useThree } from '@react-three/fiber';
import type { Trait, World } from 'koota';
import { useWorld } from 'koota/react';
import {
  useImperativeHandle,
  useMemo,
  useReducer,
  useState,
  type ReactNode,
  type Ref,
} from 'react';
import {
  BOOLEAN,
  checkFields,
  fail,
  FUNCTION,
  NON_NEGATIVE,
  numberRule,
  type Rule,
} from '../contract/check';
import type { ViewCamera } from '../contract/entity-traits';
import type { Options } from '../contract/options';
import { PRESETS } from '../contract/presets';
import { CameraView, type ViewOptions } from '../contract/view-options';
import { warnOnce } from '../contract/warn-once';
import { handleOf, type CameraHandle } from '../core/handle/camera-handle';
import { HAS_ENV } from '../math/has-env';
import type { OrbitOptions } from '../orbit/orbit-options';
import { OrbitRigState } from '../parts/orbit/orbit-rig';
import { STAND_IN } from './frame-order';
import { Lifetime } from './lifetime';
import { warnOfProps } from './mistakes';
import { ShotSlotContext } from './shot-context';
import { ViewMount } from './view-mount';
import { isApart, type ViewCameraProps } from './viewport-camera';

/** The props of `<CameraRenderer>`: a view's options, its own orbit's, and these. */
export interface CameraRendererProps
  extends ViewCameraProps, Options<ViewOptions>, Omit<Options<OrbitOptions>, keyof ViewOptions> {
  /** The Koota world. Default: the nearest `WorldProvider`'s, else one that all views share. */
  world?: World;
  /** The element to take input from. If it holds the canvas, both take it. Default: the canvas. */
  domElement?: HTMLElement;
  /** Registers the handle as R3F's `controls`. Default true, or false with a `viewport`. @default true */
  makeDefault?: boolean;
  /** False: the app calls `updateTime`, `pollCameraInput` and `updateCamera` itself. @default true */
  autoUpdate?: boolean;
  /** A `useFrame` priority of 0 or less. Default: after the app's callbacks if it follows anything, else before. */
  updatePriority?: number;
  /** Receives the handle. */
  ref?: Ref<CameraHandle>;
  /** Shots and modifiers. */
  children?: ReactNode;
}

const OWNER = '<CameraRenderer>';
const RULES: Record<string, Rule> = {
  world: [(world) => typeof (world as World | null)?.spawn === 'function', 'Pass a Koota world.'],
  camera: [
    (camera) =>
      camera === null || typeof (camera as ViewCamera).updateProjectionMatrix === 'function',
    'Pass a PerspectiveCamera or an OrthographicCamera, not a ref.',
  ],
  domElement: [(element) => !!(element as HTMLElement)?.style, 'Pass an element, not a ref.'],
  orthographic: BOOLEAN,
  projectionDuration: NON_NEGATIVE,
  render: FUNCTION,
  layers: [
    (layers) => [layers].flat().every((n) => n === ((n as number) & 31)),
    'Pass a layer from 0 to 31, or a list of them.',
  ],
  makeDefault: BOOLEAN,
  autoUpdate: BOOLEAN,
  updatePriority: numberRule((n) => n <= 0, "Pass 0 or less: more turns off R3F's own render."),
};

/** Koota's only way to ask for the provider's world throws when there is none. */
function useProvidedWorld(): World | undefined {
  try {
    return useWorld();
  } catch {
    return undefined;
  }
}

/**
 * The camera. By itself it orbits a point or follows a target, by mouse, touch and keys. Nest the
 * kit's other components in it for shots, collision, framing and shake.
 *
 * @remarks Goes in a `<Canvas>`. For split screen, use several, each with a `viewport`.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, type Target } from 'koota-camera';
 *
 * export const Camera = ({ player }: { player: Target }) => (
 *   <CameraRenderer target={player} offset={[0, 1, 0]} radius={12} />
 * );
 * ```
 */
export function CameraRenderer({ ref, children, ...props }: CameraRendererProps): ReactNode {
  checkFields(OWNER, props, RULES);
  const store = useStore();
  if (HAS_ENV && process.env.NODE_ENV !== 'production') {
    warnOfProps(store, props, [CameraView, OrbitRigState] as Trait[], Object.keys(RULES));
  }
  // A new default camera needs a render, and so a sync.
  useThree((state) => state.camera);
  const gl = useThree((state) => state.gl);
  const { domElement } = props;
  const connected = useThree(
    (state) => domElement ?? (state.events.connected as HTMLElement | undefined)
  );
  const providedWorld = useProvidedWorld();
  const world = props.world ?? providedWorld;
  const [losses, onLost] = useReducer((count: number) => count + 1, 0);
  const [mount] = useState(() => new ViewMount());
  // A new slot makes every nested component attach again, to the new entity.
  const slot = useMemo(
    () => ({
      world,
      losses,
      get bound() {
        return mount.bound;
      },
    }),
    [mount, world, losses]
  );

  const viewOptions = mount.viewProps.pick(props, OWNER);
  const snapBack = props.snapBack ?? PRESETS[props.preset ?? 'game'].snapBack ?? true;
  const orbitProps: Record<string, unknown> = { ...props, snapBack };
  for (const key in viewOptions) delete orbitProps[key];
  const orbitOptions = mount.orbitProps.pick(orbitProps, OWNER);

  if (props.viewport && isApart(store.getState())) {
    fail(OWNER, 'viewport', props.viewport, 'Leave it out in a <View> or another portal scene.');
  }
  if (HAS_ENV && process.env.NODE_ENV !== 'production' && props.render && !props.viewport) {
    warnOnce(store, `${OWNER} render needs a viewport. For the whole canvas, pass [0, 0, 1, 1].`);
  }
  // In drei's `View`, the portal's events are connected to the element that it tracks.
  const outer = store.getState().previousRoot?.getState();
  const isTracked = domElement
    ? !domElement.contains(gl.domElement)
    : !!connected && !!outer && connected !== outer.events.connected;
  const sync = (): void =>
    mount.sync({
      key: slot,
      store,
      world,
      cameraProps: props,
      elements: {
        canvas: isTracked ? connected! : gl.domElement,
        eventSource: isTracked ? null : connected || null,
      },
      viewOptions,
      orbitOptions,
      makeDefault: props.makeDefault ?? !props.viewport,
      autoUpdate: props.autoUpdate ?? true,
      updatePriority: props.updatePriority,
      onLost,
    });
  useFrame((state, delta) => mount.standIn(state, delta), STAND_IN);
  useImperativeHandle(ref, () => (slot.bound && handleOf(slot.bound))!, [slot]);

  return (
    <ShotSlotContext value={slot}>
      <Lifetime sync={sync} hide={() => mount.hide()} release={() => mount.release()} />
      {children}
    </ShotSlotContext>
  );
}
