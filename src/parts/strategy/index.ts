export { StrategyControlsState } from './strategy-controls';
export type { StrategyBindings, StrategyControlsOptions } from './strategy-options';
