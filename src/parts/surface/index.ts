export { SurfaceNavigationState } from './surface-navigation';
export type { SurfaceNavigationOptions } from './surface-options';
