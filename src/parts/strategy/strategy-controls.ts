import { FUNCTION, NON_NEGATIVE } from '../../contract/check';
import { defineModifier } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import { loadRecord, saveRecord } from '../../math/saved-record';
import type { Orbit } from '../../orbit/orbit';
import { listBindings } from '../controls/key-bindings';
import { createRide, rideGround, warpRide } from './ride-ground';
import { StrategyInput } from './strategy-input';
import { STRATEGY_BINDINGS, type StrategyControlsOptions } from './strategy-options';

const halfLifeOf = (orbit: object): number => (orbit as Orbit).options.halfLife;

/** Pans the shot's orbit by keys and by the view's edges, turns it in steps, and keeps it on the ground. */
export const StrategyControlsState: OptionsTrait<StrategyControlsOptions> =
  /* @__PURE__ */ defineModifier({
    id: 'strategy-controls',
    name: 'StrategyControls',
    stage: 'confine',
    defaults: (): StrategyControlsOptions => ({
      speed: 1,
      edgeScroll: 0,
      turnStep: Math.PI / 2,
      bindings: undefined,
      ground: undefined,
      enabled: true,
    }),
    rules: {
      speed: NON_NEGATIVE,
      edgeScroll: NON_NEGATIVE,
      turnStep: NON_NEGATIVE,
      ground: FUNCTION,
    },
    check({ bindings }, owner): void {
      listBindings({ bindings, gamepad: false }, owner, STRATEGY_BINDINGS);
    },
    memory: (ctx, options) => ({ input: new StrategyInput(ctx, options), ride: createRide() }),
    changed: (_ctx, _changes, _options, { input }) => input.rebind(),
    input: (ctx, _options, { input }) => ctx.withOrbit(input.steer),
    update(ctx, pose, { ground }, { ride }): void {
      const halfLife = ctx.withOrbit(halfLifeOf);
      if (halfLife === undefined) {
        ctx.warn(
          '<StrategyControls> does nothing without an orbit. Put it in a view, or beside an <OrbitRig>.'
        );
      } else if (ground) rideGround(ctx, pose, ground, halfLife, ride);
      else ride.height = NaN;
    },
    save: (_ctx, _options, { input, ride }) => saveRecord([input.last, ride]),
    load: (_ctx, _options, _memory, saved) => loadRecord(saved),
    warp: (ctx, _options, { ride }, warp) => warpRide(ctx, ride, warp),
    dispose: (_ctx, _options, { input }) => input.dispose(),
  });
