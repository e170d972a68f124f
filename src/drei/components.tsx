import { useFrame, useThree, type ThreeElement } from '@react-three/fiber';
import { trait } from 'koota';
import {
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useState,
  type ReactNode,
  type Ref,
} from 'react';
import type { Camera, Event } from 'three';
import {
  CameraRenderer,
  type CameraHandle,
  type CameraRendererProps,
  type ViewCamera,
} from '../index';
import { linkOf, MapControlsImpl, OrbitControlsImpl } from './controls';
import { warnOfProps } from './warnings';

/** What `onChange` gets. Its `target` is the controls. */
export type OrbitControlsChangeEvent = Event<'change', OrbitControlsImpl>;

/** The props of `<OrbitControls>`: drei's, and a view's `label` and `describe`. */
export interface OrbitControlsProps
  extends
    Omit<ThreeElement<typeof OrbitControlsImpl>, 'ref' | 'args' | 'object'>,
    Pick<CameraRendererProps, 'label' | 'describe'> {
  /** The camera to drive. Default: the canvas's. */
  camera?: Camera;
  /** The element to take input from. Default: the canvas. */
  domElement?: HTMLElement;
  /** Registers it as R3F's `controls`, for drei's gizmos and `Bounds`. @default false */
  makeDefault?: boolean;
  /** Calls R3F's `performance.regress` while the camera moves. @default false */
  regress?: boolean;
  /** Has `keys` pan when they are pressed in this element, or with true in `domElement`. @default false */
  keyEvents?: boolean | HTMLElement;
  /** Called when a gesture begins. */
  onStart?: (event?: Event) => void;
  /** Called when the camera has moved. */
  onChange?: (event?: OrbitControlsChangeEvent) => void;
  /** Called when a gesture ends. */
  onEnd?: (event?: Event) => void;
  /** Receives the controls. */
  ref?: Ref<OrbitControlsImpl>;
  /** The kit's shots and modifiers. */
  children?: ReactNode;
}

/** The props of `<MapControls>`. */
export type MapControlsProps = OrbitControlsProps;

/** drei's controls follow no player. */
const Nobody = /* @__PURE__ */ trait();

/** Just before the view's own frame. */
const PRIORITY = -1.5;

/** Passes each press on before the view acts on it: its modifier keys, and any edit inside a setting. */
function usePresses(controls: OrbitControlsImpl, element: HTMLElement): void {
  useEffect(() => {
    const link = linkOf(controls);
    const onPress = ({ ctrlKey, metaKey, shiftKey }: MouseEvent): void => {
      link.held = { ctrlKey, metaKey, shiftKey };
      link.sync();
    };
    element.addEventListener('pointerdown', onPress, true);
    return () => element.removeEventListener('pointerdown', onPress, true);
  }, [controls, element]);
}

function useEvents(controls: OrbitControlsImpl, props: OrbitControlsProps): void {
  const { regress, onStart, onChange, onEnd } = props;
  const get = useThree((state) => state.get);
  useEffect(() => {
    const start = (event: Event): void => onStart?.(event);
    const end = (event: Event): void => onEnd?.(event);
    const change = (event: OrbitControlsChangeEvent): void => {
      if (regress) get().performance.regress();
      onChange?.(event);
    };
    controls.addEventListener('start', start);
    controls.addEventListener('change', change);
    controls.addEventListener('end', end);
    return () => {
      controls.removeEventListener('start', start);
      controls.removeEventListener('change', change);
      controls.removeEventListener('end', end);
    };
  }, [controls, get, regress, onStart, onChange, onEnd]);
}

function useControls(isMap: boolean, props: OrbitControlsProps): ReactNode {
  const { camera, domElement, makeDefault, keyEvents, label = '', describe, ...rest } = props;
  const { regress, onStart, onChange, onEnd, ref, children, ...settings } = rest;
  const get = useThree((state) => state.get);
  const object = useThree((state) => camera ?? state.camera) as ViewCamera;
  const home = useThree((state) => (state.events.connected || state.gl.domElement) as HTMLElement);
  const [controls] = useState(() => new (isMap ? MapControlsImpl : OrbitControlsImpl)(object));
  const up = useMemo(() => object.up.clone(), [object]);
  const [connected, connect] = useState<HTMLElement>();
  const element = connected ?? domElement ?? home;
  const link = linkOf(controls);
  if (process.env.NODE_ENV !== 'production') {
    warnOfProps(isMap ? '<MapControls>' : '<OrbitControls>', controls, settings);
  }

  // Shots and modifiers need the view to run, whatever takes input.
  const pausesWhenOff = !isMap && !children;
  const attach = useCallback(
    (handle: CameraHandle | null) => {
      link.pausesWhenOff = pausesWhenOff;
      link.onConnect = connect;
      if (handle) link.attach(handle, object, up, element);
    },
    [link, pausesWhenOff, object, up, element]
  );
  useLayoutEffect(() => link.sync());
  useFrame(link.beforeFrame, PRIORITY);
  usePresses(controls, element);
  useEvents(controls, props);
  useEffect(() => {
    if (!keyEvents) return;
    controls.listenToKeyEvents(keyEvents === true ? element : keyEvents);
    return controls.stopListenToKeyEvents;
  }, [controls, keyEvents, element]);
  useEffect(() => {
    if (!makeDefault) return;
    const { controls: former, set } = get();
    set({ controls });
    return () => set({ controls: former });
  }, [controls, makeDefault, get]);

  return (
    <>
      <primitive {...settings} args={undefined} object={controls} ref={ref} />
      <CameraRenderer
        ref={attach}
        preset="viewer"
        camera={object}
        domElement={element === home ? undefined : element}
        makeDefault={false}
        player={Nobody}
        label={label}
        describe={describe}
        enableKeys={!!label}
        onStart={() => controls.dispatchEvent({ type: 'start' })}
        onChange={link.onChange}
        onEnd={() => controls.dispatchEvent({ type: 'end' })}
      >
        {children}
      </CameraRenderer>
    </>
  );
}

/**
 * A drop-in for drei's `<OrbitControls>`. Change the import, and keep your props and refs.
 *
 * @remarks Goes in a `<Canvas>`, in place of a `<CameraRenderer>`. The kit's shots and modifiers
 * can go in it.
 *
 * @example
 * ```tsx
 * import { CameraCollision } from 'koota-camera';
 * import { OrbitControls } from 'koota-camera/drei';
 * import type { Object3D } from 'three';
 *
 * export const Controls = ({ level }: { level: Object3D }) => (
 *   <OrbitControls makeDefault minDistance={2} maxDistance={20}>
 *     <CameraCollision colliders={level} />
 *   </OrbitControls>
 * );
 * ```
 */
export function OrbitControls(props: OrbitControlsProps): ReactNode {
  return useControls(false, props);
}

/**
 * A drop-in for drei's `<MapControls>`: the left button and one finger pan along the ground.
 *
 * @remarks Goes in a `<Canvas>`, in place of a `<CameraRenderer>`. The kit's shots and modifiers
 * can go in it.
 *
 * @example
 * ```tsx
 * import { MapControls } from 'koota-camera/drei';
 *
 * export const Controls = () => (
 *   <MapControls makeDefault maxPolarAngle={Math.PI / 3} maxDistance={200} />
 * );
 * ```
 */
export function MapControls(props: MapControlsProps): ReactNode {
  return useControls(true, props);
}
