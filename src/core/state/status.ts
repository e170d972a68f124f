/** The events that a handle dispatches, in three.js's manner. */
export interface CameraEvents {
  /** A gesture began. */
  start: object;
  /** The camera moved. */
  change: object;
  /** A gesture ended. */
  end: object;
  /** Motion ceased. */
  rest: object;
}

/** What UI can subscribe to with `useCameraStatus`. */
export interface CameraStatus {
  /** True from the camera's first movement until it rests. */
  readonly isMoving: boolean;
  /** Who is moving the camera: the user, by a gesture or a key and as that eases out, or the app. Null at rest. */
  readonly movedBy?: 'user' | 'app' | null;
  /** True while a pointer is pressed on the view and its live shot takes drags. */
  readonly isDragging: boolean;
  /** The live shot's name. */
  readonly liveShot: string;
  /** True during a blend. */
  readonly isBlending: boolean;
  /** True while the view has captured the mouse. */
  readonly isPointerLocked: boolean;
}

export const RESTING_STATUS: CameraStatus = {
  isMoving: false,
  movedBy: null,
  isDragging: false,
  liveShot: 'main',
  isBlending: false,
  isPointerLocked: false,
};
