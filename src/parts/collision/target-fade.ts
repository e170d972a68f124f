import type { Mesh, Object3D } from 'three';
import { POSITIVE } from '../../contract/check';
import { defineModifier } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import { objectOfTarget } from '../../contract/target-member';
import { applyFade, releaseFade, type Fade } from './mesh-fade';

/** The options of a `<TargetFade>`. */
export interface TargetFadeOptions {
  /** What fades, with its descendants: an object or a ref. @default the live shot's target */
  object: Object3D | { readonly current: Object3D | null } | null | undefined;
  /** World units from the pivot at which the fade begins. It is complete at half that. @default 1.5 */
  distance: number;
}

class FadedObject {
  /** Kept between fades, because a new stand-in may have to compile a shader. */
  private fades: Fade[] = [];
  /** What is faded now; null while nothing is. */
  root: Object3D | null = null;
  opacity = 1;

  /** Fades `root`, in place of whatever was faded. */
  show(root: Object3D | null, opacity: number): void {
    if (root !== this.root) this.switchTo(root);
    this.opacity = opacity;
    for (let i = 0; root && i < this.fades.length; i++) {
      this.fades[i].opacity = opacity;
      applyFade(this.fades[i]);
    }
  }

  /** Shows everything again, and takes in the meshes that `root` has now. */
  private switchTo(root: Object3D | null): void {
    this.root = root;
    for (const fade of this.fades) {
      fade.opacity = 1;
      applyFade(fade);
    }
    if (!root) return;
    const old = new Map(this.fades.map((fade) => [fade.mesh, fade]));
    const fades: Fade[] = (this.fades = []);
    root.traverse((child) => {
      const mesh = child as Mesh;
      // Sprites, lines and points have a material too.
      if (mesh.material) fades.push(old.get(mesh) ?? { mesh, instance: -1, opacity: 1 });
      old.delete(mesh);
    });
    old.forEach(releaseFade);
  }

  release(): void {
    this.root = null;
    this.fades.splice(0).forEach(releaseFade);
  }
}

/** Fades the target as the camera comes close, so that a wall never pushes the view into its head. */
export const TargetFadeState: OptionsTrait<TargetFadeOptions> = /* @__PURE__ */ defineModifier({
  id: 'target-fade',
  name: 'TargetFade',
  defaults: (): TargetFadeOptions => ({ object: undefined, distance: 1.5 }),
  rules: {
    object: [
      (value) => typeof value === 'object' && ('isObject3D' in value! || 'current' in value!),
      'Pass an Object3D, or a ref to one.',
    ],
    distance: POSITIVE,
  },
  memory: () => new FadedObject(),
  save: (_ctx, _state, { root, opacity }) => ({ root, opacity }),
  load(_ctx, _state, faded, saved): void {
    const { root, opacity } = saved as Pick<FadedObject, 'root' | 'opacity'>;
    faded.show(root, opacity);
  },
  finish(ctx, { position, pivot }, { object, distance }, faded): void {
    const { target } = ctx.entity === ctx.view.entity ? ctx.view.live : ctx;
    const given =
      object && 'current' in object ? object.current : (object ?? objectOfTarget(ctx, target));
    const canFade = pivot && given?.isObject3D;
    const opacity = canFade ? Math.max((2 * position.distanceTo(pivot)) / distance - 1, 0) : 1;
    faded.show(opacity < 1 ? given : null, opacity);
  },
  sleep(ctx, _state, faded): void {
    if (ctx.entity !== ctx.view.entity) faded.release();
  },
  dispose: (_ctx, _state, faded) => faded.release(),
});
