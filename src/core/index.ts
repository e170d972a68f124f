// The entry `koota-camera/core`: all that needs no React.
export * from '../math';
export type { Heading } from '../math/aim';
export { Damper } from '../math/damping';
export type { Ease } from '../math/easing';
export type { Insets } from '../math/lens-window';
export type { VectorLike } from '../math/vector';

export * from '../contract';

export type { FitBy } from '../orbit/fit-shape';
export type { FlightOptions, MoveOptions, MoveResult } from '../orbit/move';
export type { FitOptions } from '../orbit/orbit-fit';
export type { OrbitAction, OrbitOptions } from '../orbit/orbit-options';
export type { SavedView } from '../orbit/saved-view';

export * from './api';

export { CameraOrbit, orbitRig, OrbitRigState } from '../parts/orbit/orbit-rig';
export * from '../parts/collision';
export * from '../parts/controls';
export * from '../parts/direction';
export * from '../parts/response';
export * from '../parts/rigs';
export * from '../parts/strategy';
export * from '../parts/surface';
export { AutoFitState, type AutoFitOptions } from '../parts/viewer/auto-fit';
export * from '../parts/takes';

export { setupPointerInput } from '../dom/setup-pointer-input';
