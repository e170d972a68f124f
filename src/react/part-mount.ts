import type { Entity, Trait } from 'koota';
import { AttachedTo } from '../contract/entity-traits';
import type { Fields } from '../contract/options';
import { getRuntime } from '../core/bind/get-runtime';
import type { BoundShot } from '../core/state/runtime';
import { PropSync } from './prop-sync';

/** One rig or modifier component's hold on its shot. */
export class PartMount {
  readonly props: PropSync;
  /** The shot's entity, or one of its own if the shot already has this trait. */
  entity: Entity | null = null;
  private bound: BoundShot | null = null;

  constructor(private readonly trait: Trait) {
    this.props = new PropSync(trait);
  }

  sync(bound: BoundShot | null, options: Fields): void {
    if (bound !== this.bound) this.release();
    if (!bound?.shot.isAlive) return;
    const { shot, view } = bound;
    if (this.entity !== null) this.props.update(this.entity, options);
    else {
      this.bound = bound;
      this.entity = shot.entity.has(this.trait)
        ? view.world.spawn(AttachedTo({ shot: shot.entity }))
        : shot.entity;
      this.entity.add(this.props.initial(options));
    }
    try {
      // Binds it now, so that a second rig throws where an error boundary can catch it.
      getRuntime(view.world);
    } catch (error) {
      this.release();
      throw error;
    }
  }

  release(): void {
    const { bound, entity } = this;
    this.bound = this.entity = null;
    if (entity === null || !bound?.runtime.isAlive || !bound.view.world.has(entity)) return;
    if (entity === bound.shot.entity) entity.remove(this.trait);
    else entity.destroy();
  }
}
