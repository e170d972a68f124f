export { CameraResponseState } from './camera-response';
export type { CameraResponseOptions } from './response-options';
