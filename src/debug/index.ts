export { CameraDebug, type CameraDebugProps } from './camera-debug';
export { DebugOrbit, type DebugOrbitProps } from './debug-orbit';
