import { Quaternion, Vector3 } from 'three';
import type { InputClaims, InputClient, Press } from '../../contract/camera-input';
import type { Eyes, ShotContext } from '../../contract/context';
import { findPlacement, storePlacement } from '../../contract/entity-transform';
import { keyId } from '../../contract/input-id';
import type { ShotPose } from '../../contract/shot-pose';
import { CameraView, type ViewOptions } from '../../contract/view-options';
import type { Warp } from '../../contract/warp';
import { aim } from '../../math/aim';
import { saveRecord } from '../../math/saved-record';
import { isFiniteVector } from '../../math/vector';
import { Body } from './body';
import type { ControlsOptions } from './controls-options';
import { Intent } from './intent';
import { listBindings, type ControlBindings } from './key-bindings';
import type { Scheme } from './scheme';
import { findMovable, readSubject, writePosition, writeRotation, type Movable } from './subject';

const eye = /* @__PURE__ */ new Vector3();
const turn = /* @__PURE__ */ new Quaternion();

/** One set of controls on one shot: decides what it listens to and what it moves. */
export class Controls<Options extends ControlsOptions> implements InputClient {
  private readonly intent: Intent;
  private readonly body: Body<Options>;
  private readonly viewOptions: ViewOptions;
  readonly dispose: () => void;
  /** What `intent.bindings` was made from. */
  private bindings: ControlBindings | undefined | null = null;
  private gamepad: number | false = false;
  /** The body holds the shot's own pose, and this is where the shot last said that it stands. */
  private isPlaced = false;
  private readonly home = { position: new Vector3(), rotation: new Quaternion() };
  /** The view's `upRotation` when the body was last turned with it. */
  private readonly upRotation = new Quaternion();
  /** Input came before the shot had a pose to start from. */
  private owesStep = false;
  /** The shot has been updated since the last step. */
  private isFresh = false;

  constructor(
    private readonly ctx: ShotContext,
    private readonly options: Options,
    private readonly scheme: Scheme<Options>,
    private readonly owner: string
  ) {
    this.viewOptions = ctx.view.entity.get(CameraView)!;
    this.intent = new Intent(ctx.input, options);
    this.body = new Body(ctx, this.viewOptions, options, scheme);
    this.dispose = ctx.shareInput(this);
  }

  get replacesRig(): boolean {
    return this.options.subject === undefined && !this.eyes;
  }

  /** The input, and what it is bound to, are no part of a snapshot. */
  save(): unknown {
    const { body, home, upRotation, isPlaced, owesStep, isFresh } = this;
    const saved = saveRecord({ body, home, upRotation }, 'ctx', 'viewOptions', 'options', 'scheme');
    return saved.set(this, { isPlaced, owesStep, isFresh });
  }

  /** Stands where `former` had taken the shot. */
  resume(former: Controls<Options>): void {
    this.isPlaced = former.isPlaced;
    this.upRotation.copy(former.upRotation);
    for (const key of ['body', 'home'] as const) {
      this[key].position.copy(former[key].position);
      this[key].rotation.copy(former[key].rotation);
    }
  }

  warp(warp: Warp): void {
    this.body.warp(warp);
    this.takeUp();
  }

  claim(claims: InputClaims): void {
    if (!this.isListening()) return;
    claims.drag = claims.rightButton = true;
    claims.pointerLock ||= this.options.pointerLock;
    if (claims.code && this.takesKeys) claims.key ||= this.intent.isBound(keyId(claims.code));
  }

  takeTouch(press: Press): boolean {
    const { intent } = this;
    const isLeft = press.x < this.ctx.viewport.width / 2;
    if (!isLeft || intent.thumb?.isHeld || !this.isListening()) return false;
    intent.thumb = press;
    return true;
  }

  usesPad(): boolean {
    return this.isListening() && this.intent.usesPad();
  }

  poll(): boolean {
    const { intent, body, options, ctx } = this;
    intent.clear();
    try {
      if (this.isListening()) intent.read(this.takesKeys);
      const isBusy = !intent.isEmpty || body.isCoasting;
      if (!isBusy && options.constrain === undefined) return false;

      body.hasMoved = false;
      const source = options.subject ?? (this.eyes ? ctx.givenTarget : undefined);
      const movable = findMovable(source);
      if (movable !== null) this.moveSubject(movable);
      else if (options.subject !== undefined || !ctx.isLive) body.stop();
      else if (this.isPlaced) this.moveShot();
      else this.owesStep = true;
      if (isBusy || body.hasMoved) ctx.keepAwake();
    } catch (error) {
      ctx.warn(`${this.owner} threw, and is skipped.`, error);
    }
    // Moving a subject is no gesture of the camera's, which may go on recentring meanwhile.
    return !intent.isEmpty && options.subject === undefined;
  }

