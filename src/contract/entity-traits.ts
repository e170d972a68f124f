import { trait, type Entity } from 'koota';
import { Quaternion, Vector3, type OrthographicCamera, type PerspectiveCamera } from 'three';
import { schemaTrait } from './schema-trait';

/** A camera that a view can drive. */
export type ViewCamera = PerspectiveCamera | OrthographicCamera;

/** The value of the `CameraRef` trait. */
export interface CameraRefState {
  /** The camera that the view writes. The view is skipped while this is null. */
  camera: ViewCamera | null;
  /** The element that the view fills and takes input from. Without one, the whole page. */
  canvas?: HTMLElement | null;
  /** An element that receives the canvas's events in its place, such as R3F's `eventSource`. */
  eventSource?: HTMLElement | null;
  /** The renderer that shows this camera in XR. While it presents, the camera is left to the headset. */
  renderer?: { xr?: { isPresenting: boolean; getCamera?(): unknown } } | null;
}

/** The value of the `Transform` trait, in world space. */
export interface TransformState {
  /** World units. */
  position: Vector3;
  /** No turn if left out. */
  quaternion: Quaternion;
}

/** Tag: this entity is a view, and writes the camera in its `CameraRef`. */
export const IsCamera = trait();

/** Tag: this orbit's pan returns to 0 whenever no pan gesture is held. */
export const IsSnapBack = trait();

/** Tag: a view with no `target` follows the first entity that has this and `Transform`. */
export const IsPlayer = trait();

/** Where an entity is, for the camera to follow. */
export const Transform = trait((): TransformState => ({
  position: new Vector3(),
  quaternion: new Quaternion(),
}));

/** The camera and canvas of a view. */
export const CameraRef = trait((): CameraRefState => ({ camera: null, canvas: null }));

/** Lends this entity's modifier to `shot`, for a shot that needs two of one kind. */
export const AttachedTo = schemaTrait({ shot: null as Entity | null });

export function isOrthographic(camera: ViewCamera): camera is OrthographicCamera {
  return (camera as OrthographicCamera).isOrthographicCamera === true;
}
