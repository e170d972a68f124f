import type { Entity, Trait } from 'koota';
import { Vector3 } from 'three';
import type { Fields, OptionsSpec } from '../contract/options';
import { definitions } from '../contract/options-trait';
import type { Part } from '../core/state/part';
import type { Shot } from '../core/state/shot';
import type { View } from '../core/state/view';
import { CameraOrbit } from '../parts/orbit/orbit-rig';

/** The orbit's options that gestures change too, and where each one's live value is. */
const STEERED = {
  theta: 'targetTheta',
  phi: 'targetPhi',
  radius: 'targetRadius',
  zoom: 'targetZoom',
} as const;

/** Options that a component fills in by itself. */
const WIRING = ['view', 'handle'];

/** The live options of one view, shot, rig or modifier, as the props of its component. */
export class Tuning {
  readonly spec: OptionsSpec<Fields>;
  readonly defaults: Fields;
  private readonly entity: Entity;
  private readonly trait: Trait;
  private readonly isOrbit: boolean;

  constructor(
    private readonly view: View,
    private readonly shot: Shot,
    readonly state: Fields
  ) {
    const [found] = definitions.flatMap((spec) =>
      [...view.world.query(spec.trait)]
        .filter((entity) => entity.get(spec.trait) === state)
        .map((entity) => ({ spec, entity }))
    );
    this.spec = found.spec;
    this.trait = found.spec.trait;
    this.entity = found.entity;
    this.defaults = found.spec.defaults();
    this.isOrbit = shot.rig?.options === state && shot.rig.definition.id === 'orbit';
    if (this.isOrbit) this.defaults.snapBack = true;
  }

  /** Its options. A view's own orbit leaves those of the same name to the view. */
  get keys(): string[] {
    const { view, shot } = this;
    const isViewOrbit = this.isOrbit && shot === view.shot;
    return Object.keys(this.defaults).filter(
      (key) => !(isViewOrbit && key in shot.options) && !WIRING.includes(key)
    );
  }

  /** True if the option would take `value`, as far as its own rule says. */
  accepts(key: string, value: unknown): boolean {
    const rule = this.spec.rules?.[key];
    try {
      if (rule) return !!rule[0](value);
      return typeof value !== 'object' && typeof value === typeof this.defaults[key];
    } catch {
      return false;
    }
  }

  /** True if the component throws without this option. */
  needs(key: string): boolean {
    try {
      this.spec.check?.({ ...this.state, [key]: this.defaults[key] }, '');
      return false;
    } catch {
      return true;
    }
  }

  /** True if gestures change this option's live value. */
  isSteered(key: string): boolean {
    return this.isOrbit && key in STEERED && (key !== 'zoom' || this.view.orthoSize > 0);
  }

  /** An option's value, with a tuple for a vector. An orbit's angles and distance are the live ones. */
  read(key: string): unknown {
    const value = this.state[key];
    const live =
      this.isSteered(key) && this.entity.get(CameraOrbit)?.[STEERED[key as keyof typeof STEERED]];
    if (typeof live === 'number' && live !== value) {
      if (value === undefined && live === CameraOrbit.schema[key as keyof typeof STEERED])
        return undefined;
      return Number(live.toPrecision(6));
    }
    return this.defaults[key] instanceof Vector3 ? (value as Vector3).toArray() : value;
  }

  /** What an option that is left out comes to, if that is known. */
  fallback(key: string): unknown {
    const value = this.defaults[key];
    if (value instanceof Vector3) return value.toArray();
    return (
      value ??
      (this.isOrbit ? (this.entity.get(CameraOrbit) as Fields | undefined)?.[key] : undefined)
    );
  }

  /** Sets options as changed props would; `undefined` is the default. Throws on a bad value. */
  write(changes: Fields): void {
    const { entity, trait } = this;
    if (this.shot.isAlive && entity.isAlive() && entity.has(trait)) entity.set(trait, changes);
  }
}

export const partsOf = ({ rig, modifiers }: Shot): Part[] =>
  rig ? [rig, ...modifiers.own] : modifiers.own;

/** A shot's own options, then its rig's, then its modifiers'. */
export function tuningsOf(view: View, shot: Shot): Tuning[] {
  const states = [shot.options as unknown as Fields, ...partsOf(shot).map((part) => part.options)];
  return states.map((state) => new Tuning(view, shot, state));
}

/** A view's shots, its own first. */
export function shotsOf(view: View): Shot[] {
  return [view.shot, ...view.shots];
}
