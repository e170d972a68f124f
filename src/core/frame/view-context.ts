import type { Entity } from 'koota';
import type { Quaternion, Vector3 } from 'three';
import { fail } from '../../contract/check';
import type { OwnLens, RunningBlend, ShotContext, ViewContext } from '../../contract/context';
import type { ViewCamera } from '../../contract/entity-traits';
import type { ShotPose } from '../../contract/shot-pose';
import { createWindow, windowAt, type LensWindow } from '../../math/lens-window';
import type { View } from '../state/view';
import { acceptsInput, findShot, isMotionReduced } from '../state/view-queries';
import { shotOf } from './shot-context';
import { stepShot } from './step-shot';

/** What parts are told of a view. It reads the record, and keeps that out of their reach. */
export class ViewReader implements ViewContext {
  readonly #view: View;

  constructor(view: View) {
    this.#view = view;
  }

  get entity(): Entity {
    return this.#view.entity;
  }

  get camera(): ViewCamera | null {
    return this.#view.camera;
  }

  get up(): Vector3 {
    return this.#view.up;
  }

  get upRotation(): Quaternion {
    return this.#view.upRotation;
  }

  get offsetRotation(): Quaternion {
    return this.#view.offsetRotation;
  }

  get orthoSize(): number {
    return this.#view.orthoSize;
  }

  get reducedMotion(): boolean {
    return isMotionReduced(this.#view);
  }

  get shakeScale(): number {
    return this.reducedMotion ? 0 : this.#view.options.shakeScale;
  }

  get time(): number {
    return this.#view.time;
  }

  get hasPose(): boolean {
    return this.#view.hasPose;
  }

  get pose(): ShotPose {
    return this.#view.pose;
  }

  get lens(): OwnLens {
    return this.#view.link.ownLens;
  }

  get acceptsInput(): boolean {
    return acceptsInput(this.#view);
  }

  get isInGesture(): boolean {
    return this.#view.isInGesture;
  }

  get live(): ShotContext {
    return this.#view.live.ctx;
  }

  windowAt(fovY: number, zoom: number, out: LensWindow = createWindow()): LensWindow {
    return windowAt(this.#view.lensShape, fovY, zoom, out);
  }

  get hasCut(): boolean {
    return this.#view.stack.news === 'onCut';
  }

  get blend(): RunningBlend | null {
    return this.#view.stack.running;
  }

  poseOf(ctx: ShotContext): ShotPose {
    const view = this.#view;
    const shot = shotOf(ctx);
    if (ctx.view !== this) fail('poseOf()', 'shot', ctx.entity, 'Pass a shot of this view.');
    return shot.isAlive ? stepShot(view, shot) : shot.pose;
  }

  blendDuration(from: ShotContext, to: ShotContext): number {
    return this.#view.director?.blendDuration(this.#view, shotOf(from), shotOf(to)) ?? 0;
  }

  findShot(name: string): ShotContext | undefined {
    return findShot(this.#view, name)?.ctx;
  }
}
