import type { Box3, Sphere } from 'three';
import { BOX, NON_NEGATIVE } from '../../contract/check';
import { defineModifier } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import { loadRecord, saveRecord } from '../../math/saved-record';
import { isVectorLike } from '../../math/vector';

/** The options of a `<CameraZone>`. */
export interface CameraZoneOptions {
  /** The zone as a world `Box3`, read each frame. Give this or `sphere`. */
  box?: Box3;
  /** The zone as a world `Sphere`, read each frame. Give this or `box`. */
  sphere?: Sphere;
  /** How far outside the target must go before it has left, in world units. @default 0.5 */
  margin: number;
}

/** Makes its shot active while the shot's target is inside. */
export const CameraZoneState: OptionsTrait<CameraZoneOptions> = /* @__PURE__ */ defineModifier({
  id: 'zone',
  name: 'CameraZone',
  defaults: (): CameraZoneOptions => ({ box: undefined, sphere: undefined, margin: 0.5 }),
  rules: {
    box: BOX,
    sphere: [
      (sphere) => isVectorLike((sphere as Sphere).center) && (sphere as Sphere).radius > 0,
      'Pass a Sphere with a radius above 0.',
    ],
    margin: NON_NEGATIVE,
  },
  check({ box, sphere }, owner): void {
    if (!box === !sphere) throw new Error(`${owner} needs one shape. Pass box or sphere.`);
  },
  memory(ctx) {
    const gate = { isOpen: false };
    if (ctx.entity === ctx.view.entity) ctx.warn('Put <CameraZone> inside a <VirtualCamera>.');
    ctx.setGate(gate, false);
    return gate;
  },
  save: (_ctx, _state, memory) => saveRecord(memory),
  load: (_ctx, _state, _memory, saved) => loadRecord(saved),
  prepare(ctx, state, gate): void {
    const { box, sphere } = state;
    const { position, found } = ctx.target;
    if (!found) return;
    const outside = box
      ? box.distanceToPoint(position)
      : position.distanceTo(sphere!.center) - sphere!.radius;
    const isInside = outside <= 0 || (gate.isOpen && outside <= state.margin);
    if (isInside !== gate.isOpen) ctx.setGate(gate, (gate.isOpen = isInside));
  },
  dispose: (ctx, _state, gate) => ctx.setGate(gate, null),
});
