export { createCameraTest, type CameraTest, type CameraTestOptions } from './camera-test';
export { measureMotion, type Motion } from './measure-motion';
