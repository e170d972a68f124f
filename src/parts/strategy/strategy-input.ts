import { Vector2 } from 'three';
import type { CameraInput, InputClaims, InputClient } from '../../contract/camera-input';
import type { ShotContext } from '../../contract/context';
import {
  codeOf,
  GAMEPAD,
  isButtonDown,
  isPadButtonDown,
  KEYBOARD,
  keyId,
} from '../../contract/input-id';
import { CameraView, type ViewOptions } from '../../contract/view-options';
import type { Orbit } from '../../orbit/orbit';
import { claimOrbitInput } from '../../orbit/orbit-actions';
import { steerOrbit } from '../../orbit/orbit-input';
import {
  BACK,
  FORWARD,
  LEFT,
  listBindings,
  RIGHT,
  type KeyBinding,
} from '../controls/key-bindings';
import { watchHover } from './hover';
import { panAlongHeading, turnByStep } from './steer-map';
import {
  STRATEGY_BINDINGS,
  TURN_LEFT,
  TURN_RIGHT,
  type StrategyControlsOptions,
} from './strategy-options';

const ARROWS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
/** With one of these, a key is the browser's shortcut. */
const SHORTCUT_KEYS = ['ControlLeft', 'ControlRight', 'AltLeft', 'AltRight'];
const SHIFT_KEYS = ['ShiftLeft', 'ShiftRight'];

const way = /* @__PURE__ */ new Vector2();
const asOrbit = (offered: object): Orbit => offered as Orbit;

function isAnyDown(input: CameraInput, codes: readonly string[]): boolean {
  for (let i = 0; i < codes.length; i++) if (input.isKeyDown(codes[i])) return true;
  return false;
}

/** 1, −1 or 0, by which of two actions are in `held`. */
function axis(held: number, plus: number, minus: number): number {
  return (held & plus ? 1 : 0) - (held & minus ? 1 : 0);
}

/** Reads the keys, buttons and edges of one `<StrategyControls>`, and steers its orbit by them. */
export class StrategyInput implements InputClient {
  /** The actions that were held a frame ago, so that a held key turns once. */
  readonly last = { held: 0 };
  private readonly pointer = new Vector2(NaN, NaN);
  private readonly viewOptions: ViewOptions;
  private readonly stopSharing: () => void;
  /** The view's input without the arrows that are bound here, which the orbit would act on too. */
  private readonly orbitInput: CameraInput;
  private bindings: readonly KeyBinding[] = [];
  private arrows: readonly string[] = [];
  private gamepad: number | false = false;

  constructor(
    private readonly ctx: ShotContext,
    private readonly options: StrategyControlsOptions
  ) {
    this.viewOptions = ctx.view.entity.get(CameraView)!;
    this.orbitInput = Object.create(ctx.input);
    this.orbitInput.isKeyDown = (code) => !this.arrows.includes(code) && ctx.input.isKeyDown(code);
    this.stopSharing = ctx.shareInput(this);
    this.rebind();
  }

  rebind(): void {
    const { bindings, edgeScroll } = this.options;
    const gamepad = (this.gamepad = this.viewOptions.gamepad);
    this.bindings = listBindings({ bindings, gamepad }, '<StrategyControls>', STRATEGY_BINDINGS);
    this.arrows = ARROWS.filter((code) => this.isBound(code));
    watchHover(this.ctx.input, this.hover, edgeScroll > 0);
  }

  dispose(): void {
    watchHover(this.ctx.input, this.hover, false);
    this.stopSharing();
  }

  /** While a bound arrow is down, the orbit gets the rest of its input from `steer`. */
  get replacesRig(): boolean {
    const isTaken =
      this.isListening && !this.leavesArrows && isAnyDown(this.ctx.input, this.arrows);
    return isTaken && this.ctx.withOrbit(asOrbit) !== undefined;
  }

  claim(claims: InputClaims): void {
    if (!this.isListening) return;
    if (this.replacesRig) claimOrbitInput(claims, this.ctx.withOrbit(asOrbit)!.options);
    if (claims.code)
      claims.key = this.viewOptions.enableKeys && (claims.key || this.isBound(claims.code));
  }

  poll(): void {
    if (this.gamepad !== this.viewOptions.gamepad) this.rebind();
    if (!this.isListening) this.last.held = 0;
  }

  usesPad(): boolean {
    return this.isListening && this.heldActions() !== this.last.held;
  }

  /** True if it used any input. */
  readonly steer = (offered: object): boolean => {
    const orbit = offered as Orbit;
    const { ctx, options, last } = this;
    if (!options.enabled || !orbit.options.enabled) return false;
    const isUsed = this.replacesRig && steerOrbit(orbit, this.orbitInput);
    const held = this.heldActions();
    const turn = axis(held & ~last.held, TURN_LEFT, TURN_RIGHT) * options.turnStep;
    last.held = held;
    if (turn !== 0) turnByStep(orbit, turn);

    const wanted = held | (ctx.input.grip === null ? this.edgeActions() : 0);
    way.set(axis(wanted, RIGHT, LEFT), axis(wanted, FORWARD, BACK));
    // A mouse that is left at an edge lets the view rest, once it has come to its bounds.
    const isPanning =
      way.lengthSq() > 0 &&
      options.speed > 0 &&
      panAlongHeading(orbit, way.setLength(options.speed * ctx.realDt));
    return isUsed || isPanning || turn !== 0;
  };

  private readonly hover = (x: number, y: number): void => {
    this.pointer.set(x, y);
    if (this.isListening && this.edgeActions() !== 0) this.ctx.keepAwake();
  };

  private get isListening(): boolean {
    return this.options.enabled && this.ctx.isLive && this.ctx.view.acceptsInput;
  }

  /** On a view with a `label`, shift and the arrows are the only way to tilt by keyboard. */
  private get leavesArrows(): boolean {
    const { input } = this.ctx;
    return input.isLabelled === true && isAnyDown(input, SHIFT_KEYS);
  }

  private isBound(code: string): boolean {
    const key = keyId(code);
    return this.bindings.some(({ id }) => id === key);
  }

  /** The mask of the actions that are held. */
  private heldActions(): number {
    const { bindings } = this;
    let held = 0;
    for (let i = 0; i < bindings.length; i++)
      if (this.isDown(bindings[i].id)) held |= bindings[i].bit;
    return held;
  }

  private isDown(id: number): boolean {
    const { input } = this.ctx;
    if (id >> 28 === GAMEPAD) return isPadButtonDown(input.pads, id);
    if (id >> 28 !== KEYBOARD) return isButtonDown(input.buttons, id);
    const code = codeOf(id);
    if (!input.isKeyDown(code) || (this.leavesArrows && ARROWS.includes(code))) return false;
    return SHORTCUT_KEYS.includes(code) || !isAnyDown(input, SHORTCUT_KEYS);
  }

  /** The mask of the edges that the pointer is at. */
  private edgeActions(): number {
    const { x, y } = this.pointer;
    const { width, height } = this.ctx.viewport;
    const margin = this.options.edgeScroll;
    // A captured pointer is still heard outside its view.
    if (!(x >= 0 && x <= width && y >= 0 && y <= height)) return 0;
    const across = (x < margin ? LEFT : 0) | (x >= width - margin ? RIGHT : 0);
    return across | (y < margin ? FORWARD : 0) | (y >= height - margin ? BACK : 0);
  }
}
