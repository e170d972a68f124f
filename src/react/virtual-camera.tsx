import { context as canvasContext } from '@react-three/fiber';
import type { Trait } from 'koota';
import {
  useContext,
  useImperativeHandle,
  useMemo,
  useReducer,
  useState,
  type ReactNode,
  type Ref,
} from 'react';
import type { Fields, Options } from '../contract/options';
import { CameraShot, type CameraShotOptions } from '../core/bind/camera-shot';
import { getRuntime } from '../core/bind/get-runtime';
import { handleOf, type CameraHandle } from '../core/handle/camera-handle';
import type { BoundShot } from '../core/state/runtime';
import type { View } from '../core/state/view';
import { HAS_ENV } from '../math/has-env';
import { Lifetime } from './lifetime';
import { warnOfProps } from './mistakes';
import { PropSync } from './prop-sync';
import { notifyRegistry } from './registry';
import { ShotSlotContext, useHostShot } from './shot-context';

/** The props of `<VirtualCamera>`. */
export interface VirtualCameraProps extends Omit<Options<CameraShotOptions>, 'view'> {
  /** The name of the view to join, when it is not nested in one. Default: the canvas's first. */
  view?: string;
  /** Receives the shot's handle. */
  ref?: Ref<CameraHandle>;
  /** One rig, and any modifiers. */
  children?: ReactNode;
}

const mounts = /* @__PURE__ */ new Set<ShotMount>();
let isAnnouncing = false;

/** Tells the hooks once a commit: every subscriber hears it, so once a shot would be quadratic. */
function announceNames(): void {
  if (isAnnouncing) return;
  isAnnouncing = true;
  queueMicrotask(() => {
    isAnnouncing = false;
    notifyRegistry();
  });
}

/** One `<VirtualCamera>`'s entity. */
class ShotMount {
  readonly props = new PropSync(CameraShot as Trait);
  bound: BoundShot | null = null;
  /** What it was bound to last. */
  private last: BoundShot | null = null;

  /** `onLost` is called if the app destroys the shot's entity. */
  constructor(private readonly onLost: () => void) {}

  sync(view: View | undefined, options: Fields): void {
    const former = this.bound?.view;
    // Left waiting for a view that has gone, each would be tried again whenever another mounts.
    if (former && !former.shot.isAlive) {
      for (const mount of mounts) if (mount.bound?.view === former) mount.release();
    }
    if (view !== former || !this.bound?.shot.isAlive) this.release();
    if (!view?.shot.isAlive) return;
    const wanted = { ...options, view: view.entity };
    if (this.bound) {
      const { shot } = this.bound;
      shot.isHidden = false;
      const { name } = shot.options;
      this.props.update(shot.entity, wanted);
      if (name !== shot.options.name) announceNames();
      return;
    }
    if (view.world !== this.last?.view.world) this.props.forget();
    const entity = view.world.spawn(this.props.initial(wanted));
    this.props.update(entity, wanted);
    this.bound = getRuntime(view.world).shots.get(entity)!;
    this.bound.onDispose = () =>
      queueMicrotask(() => {
        if (!view.shot.isAlive) return;
        this.props.forget();
        this.onLost();
      });
    this.keepRank(this.bound);
    mounts.add(this);
    if (options.name !== undefined) announceNames();
  }

  hide(): void {
    if (this.bound) this.bound.shot.isHidden = true;
  }

  release(): void {
    const { bound } = this;
    this.bound = null;
    mounts.delete(this);
    if (!bound?.runtime.isAlive || !bound.view.world.has(bound.shot.entity)) return;
    bound.onDispose = null;
    bound.shot.entity.destroy();
    if (bound.shot.options.name !== undefined) announceNames();
  }

  /** Shots that come back with their view keep the order in which they were activated. */
  private keepRank(bound: BoundShot): void {
    const { last } = this;
    const { view, shot } = bound;
    this.last = bound;
    if (!last?.shot.activation || last.view.shot.isAlive || !shot.activation) return;
    shot.activation = last.shot.activation;
    view.activations = Math.max(view.activations, shot.activation);
  }
}

/**
 * A shot: one more camera that the view can switch to. The view shows the active shot of highest
 * `priority`, and blends when that changes.
 *
 * @remarks Goes in a `<CameraRenderer>`, or anywhere else in the canvas, where `view` names the one
 * to join. It holds at most one rig, and any modifiers.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, VirtualCamera, type Target } from 'koota-camera';
 *
 * export const Cameras = ({ player, isMapOpen }: { player: Target; isMapOpen: boolean }) => (
 *   <CameraRenderer target={player}>
 *     <VirtualCamera active={isMapOpen} position={[0, 80, 20]} lookAt={player} />
 *   </CameraRenderer>
 * );
 * ```
 */
export function VirtualCamera({ ref, children, view, ...props }: VirtualCameraProps): ReactNode {
  const [losses, onLost] = useReducer((count: number) => count + 1, 0);
  const [mount] = useState(() => new ShotMount(onLost));
  const options = mount.props.pick(props);
  const store = useContext(canvasContext);
  if (HAS_ENV && process.env.NODE_ENV !== 'production')
    warnOfProps(store, props, [CameraShot as Trait]);
  const findHost = useHostShot('<VirtualCamera>', view);
  // Nested components attach again whenever the view or the entity is another.
  const host = useContext(ShotSlotContext) ?? findHost();
  const slot = useMemo(
    () => ({
      host,
      losses,
      get bound() {
        return mount.bound;
      },
    }),
    [mount, host, losses]
  );
  useImperativeHandle(ref, () => (slot.bound && handleOf(slot.bound))!, [slot]);

  return (
    <ShotSlotContext value={slot}>
      <Lifetime
        sync={() => mount.sync(findHost()?.view, options)}
        hide={() => mount.hide()}
        release={() => mount.release()}
      />
      {children}
    </ShotSlotContext>
  );
}
