/** What each action is bound to unless `bindings` names it. */
export const STRATEGY_BINDINGS = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  turnLeft: ['KeyQ'],
  turnRight: ['KeyE'],
};

/** Each turn's bit in a mask. The four ways to pan have the bits that other controls give them. */
export const TURN_LEFT = 16;
export const TURN_RIGHT = 32;

/** Actions to lists of ids or names, such as `'KeyW'`, `'Mouse3'` or `'GamepadButton4'`. */
export type StrategyBindings = {
  readonly [Action in 'forward' | 'back' | 'left' | 'right' | 'turnLeft' | 'turnRight']?: readonly (
    number | string
  )[];
};

/** The options of `<StrategyControls>`. */
export interface StrategyControlsOptions {
  /** How fast keys and edges pan, in heights of the view a second. @default 1 */
  speed: number;
  /** A mouse within this many CSS pixels of the view's edge pans that way. 0 is off. @default 0 */
  edgeScroll: number;
  /** Radians that each press of a turn key turns by. @default Math.PI / 2 */
  turnStep: number;
  /** Each list replaces that action's keys. Default: WASD and the arrows pan, and Q and E turn. */
  bindings?: StrategyBindings;
  /**
   * The height of the ground in world units, which the focus rides on and the camera stays above.
   * `x` and `z` are in the frame where up is +Y, so where up is +Z, `z` is −y. Default: none.
   */
  ground?: (x: number, z: number) => number;
  /** False: no input, but `ground` still holds. @default true */
  enabled: boolean;
}
