import type { Trait } from 'koota';
import {
  useContext,
  useImperativeHandle,
  useMemo,
  useState,
  type ReactNode,
  type Ref,
} from 'react';
import type { Fields, Options } from '../contract/options';
import { handleOf, type CameraHandle } from '../core/handle/camera-handle';
import type { Shot } from '../core/pipeline/shot';
import { getRuntime } from '../core/runtime/runtime';
import { CameraShot, type CameraShotOptions } from '../core/shots/camera-shot';
import type { View } from '../core/view/view';
import { Lifetime } from './lifetime';
import { PropSync } from './prop-sync';
import { notifyRegistry } from './registry';
import { ShotSlotContext, useHostShot, type ShotSlot } from './shot-context';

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
  shot: Shot | null = null;

  sync(view: View | undefined, options: Fields): void {
    const former = this.shot?.view;
    // Left waiting for a view that has gone, each would be tried again whenever another mounts.
    if (former && !former.shot.isAlive) {
      for (const mount of mounts) if (mount.shot?.view === former) mount.release();
    }
    if (view !== former) this.release();
    if (!view?.shot.isAlive) return;
    const { world } = view.runtime;
    const wanted = { ...options, view: view.entity };
    if (!this.shot) {
      const entity = world.spawn(this.props.initial(wanted));
      this.shot = getRuntime(world).shots.get(entity)!;
      mounts.add(this);
    } else if (this.shot.isAlive) {
      const { name } = this.shot;
      this.props.update(this.shot.entity, wanted);
      if (name !== this.shot.name) announceNames();
      return;
    }
    if (options.name !== undefined) announceNames();
  }

  release(): void {
    const { shot } = this;
    this.shot = null;
    mounts.delete(this);
    if (!shot?.view.runtime.isAlive || !shot.world.has(shot.entity)) return;
    shot.entity.destroy();
    if (shot.options.name !== undefined) announceNames();
  }
}

/** A shot: a camera that could be live. The active one of highest priority is. */
export function VirtualCamera({ ref, children, view, ...props }: VirtualCameraProps): ReactNode {
  const [mount] = useState(() => new ShotMount());
  const options = mount.props.pick(props);
  const findHost = useHostShot(view);
  // Nested components attach again whenever the view is another.
  const host = useContext(ShotSlotContext) ?? findHost();
  const slot = useMemo(
    (): ShotSlot & { host: unknown } => ({
      host,
      get shot() {
        return mount.shot;
      },
    }),
    [mount, host]
  );
  useImperativeHandle(ref, () => (slot.shot && handleOf(slot.shot))!, [slot]);

  return (
    <ShotSlotContext value={slot}>
      <Lifetime
        sync={() => mount.sync(findHost()?.view, options)}
        release={() => mount.release()}
      />
      {children}
    </ShotSlotContext>
  );
}
