import type { Entity, Trait } from 'koota';
import { AttachedTo } from '../contract/entity-traits';
import type { Fields } from '../contract/options';
import type { Shot } from '../core/pipeline/shot';
import { getRuntime } from '../core/runtime/runtime';
import { PropSync } from './prop-sync';

/** One rig or modifier component's hold on its shot. */
export class PartMount {
  readonly props: PropSync;
  /** The shot's entity, or one of its own if the shot already has this trait. */
  entity: Entity | null = null;
  private shot: Shot | null = null;

  constructor(private readonly trait: Trait) {
    this.props = new PropSync(trait);
  }

  sync(shot: Shot | null, options: Fields): void {
    if (shot !== this.shot) this.release();
    if (!shot?.isAlive) return;
    if (this.entity !== null) this.props.update(this.entity, options);
    else {
      this.shot = shot;
      this.entity = shot.entity.has(this.trait)
        ? shot.world.spawn(AttachedTo({ shot: shot.entity }))
        : shot.entity;
      this.entity.add(this.props.initial(options));
    }
    try {
      // Binds it now, so that a second rig throws where an error boundary can catch it.
      getRuntime(shot.world);
    } catch (error) {
      this.release();
      throw error;
    }
  }

  release(): void {
    const { shot, entity } = this;
    this.shot = this.entity = null;
    if (entity === null || !shot?.view.runtime.isAlive || !shot.world.has(entity)) return;
    if (entity === shot.entity) entity.remove(this.trait);
    else entity.destroy();
  }
}
