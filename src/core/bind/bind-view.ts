import { CameraRef, IsCamera } from '../../contract/entity-traits';
import type { Fields } from '../../contract/options';
import { CameraOutput } from '../../contract/output-traits';
import type { OptionsRecord } from '../../contract/reconcile-options';
import type { ViewOptions } from '../../contract/view-options';
import { updateGesture } from '../frame/events';
import { pauseView } from '../frame/pause';
import { setTrait } from '../frame/publish';
import { measureView, readCamera } from '../frame/read-camera';
import { readUp } from '../frame/up';
import { ViewReader } from '../frame/view-context';
import { releaseCamera } from '../frame/write-camera';
import { unlockPointer } from '../input/pointer-lock';
import type { Runtime } from '../state/runtime';
import { NO_REF, View } from '../state/view';
import { wake } from '../state/view-queries';
import { addShot, changeShot, createShot, removeShot, type Binding } from './binding';

/** Catches up with a view's `CameraRef` trait. */
export function readRef(view: View): void {
  const ref = view.entity.get(CameraRef) ?? NO_REF;
  if (ref === view.ref) return;
  view.ref = ref;
  readCamera(view);
  measureView(view);
  wake(view);
}

export function bindView(runtime: Runtime, record: OptionsRecord): Binding | null {
  const { entity } = record;
  const options = record.options as unknown as ViewOptions;
  if (!entity.has(IsCamera)) return null;
  const view = new View(
    runtime.world,
    entity,
    options,
    runtime.devices,
    (made) => new ViewReader(made),
    (made) => createShot(made, entity, options)
  );
  const bound = addShot(runtime, view, view.shot);
  const changed = (changes: Fields): void => {
    // A running view waits, since a warp that turns `up` too may yet be called.
    if (!view.hasPose || options.paused) readUp(view);
    if ('viewport' in changes) measureView(view);
    if (changes.paused) pauseView(view);
    changeShot(bound, changes);
    updateGesture(view);
  };
  runtime.views.push(view);
  readRef(view);
  changed(record.options);
  setTrait(view, entity, CameraOutput, true, view.output);
  return {
    bound,
    host: null,
    changed,
    dispose(): void {
      unlockPointer(view);
      removeShot(bound);
      view.playerWatch?.stop();
      view.onWake = null;
      releaseCamera(view);
      runtime.views.splice(runtime.views.indexOf(view), 1);
      if (runtime.keyView === view) runtime.keyView = undefined;
    },
  };
}
