import { defineModifier } from '../../contract/define-part';
import type { OptionsSpec } from '../../contract/options';
import type { OptionsTrait } from '../../contract/options-trait';
import { loadRecord } from '../../math/saved-record';
import { Controls } from './controls';
import { controlsRules, type ControlsOptions } from './controls-options';
import { listBindings } from './key-bindings';
import type { Scheme } from './scheme';

/** Makes the trait for one kind of controls. They run first among a shot's modifiers. */
export function defineControls<Options extends ControlsOptions>(
  spec: OptionsSpec<Options> & Scheme<Options>
): OptionsTrait<Options> {
  return defineModifier<Options, Controls<Options>>({
    id: spec.name,
    stage: 'aim',
    defaults: spec.defaults,
    rules: { ...controlsRules(), ...spec.rules },
    check(options, owner): void {
      listBindings(options, owner);
      spec.check?.(options, owner);
    },
    memory: (ctx, options) => new Controls(ctx, options, spec, `<${spec.name}>`),
    changed: (_ctx, _changes, _options, controls) => controls.rebind(),
    update: (_ctx, pose, _options, controls) => controls.update(pose),
    save: (_ctx, _options, controls) => controls.save(),
    load: (_ctx, _options, _controls, saved) => loadRecord(saved),
    warp: (_ctx, _options, controls, warp) => controls.warp(warp),
    resume: (_ctx, _options, controls, former) => controls.resume(former),
    dispose: (_ctx, _options, controls) => controls.dispose(),
  });
}
