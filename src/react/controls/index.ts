export { FpsControls, type FpsControlsProps } from './fps-controls';
export { FreeControls, type FreeControlsProps } from './free-controls';
export { TopDownControls, type TopDownControlsProps } from './top-down-controls';
export { StrategyControls, type StrategyControlsProps } from './strategy-controls';
