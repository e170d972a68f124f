import type { Entity, Trait } from 'koota';
import type { Fields } from '../contract/options';
import type { Part } from '../core/state/part';
import type { BoundShot } from '../core/state/runtime';
import type { View } from '../core/state/view';
import { PropSync } from './prop-sync';

/**
 * The props of a rig or modifier. Like a component's state, what the user did with the part
 * outlasts its entity, which goes while React hides the component.
 */
export class PartProps extends PropSync {
  /** The part that was bound last, and its view's frame then. */
  private current: { part: Part; view: View; frame: number } | null = null;
  /** The last part that saw a frame, and the props that it had. */
  private kept: { part: Part; props: Fields } | null = null;

  override initial(options: Fields): [Trait, Fields] {
    const { current } = this;
    if (current && current.view.frame !== current.frame) {
      this.kept = { part: current.part, props: this.last };
    }
    this.current = null;
    if (!this.kept) return super.initial(options);
    // It starts from its old props, so that those that changed meanwhile act as changes.
    const { part, props } = this.kept;
    const [trait, values] = super.initial(props);
    for (const key of part.definition.liveOptions ?? []) values[key] = part.options[key];
    return [trait, values];
  }

  /** Call once the trait from `initial` has been bound, and before `update`. */
  resume({ view, shot }: BoundShot, entity: Entity): void {
    const options = entity.get(this.trait);
    const part = [shot.rig, ...shot.modifiers.own].find((one) => one?.options === options);
    if (!part) return;
    this.current = { part, view, frame: view.frame };
    if (!this.kept) return;
    part.definition.resume?.(part.ctx, part.options, part.memory, this.kept.part.memory);
  }

  override forget(): void {
    super.forget();
    this.current = this.kept = null;
  }
}
