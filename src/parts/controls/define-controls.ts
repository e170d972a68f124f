import { defineModifier } from '../../contract/define-part';
import type { OptionsSpec } from '../../contract/options';
import type { OptionsTrait } from '../../contract/options-trait';
import type { Shot } from '../../core/pipeline/shot';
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
    memory: (ctx, options) => new Controls(ctx as Shot, options, spec, `<${spec.name}>`),
    update: (_ctx, pose, _options, controls) => controls.update(pose),
    dispose: (_ctx, _options, controls) => controls.dispose(),
  });
}
