import { FUNCTION } from '../../contract/check';
import { defineModifier } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import { loadRecord, saveRecord } from '../../math/saved-record';
import { COLLIDERS } from '../collision/collider-set';
import { SurfaceGuide } from './surface-guide';
import type { SurfaceNavigationOptions } from './surface-options';

/** Makes an orbit turn, pan and zoom on the surface under the pointer. */
export const SurfaceNavigationState: OptionsTrait<SurfaceNavigationOptions> =
  /* @__PURE__ */ defineModifier({
    id: 'surface-navigation',
    name: 'SurfaceNavigation',
    shared: true,
    defaults: (): SurfaceNavigationOptions => ({
      objects: undefined,
      ignore: undefined,
      orbit: true,
      pan: true,
      zoom: true,
      through: false,
      doubleTap: true,
      onPivot: undefined,
    }),
    rules: { objects: COLLIDERS, ignore: COLLIDERS, onPivot: FUNCTION },
    memory: (ctx, options) => new SurfaceGuide(ctx, options),
    input: (ctx, _options, guide) => void ctx.withOrbit(guide.afterInput),
    update(ctx, pose, { objects, ignore }, guide): void {
      const { surfaces } = guide;
      if (!ctx.isLive || !ctx.view.acceptsInput) guide.press();
      if (ctx.isLive && ctx.withOrbit(guide.attach)) {
        if (objects === undefined)
          ctx.warn('<SurfaceNavigation> has no `objects`. Pass the scene.');
        surfaces.viewpoint.position.copy(pose.position);
        surfaces.viewpoint.wanted.copy(pose.position);
        surfaces.viewpoint.zoom = pose.zoom;
        surfaces.refresh(objects, ignore);
        surfaces.buildAhead(ctx);
      }
      guide.tellOfPivot();
    },
    sleep: (_ctx, _options, guide) => guide.letGo(),
    save: (_ctx, _options, guide) => saveRecord(guide.hold),
    load: (_ctx, _options, _guide, saved) => loadRecord(saved),
    warp(_ctx, _options, { hold }, { rotation }): void {
      hold.offset.applyQuaternion(rotation);
      hold.face.applyQuaternion(rotation);
    },
    dispose: (_ctx, _options, guide) => guide.detach(),
  });
