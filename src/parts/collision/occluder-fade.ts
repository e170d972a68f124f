import type { Mesh, Vector3 } from 'three';
import { NON_NEGATIVE, numberRule } from '../../contract/check';
import { defineModifier } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import { approachTriangle, Probe, sweepTriangle } from '../../math/sweep-triangle';
import { COLLIDERS, type Colliders, type Solid } from './collider-set';
import { applyFade, releaseFade, type Fade } from './mesh-fade';
import { share, SharedColliders } from './shared-colliders';

/** The options of an `<OccluderFade>`. */
export interface OccluderFadeOptions {
  /** What may fade: objects or refs, with their descendants. @default none */
  objects: Colliders;
  /** Objects or refs that never fade, besides the target. @default none */
  ignore: Colliders;
  /** Promises that the objects do not move or change, so that they are not watched. They may still come and go. @default false */
  static?: boolean;
  /** The share of its own opacity that a faded mesh keeps, from 0 to 1. @default 0.25 */
  opacity: number;
  /** How much to keep in sight round the target, in world units. @default 0.5 */
  radius: number;
  /** Seconds for a fade to go half-way, out or back. @default 0.08 */
  halfLife: number;
}

/** Ended fades are kept up to this many, because a new stand-in may have to compile a shader. */
const KEPT_FADES = 128;
/** The cone from the camera to the target is swept as this many widening spheres. */
const CONE_STEPS = 4;

/** From the target to the camera. */
const sight = new Probe();
const probe = new Probe();

interface HidingFade extends Fade {
  /** Its mesh hides the target in this frame. */
  isHiding: boolean;
}

class Fader extends SharedColliders {
  readonly fades: HidingFade[] = [];

  /** Marks, or starts, the fade of each solid that hides the target. */
  findHiding(subject: Vector3, camera: Vector3, state: OccluderFadeOptions): void {
    sight.origin.copy(subject);
    sight.aimAt(camera);
    sight.radius = state.radius + sight.length * 1e-4;
    this.gather(sight);
    for (let i = 0; i < this.nearCount; i++) {
      if (!this.hides(this.near[i])) continue;
      const { mesh, instance } = this.near[i];
      this.fadeOf(mesh, instance).isHiding = true;
    }
  }

  /** Shows these fades and no others. The others are kept, as ended fades are. */
  showOnly(fades: readonly Fade[]): void {
    for (const fade of this.fades) fade.opacity = 1;
    for (const { mesh, instance, opacity } of fades) this.fadeOf(mesh, instance).opacity = opacity;
    this.fades.forEach(applyFade);
  }

  private fadeOf(mesh: Mesh, instance: number): HidingFade {
    const { fades } = this;
    let at = 0;
    while (at < fades.length && (fades[at].mesh !== mesh || fades[at].instance !== instance)) at++;
    return (fades[at] ??= { mesh, instance, opacity: 1, isHiding: false });
  }

  private hides(solid: Solid): boolean {
    probe.origin.copy(sight.origin);
    probe.direction.copy(sight.direction);
    probe.radius = sight.radius;
    probe.length = 0;
    // The floor under the target, or a wall beside it, hides it only by cutting the line itself.
    const isBeside = this.querySolid(solid, probe, approachTriangle);
    for (let step = CONE_STEPS; step > 0; step--) {
      const stride = sight.length / CONE_STEPS;
      const start = step === CONE_STEPS ? Math.min(stride, sight.radius / 4) : 0;
      probe.length = start;
      probe.getEnd(probe.origin);
      probe.length = stride - start;
      probe.radius = sight.radius * (isBeside ? 1e-3 : (step - 0.5) / CONE_STEPS);
      if (this.querySolid(solid, probe, sweepTriangle)) return true;
      probe.getEnd(probe.origin);
    }
    return false;
  }

  restore(): void {
    this.fades.splice(0).forEach(releaseFade);
  }
}

/** Fades the meshes between the camera and the target, and restores them. */
export const OccluderFadeState: OptionsTrait<OccluderFadeOptions> = /* @__PURE__ */ defineModifier({
  id: 'occluder-fade',
  name: 'OccluderFade',
  stage: 'noise',
  shared: true,
  defaults: (): OccluderFadeOptions => ({
    objects: undefined,
    ignore: undefined,
    static: false,
    opacity: 0.25,
    radius: 0.5,
    halfLife: 0.08,
  }),
  rules: {
    objects: COLLIDERS,
    ignore: COLLIDERS,
    opacity: /* @__PURE__ */ numberRule((n) => n >= 0 && n <= 1, 'Pass a number from 0 to 1.'),
    radius: NON_NEGATIVE,
  },
  memory: (ctx, state) => share(Fader, ctx, state),
  save: (_ctx, _state, { fades }) =>
    fades.filter((fade) => fade.opacity < 1).map((fade) => ({ ...fade })),
  load: (_ctx, _state, fader, saved) => fader.showOnly(saved as Fade[]),
  // Nothing in its memory is a place, so a warp need not make it snap.
  warp() {},
  update(ctx, pose, _state, fader): void {
    fader.enter(ctx, pose, pose.pivot ? ctx.target : ctx.lookAt);
  },
  finish(ctx, pose, state, fader): void {
    const { fades } = fader;
    const subject = pose.pivot ?? pose.lookAt;
    // Nothing new fades if every shot on screen has its own <OccluderFade>, or this one is not live.
    const isOn = fader.enterScreen() > 0 && (ctx.isLive || ctx.entity === ctx.view.entity);
    fader.refresh(state.objects, state.ignore, state.static);
    fader.buildAhead(ctx);
    // The final pose, after collision, is the one that picks what is drawn.
    fader.viewpoint.wanted.copy(fader.viewpoint.position.copy(pose.position));
    if (subject && isOn) fader.findHiding(subject, pose.position, state);

    const isAtOnce = (isOn && fader.isCut) || state.halfLife === 0;
    const kept = isAtOnce ? 0 : 2 ** (-ctx.realDt / state.halfLife);
    for (let i = 0; i < fades.length; i++) {
      const fade = fades[i];
      const goal = fade.isHiding ? state.opacity : 1;
      fade.isHiding = false;
      if (goal < 1 || fade.opacity < 1) {
        const gap = (fade.opacity - goal) * kept;
        fade.opacity = goal;
        if (Math.abs(gap) > 0.004) {
          // Less than that is below one level of an 8-bit colour.
          fade.opacity += gap;
          if (kept < 1) ctx.keepAwake();
        }
        applyFade(fade);
      } else if (fades.length > KEPT_FADES) releaseFade(fades.splice(i--, 1)[0]);
    }
  },
  sleep(ctx, _state, fader): void {
    if (ctx === fader.owner && ctx.entity !== ctx.view.entity) fader.restore();
  },
  dispose(ctx, _state, fader): void {
    if (fader.leave(ctx)) fader.restore();
  },
});
