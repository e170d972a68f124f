import { Matrix4, Vector3, type PerspectiveCamera } from 'three';

export type ViewOffset = NonNullable<PerspectiveCamera['view']>;

/** How a lens shows the plane of its focus, in world units. */
export interface Look {
  /** From the camera to the plane. */
  depth: number;
  /** The inverse of the eye's distance from the plane: 0 for an orthographic lens. */
  bend: number;
  /** Half the height that is shown of it. */
  height: number;
  /** How far the clip planes are before it and behind it. */
  front: number;
  back: number;
}

/** A change of projection that is under way. */
export interface Morph {
  from: Look;
  now: Look;
  /** The old lens's `height` over the new one's; 0 until the first frame. */
  growth: number;
  elapsed: number;
  duration: number;
}

/** What views have done to one camera. All that drive it share this. */
export class Placement {
  /** The view that last placed it; null if none has, or if that one has let it go. */
  writer: CameraLink | null = null;
  /** Where that left it, in its parent's space; a difference is the app's doing. */
  readonly position = new Vector3();
  /** The camera's own `up` and the one that a view gave it, while they differ. */
  up: { own: Vector3; given: Vector3 } | null = null;
  /** The camera's own view offset and the one that a view's insets made of it, while they differ. */
  shift: { own: ViewOffset | null; written: ViewOffset } | null = null;
}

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
  placed = new Placement();
  /** By shot, the orbits whose `target` the app has been handed, and so may write to. */
  readonly lentOrbits = new WeakMap<object, { target: Vector3; focus: Vector3 }>();
  /** The frame in which the app last wrote a limit to a handle. */
  limitFrame = NaN;
  /** An XR session has the camera, so it is neither read nor written. */
  isInHeadset = false;
  /** The camera has a morph's projection, and not its own. */
  isMorphed = false;
  /** The next write happens even if the pose is unchanged. */
  mustWrite = true;
}
