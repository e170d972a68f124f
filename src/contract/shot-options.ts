import { BEHAVIOR, type Behavior } from './behavior';
import { checkBlend, type BlendOptions } from './blend-options';
import { check, fail, FINITE, numberRule, oneOf, POSITIVE, TEXT, type Rule } from './check';
import type { Target } from './context';
import { TARGET } from './target';

/** The axis of its own that a target faces along. */
export type Forward = '-z' | '+z' | '+x' | '-x';

/** What every shot takes, a view's own included. */
export interface ShotOptions {
  /** Its name in hooks, events and `blends`. Default: `'main'` for a view's own shot, else none. */
  name?: string;
  /** What it follows. Default: the view's target, else the first entity with `IsPlayer` and `Transform`. */
  target?: Target;
  /** The way that its target faces. glTF models face `'+z'`. Default: the view's, else `'-z'`. */
  forward?: Forward;
  /** What it aims at. Default: what its rig aims at. */
  lookAt?: Target;
  /** The vertical field of view in degrees. Default: the camera's own. */
  fov?: number;
  /** The near clip distance in world units. Default: the camera's own. */
  near?: number;
  /** The far clip distance in world units. Default: the camera's own. */
  far?: number;
  /** Seconds for the camera to close half the way to where its rig puts it. @default 0 */
  positionHalfLife: number;
  /** Seconds for the camera to make half the turn that its rig asks for. @default 0 */
  rotationHalfLife: number;
  /** Seconds for `fov` and `zoom` to make half of a change. @default 0 */
  lensHalfLife?: number;
  /** Seconds to go half the way from an old `target` or `lookAt` to a new one. It adds no lag. @default 0 */
  retargetHalfLife?: number;
  /** Behaviors by key. A re-render never re-attaches a key. Default: none. */
  behaviors?: Readonly<Record<string, Behavior>>;
  /** On a shot, the blend into it; on a view, the blend for all. Default 0.6 s, `'easeInOut'`, `'auto'`. */
  blend?: BlendOptions;
  /** Called when it becomes the live shot. */
  onLive?: () => void;
}

export function shotDefaults(): ShotOptions {
  return {
    name: undefined,
    target: undefined,
    forward: undefined,
    lookAt: undefined,
    fov: undefined,
    near: undefined,
    far: undefined,
    positionHalfLife: 0,
    rotationHalfLife: 0,
    lensHalfLife: 0,
    retargetHalfLife: 0,
    behaviors: undefined,
    blend: undefined,
    onLive: undefined,
  };
}

export const SHOT_RULES: Record<string, Rule> = {
  name: TEXT,
  target: TARGET,
  forward: oneOf('-z', '+z', '+x', '-x'),
  lookAt: TARGET,
  fov: numberRule((n) => n > 0 && n < 180, 'Pass degrees, between 0 and 180.'),
  near: FINITE,
  far: POSITIVE,
};

export function checkShot(options: ShotOptions, owner: string): void {
  const { near = -Infinity, far = Infinity, blend, behaviors } = options;
  if (near >= far) fail(owner, 'near', near, `Pass less than far (${far}).`);
  if (blend !== undefined) checkBlend(blend, `${owner} blend`);
  for (const key in behaviors) check(owner, `behaviors.${key}`, behaviors[key], BEHAVIOR);
}
