import type { Fields } from '../../contract/options';
import { objectOfTarget } from '../../contract/target-member';
import type { Part } from '../state/part';
import type { Shot } from '../state/shot';
import type { View } from '../state/view';

/** The options of which a built-in part needs one. */
const NEEDED_OPTIONS: Readonly<Record<string, string[] | undefined>> = {
  CameraConfiner: ['box', 'sphere', 'polygon'],
  CameraZone: ['box', 'sphere'],
  CameraCollision: ['colliders', 'cast'],
  OccluderFade: ['objects'],
};

/** The options of its shot of which a built-in part needs one, unless there is a player. */
const NEEDED_SUBJECT: Readonly<Record<string, string[] | undefined>> = {
  ScreenComposer: ['target', 'lookAt'],
  GroupFraming: ['target', 'lookAt'],
  ChaseRig: ['target'],
  FollowRig: ['target'],
  ElasticRig: ['target'],
  GuideRig: ['target'],
  LockOnRig: ['target'],
};

const passedProps = /* @__PURE__ */ new WeakMap<object, Fields>();

/** Notes the props behind some live options. One that is passed empty is on its way, and no mistake. */
export function notePassedProps(options: object, props: Fields): void {
  passedProps.set(options, props);
}

function hasAny(options: object, keys: string[]): boolean {
  const passed = passedProps.get(options) ?? {};
  return keys.some((key) => (options as Fields)[key] !== undefined || key in passed);
}

/** What to tell the user if a part lacks an option that it cannot work without. */
export function findMissingOption({ definition: { name }, options }: Part): string | undefined {
  const keys = NEEDED_OPTIONS[name];
  if (keys && !hasAny(options, keys)) return `<${name}> does nothing. Pass ${keys.join(' or ')}.`;
}

/** What to tell the user if a part has nothing to follow or to frame. */
export function findMissingSubject(view: View, shot: Shot, part: Part): string | undefined {
  const { name } = part.definition;
  if (name === 'TargetFade' && !hasAny(part.options, ['object'])) {
    const { ctx } = view.live;
    const { target } = ctx;
    if (typeof target.source !== 'number' || !target.isPresent || objectOfTarget(ctx, target))
      return;
    return '<TargetFade> has nothing to fade, since its target is an entity with no Object3D. Pass object.';
  }
  const keys = NEEDED_SUBJECT[name];
  if (!keys || shot.ctx.givenTarget !== undefined) return;
  if (hasAny(shot.options, keys) || hasAny(view.options, ['target'])) return;
  return `<${name}> has no subject. Pass ${keys.join(' or ')} to its shot, or spawn an entity with IsPlayer.`;
}
