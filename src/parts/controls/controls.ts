import { Quaternion, Vector3 } from 'three';
import type { InputClaims } from '../../contract/camera-input';
import { keyId } from '../../contract/input-id';
import type { ShotPose } from '../../contract/shot-pose';
import type { InputClient } from '../../core/input/input-client';
import type { Press } from '../../core/input/view-input';
import type { Shot } from '../../core/pipeline/shot';
import { aim } from '../../math/aim';
import { isFiniteVector } from '../../math/vector';
import type { FirstPersonRigOptions } from '../rigs/first-person';
import { Body } from './body';
import type { ControlsOptions } from './controls-options';
import { Intent, sharesKeys } from './intent';
import { listBindings, type ControlBindings } from './key-bindings';
import type { Scheme } from './scheme';
import { findMovable, Subject, type Movable } from './subject';

const eye = /* @__PURE__ */ new Vector3();

/** One set of controls on one shot: decides what it listens to and what it moves. */
export class Controls<Options extends ControlsOptions> implements InputClient {
  private readonly intent: Intent;
  private readonly body: Body<Options>;
  private readonly subject: Subject;
  /** What `intent.bindings` was made from. */
  private bindings: ControlBindings | undefined | null = null;
  private gamepad: number | false = false;
  /** The body holds the shot's own pose, and this is where the shot last said that it stands. */
  private isPlaced = false;
  private readonly home = { position: new Vector3(), rotation: new Quaternion() };
  /** Input came before the shot had a pose to start from. */
  private owesStep = false;
  /** The shot has been updated since the last step. */
  private isFresh = false;

  constructor(
    private readonly shot: Shot,
    private readonly options: Options,
    private readonly scheme: Scheme<Options>,
    private readonly owner: string
  ) {
    this.intent = new Intent(shot.view, options);
    this.body = new Body(shot, options, scheme);
    this.subject = new Subject(shot.view);
    shot.view.input.clients.push(this);
  }

  get drives(): Shot | null {
    return this.options.subject === undefined && !this.eyes ? this.shot : null;
  }

  dispose(): void {
    const { clients } = this.shot.view.input;
    clients.splice(clients.indexOf(this), 1);
  }

  claim(claims: InputClaims): void {
    if (!this.isListening()) return;
    claims.drag = claims.rightButton = true;
    claims.pointerLock ||= this.options.pointerLock;
    if (claims.code && this.takesKeys) claims.key ||= this.intent.isBound(keyId(claims.code));
  }

  takeThumb(press: Press): boolean {
    const { intent } = this;
    const isLeft = press.x < this.shot.viewport.width / 2;
    if (!isLeft || intent.thumb?.isHeld || !this.isListening()) return false;
    intent.thumb = press;
    return true;
  }

  usesPad(): boolean {
    return this.isListening() && this.intent.usesPad();
  }

  poll(): boolean {
    const { intent, body, options, shot } = this;
    const { view } = shot;
    intent.clear();
    try {
      if (this.isListening()) intent.read(this.takesKeys && sharesKeys(view));
      const isBusy = !intent.isEmpty || body.isCoasting;
      if (!isBusy && options.constrain === undefined) return false;

      body.hasMoved = false;
      const source = options.subject ?? (this.eyes ? shot.targetSource : undefined);
      const movable = findMovable(source);
      if (movable !== null) this.moveSubject(movable);
      else if (options.subject !== undefined || !shot.isLive) body.stop();
      else if (this.isPlaced) this.moveShot();
      else this.owesStep = true;
      if (isBusy || body.hasMoved) {
        view.input.isBusy = true;
        view.wake();
      }
    } catch (error) {
      shot.warn(`${this.owner} threw, and is skipped.`, error);
    }
    // Moving a subject is no gesture of the camera's, which may go on recentring meanwhile.
    return !intent.isEmpty && options.subject === undefined;
  }

  /** With nothing else to move, puts the shot where the controls have taken it. */
  update(pose: ShotPose): void {
    const { body, home, shot, eyes } = this;
    if (this.options.subject !== undefined || (eyes && findMovable(shot.targetSource) !== null)) {
      this.isPlaced = false;
      return;
    }
    // A first-person rig's body is at its feet.
    eye.copy(shot.view.up).multiplyScalar(eyes ? eyes.eyeHeight : 0);
    pose.position.sub(eye);
    const isAimed = shot.options.lookAt !== undefined && shot.lookAt.found;
    // A rig gives only the start, but a change to the shot's own position or rotation is obeyed.
    const heedsShot = !shot.rig || eyes !== null;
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
    if (isAimed) aim(pose.position, shot.lookAt.position, shot.view.up, body.rotation);
    else pose.lookAt = null;
    if (!eyes) pose.rotation.copy(body.rotation);
  }

  /** The options of the first-person rig that these controls walk for. */
  private get eyes(): FirstPersonRigOptions | null {
    const { rig } = this.shot;
    const isBeside = this.scheme.walksRig && rig?.definition.id === 'first-person';
    return isBeside ? (rig.state as unknown as FirstPersonRigOptions) : null;
  }

  private get takesKeys(): boolean {
    const { enableKeys, subject } = this.options;
    return enableKeys && (subject !== undefined || this.shot.view.options.enableKeys);
  }

  /** True if input counts now, in which case the bindings are up to date. */
  private isListening(): boolean {
    const { options, shot } = this;
    if (!options.enabled) return false;
    if (options.bindings !== this.bindings || options.gamepad !== this.gamepad) this.rebind();
    return options.subject !== undefined || (shot.isLive && shot.view.acceptsInput);
  }

  private rebind(): void {
    const { options, scheme } = this;
    this.bindings = options.bindings;
    this.gamepad = options.gamepad;
    this.intent.bindings = listBindings(options, this.owner).filter(
      ({ bit }) => !(bit & scheme.unused)
    );
  }

  private moveSubject(movable: Movable): void {
    const { body, subject } = this;
    if (!subject.read(movable, body) || !isFiniteVector(body.position)) return body.stop();
    body.step(this.intent, this.eyes);
    if (body.hasMoved) subject.writePosition(body.position);
    if (body.hasTurned) subject.writeRotation(body.rotation);
  }

  private moveShot(): void {
    const { shot, body } = this;
    // Stay where a confiner stopped the camera, or each step into its wall would have to be undone.
    if (this.isFresh && !shot.smoothing && shot.actions.entries.length === 0) {
      body.position.add(eye.subVectors(shot.pose.position, shot.desired.position));
    }
    this.isFresh = false;
    body.step(this.intent, this.eyes);
  }
}
