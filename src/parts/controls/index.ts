export type { ControlsOptions, ControlsSubject } from './controls-options';
export { FpsControlsState, type FpsControlsOptions } from './fps-controls';
export { FreeControlsState } from './free-controls';
export { DEFAULT_BINDINGS, type ControlAction, type ControlBindings } from './key-bindings';
export { TopDownControlsState, type TopDownControlsOptions } from './top-down-controls';
