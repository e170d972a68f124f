import { Vector3 } from 'three';
import type { PoseOffset } from '../../contract/context';

/** A sum of actions' deltas and of noise, in the camera's own axes. */
export interface Offset extends PoseOffset {
  fovY: number;
  zoom: number;
}

export function createOffset(): Offset {
  return { position: new Vector3(), rotation: new Vector3(), fovY: 0, zoom: 0 };
}

export function clearOffset(offset: Offset): Offset {
  offset.position.set(0, 0, 0);
  offset.rotation.set(0, 0, 0);
  offset.fovY = offset.zoom = 0;
  return offset;
}