  /** With nothing else to move, puts the shot where the controls have taken it. */
  update(pose: ShotPose): void {
    const { body, home, ctx, eyes } = this;
    if (this.options.subject !== undefined || (eyes && findMovable(ctx.givenTarget) !== null)) {
      this.isPlaced = false;
      return;
    }
    if (!this.upRotation.equals(ctx.view.upRotation)) body.rotation.premultiply(this.takeUp());
    // A first-person rig's body is at its feet.
    eye.copy(ctx.view.up).multiplyScalar(eyes ? eyes.eyeHeight : 0);
    pose.position.sub(eye);
    const isAimed = ctx.givenLookAt !== undefined && ctx.lookAt.found;
    // A rig gives only the start, but a change to the shot's own position or rotation is obeyed.
    const heedsShot = ctx.rigId === null || eyes !== null;
    if (!this.isPlaced || (heedsShot && home.position.distanceToSquared(pose.position) > 1e-18)) {
      body.position.copy(home.position.copy(pose.position));
    }
    if (!this.isPlaced || (heedsShot && !isAimed && !home.rotation.equals(pose.rotation))) {
      body.rotation.copy(home.rotation.copy(pose.rotation));
    }
    this.isPlaced = this.isFresh = true;
    if (this.owesStep) body.step(this.intent, eyes);
    this.owesStep = false;

    pose.position.addVectors(body.position, eye);
    pose.pivot = null;
    if (isAimed) aim(pose.position, ctx.lookAt.position, ctx.view.up, body.rotation);
    else pose.lookAt = null;
    if (!eyes) pose.rotation.copy(body.rotation);
  }

  /** Catches up with the view's frame, and returns the turn that it has made. */
  private takeUp(): Quaternion {
    const { upRotation } = this.ctx.view;
    // A shot with no rotation of its own has the frame's, and a change to that is no order.
    if (this.home.rotation.equals(this.upRotation)) this.home.rotation.copy(upRotation);
    turn.copy(this.upRotation).conjugate().premultiply(upRotation);
    this.upRotation.copy(upRotation);
    return turn;
  }

  /** The look direction of the rig that these controls walk for. */
  private get eyes(): Eyes | null {
    return this.scheme.walksRig ? this.ctx.eyes : null;
  }

  private get takesKeys(): boolean {
    const { enableKeys, subject } = this.options;
    return enableKeys && (subject !== undefined || this.viewOptions.enableKeys);
  }

  /** True if input counts now, in which case the bindings are up to date. */
  private isListening(): boolean {
    const { options, ctx } = this;
    if (!options.enabled) return false;
    if (options.bindings !== this.bindings || options.gamepad !== this.gamepad) this.rebind();
    return options.subject !== undefined || (ctx.isLive && ctx.view.acceptsInput);
  }

  rebind(): void {
    const { options, scheme } = this;
    this.bindings = options.bindings;
    this.gamepad = options.gamepad;
    this.intent.bindings = listBindings(options, this.owner).filter(
      ({ bit }) => !(bit & scheme.unused)
    );
  }

  private moveSubject(movable: Movable): void {
    const { body, ctx } = this;
    const { transform } = this.viewOptions;
    const isEntity = typeof movable === 'number';
    const subject = isEntity ? findPlacement(ctx, movable, transform) : movable;
    // `forward` speaks of the shot's target.
    const facing = movable === ctx.target.source ? ctx.forwardRotation : turn.identity();
    if (subject) readSubject(subject, body, facing);
    if (!subject || !isFiniteVector(body.position)) return body.stop();
    body.step(this.intent, this.eyes);
    if (body.hasMoved) writePosition(subject, body.position);
    if (body.hasTurned)
      writeRotation(subject, turn.copy(facing).conjugate().premultiply(body.rotation));
    if (body.hasMoved && isEntity) storePlacement(movable, transform, subject);
  }

  private moveShot(): void {
    const { ctx, body } = this;
    // Stay where a confiner stopped the camera, or each step into its wall would have to be undone.
    if (this.isFresh) body.position.add(ctx.correction);
    this.isFresh = false;
    body.step(this.intent, this.eyes);
  }
}
