import { Matrix4 } from 'three';

/** What a view knows of its camera: what the app gave it, and what the view last wrote. */
export class CameraLink {
  readonly ownLens = { fovY: Math.PI / 3, zoom: 1, near: 0.1, far: 1000, zoomEdits: 0 };
  /** `ownLens.fovY` in degrees, which do not survive a round trip through radians. */
  ownFov = 60;
  /** The camera's lens as the last frame left it; a difference is the app's doing. */
  readonly seen = { fov: NaN, zoom: NaN, near: NaN, far: NaN };
  /** An orthographic camera's last bounds that had an area. */
  readonly goodBounds = { left: -1, right: 1, top: 1, bottom: -1 };
  readonly parentMatrix = new Matrix4();
  /** The camera's parents move, turn or scale it. */
  isInParent = false;
  /** The next write happens even if the pose is unchanged. */
  mustWrite = true;
}
