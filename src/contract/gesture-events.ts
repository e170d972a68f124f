import type { Ray } from 'three';

/** A press and release of one pointer within 8 px of travel. */
export interface TapEvent {
  /** CSS pixels from the view's left. */
  x: number;
  /** CSS pixels from the view's top. */
  y: number;
  /** The world-space ray through that point. */
  ray: Ray;
}

/** Events that a view sends, and an `<OrbitRig>` while it is live. */
export interface GestureEvents {
  /** Called when a gesture begins. */
  onStart?: () => void;
  /** Called in each frame in which the camera moved. */
  onChange?: () => void;
  /** Called when a gesture ends. */
  onEnd?: () => void;
  /** Called when motion has ceased. */
  onRest?: () => void;
  /** Called when one pointer is pressed and released within 8 px of travel. */
  onTap?: (event: TapEvent) => void;
}
