// For development only: looks over a view, after a change, for mistakes that have no effect.
import type { Fields } from '../../contract/options';
import { nearestName } from '../../contract/nearest-name';
import { warnOnce } from '../../contract/warn-once';
import { optionsIn } from '../../contract/world-options';
import type { Part } from '../state/part';
import type { Runtime } from '../state/runtime';
import type { Shot } from '../state/shot';
import type { View } from '../state/view';
import { nameOf } from '../state/view-queries';
import { warnOfNestedKeys } from './nested-keys';
import { findMissingOption, findMissingSubject } from './part-needs';

/** Seconds of frames in which a player or a view may yet be spawned. */
const GRACE = 0.5;

interface Audit {
  isDue: boolean;
  live: Shot;
  /** Seconds until what may still come counts as missing; Infinity once that has been looked at. */
  graceLeft: number;
}

const audits = /* @__PURE__ */ new WeakMap<View, Audit>();
/** The view that was last found to drive each camera. */
const drivers = /* @__PURE__ */ new WeakMap<object, { view: View; runtime: Runtime }>();

/** Has the world's views looked over after their next frame. */
export function requestAudit({ views }: Runtime): void {
  for (const view of views) {
    const audit = audits.get(view);
    if (audit) audit.isDue = true;
  }
}

export function auditView(view: View, runtime: Runtime): void {
  if (!view.shot.isAlive) return;
  if (!audits.has(view)) audits.set(view, { isDue: true, live: view.live, graceLeft: GRACE });
  const audit = audits.get(view)!;
  if (audit.live !== view.live || (audit.isDue && audit.graceLeft === Infinity)) {
    audit.live = view.live;
    audit.graceLeft = GRACE;
  }
  if (audit.isDue) {
    audit.isDue = false;
    auditOptions(view);
    auditNames(view);
    auditCamera(view, runtime);
  }
  if ((audit.graceLeft -= view.realDt) > 0) return;
  audit.graceLeft = Infinity;
  for (const part of partsOf(view.live)) warnIf(view, findMissingSubject(view, view.live, part));
  auditWaitingShots(runtime);
}

function partsOf({ rig, modifiers }: Shot): Part[] {
  return rig ? [rig, ...modifiers.own] : modifiers.own;
}

function warnIf(view: View, message: string | undefined): void {
  if (message) warnOnce(view, message);
}

function auditOptions(view: View): void {
  for (const shot of [view.shot, ...view.shots]) {
    const isOwn = shot === view.shot;
    const owner = isOwn ? 'CameraRenderer' : 'VirtualCamera';
    warnOfNestedKeys(view, owner, shot.options as unknown as Fields);
    for (const part of partsOf(shot)) {
      const { name } = part.definition;
      warnOfNestedKeys(view, isOwn && name === 'OrbitRig' ? owner : name, part.options);
      warnIf(view, findMissingOption(part));
    }
  }
}

function auditNames(view: View): void {
  const names = new Set<string>();
  for (const { options, isHidden } of [view.shot, ...view.shots]) {
    const { name } = options;
    if (name === undefined || isHidden) continue;
    if (names.has(name)) {
      warnOnce(view, `Two shots are named ${JSON.stringify(name)}. Give each a name of its own.`);
    }
    names.add(name);
  }
}

function auditCamera(view: View, runtime: Runtime): void {
  const { camera } = view;
  if (!camera || view.options.paused) return;
  const other = drivers.get(camera);
  drivers.set(camera, { view, runtime });
  if (!other?.runtime.isAlive || other.view === view) return;
  const { shot, options, ref } = other.view;
  if (!shot.isAlive || options.paused || ref.camera !== camera) return;
  warnOnce(
    camera,
    'Two views drive one camera. Keep one <CameraRenderer> with a <VirtualCamera> for each ' +
      'shot, pause one, or give one a viewport or a camera of its own.'
  );
}

function auditWaitingShots({ world, views, shots }: Runtime): void {
  for (const [{ kind }, records] of optionsIn(world).records) {
    if (kind !== 'shot') continue;
    for (const { entity, options } of records.values()) {
      if (typeof options.view !== 'string' || shots.has(entity)) continue;
      warnOnce(world, describeMissingView(options.view, views));
    }
  }
}

/** What to tell the user whose shot names none of `views`. */
export function describeMissingView(name: string, views: readonly View[]): string {
  const names = views.map((view) => nameOf(view));
  const fix = `Did you mean ${JSON.stringify(nearestName(name, names))}?`;
  return `<VirtualCamera> view is ${JSON.stringify(name)}, and no view has that name. ${fix}`;
}
