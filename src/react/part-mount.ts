import type { Entity, Trait } from 'koota';
import { AttachedTo } from '../contract/entity-traits';
import type { Fields } from '../contract/options';
import { definitionOf } from '../contract/options-trait';
import { getRuntime } from '../core/bind/get-runtime';
import type { BoundShot } from '../core/state/runtime';
import { PartProps } from './part-props';

/** Each shot's rig, while React hides it. Another that is shown takes its place. */
const hiddenRigs = /* @__PURE__ */ new WeakMap<BoundShot, PartMount>();

/** One rig or modifier component's hold on its shot. */
export class PartMount {
  readonly props: PartProps;
  /** The shot's entity, or one of its own if the shot already has this trait. */
  entity: Entity | null = null;
  private bound: BoundShot | null = null;
  private key: object | null = null;
  private readonly isRig: boolean;

  constructor(private readonly trait: Trait) {
    this.props = new PartProps(trait);
    this.isRig = definitionOf(trait).kind === 'rig';
  }

  /** With a new `key`, the part starts afresh. */
  sync(bound: BoundShot | null, options: Fields, key: object | null): void {
    if (bound !== this.bound) this.release();
    if (key !== this.key && this.entity === null) this.props.forget();
    this.key = key;
    if (!bound?.shot.isAlive) return;
    if (this.isRig) {
      const hidden = hiddenRigs.get(bound);
      hiddenRigs.delete(bound);
      if (hidden !== this && hidden?.bound === bound) hidden.release();
    }
    this.props.update(this.entity ?? this.attach(bound, options), options);
  }

  hide(): void {
    if (this.isRig && this.bound) hiddenRigs.set(this.bound, this);
  }

  release(): void {
    const { bound, entity } = this;
    this.bound = this.entity = null;
    if (entity === null || !bound?.runtime.isAlive || !bound.view.world.has(entity)) return;
    if (entity === bound.shot.entity) entity.remove(this.trait);
    else entity.destroy();
  }

  private attach(bound: BoundShot, options: Fields): Entity {
    const { shot, view } = bound;
    this.bound = bound;
    const entity = (this.entity = shot.entity.has(this.trait)
      ? view.world.spawn(AttachedTo({ shot: shot.entity }))
      : shot.entity);
    try {
      entity.add(this.props.initial(options));
      // Binds it now, so that a second rig throws where an error boundary can catch it.
      getRuntime(view.world);
    } catch (error) {
      this.release();
      throw error;
    }
    this.props.resume(bound, entity);
    return entity;
  }
}
