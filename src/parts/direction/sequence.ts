import { checkBlend } from '../../contract/blend-options';
import { check, NON_NEGATIVE, TEXT } from '../../contract/check';
import { defineModifier } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import type { ShotSequenceOptions } from './sequence-options';
import { SequencePlayer } from './sequence-player';

export type { SequenceHandle, SequenceStep, ShotSequenceOptions } from './sequence-options';

/** Shows named shots one after another. Add it to a view's entity. */
export const ShotSequenceState: OptionsTrait<ShotSequenceOptions> = /* @__PURE__ */ defineModifier({
  id: 'sequence',
  name: 'ShotSequence',
  defaults: (): ShotSequenceOptions => ({
    steps: [],
    playing: true,
    progress: undefined,
    loop: false,
    onEnd: undefined,
    handle: new SequencePlayer(),
  }),
  rules: {
    steps: [Array.isArray, 'Pass [{ shot, hold, blend }, …].'],
    progress: [
      // A page with nothing to scroll yet gives 0 / 0.
      (value) => typeof value === 'number' || typeof value === 'function',
      'Pass a number from 0 to 1, or a function that returns one.',
    ],
  },
  check({ steps }, owner): void {
    steps.forEach((step, i) => {
      const name = `${owner} steps[${i}]`;
      check(name, 'shot', step?.shot, TEXT);
      check(name, 'hold', step.hold, NON_NEGATIVE);
      if (step.blend !== undefined) checkBlend(step.blend, `${name} blend`);
    });
  },
  memory: (ctx, state) => (state.handle as SequencePlayer).attach(ctx, state),
  changed: (_ctx, changes, _state, player) => player.change(changes),
  save: (_ctx, state, player) => player.save(state),
  load: (_ctx, state, player, saved) => player.load(state, saved),
  prepare: (ctx, state, player) => player.run(ctx, state),
  dispose: (_ctx, _state, player) => player.detach(),
});
