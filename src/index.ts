export * from './core';
export { CameraRenderer, type CameraRendererProps } from './react/camera-renderer';
export { useCameraHandle, useCameraStatus } from './react/hooks';
export { OrbitRig, type OrbitRigProps } from './react/orbit-rig';
export { SurfaceNavigation, type SurfaceNavigationProps } from './react/surface-navigation';
export { useShotPart } from './react/use-shot-part';
export { VirtualCamera, type VirtualCameraProps } from './react/virtual-camera';

export * from './react/collision';
export * from './react/controls';
export * from './react/direction';
export * from './react/rigs';
export { AutoFit, type AutoFitProps } from './react/viewer/auto-fit';
