import { Vector3, type Box3, type Quaternion, type Sphere } from 'three';

/** How much of a lens a shape may fill, each way from the middle. */
export interface Opening {
  /** Perspective: the tangents of the half angles. Orthographic: the half sizes. */
  x: number;
  y: number;
}

/** How a shape looks from one direction, measured from its centre. */
export interface Silhouette {
  center: Vector3;
  /** The radius of a sphere round it. */
  size: number;
  /** How far it reaches toward the camera. */
  front: number;
  /** The least distance at which a perspective lens with this opening shows it all. */
  distance: number;
  /** The greatest zoom at which an orthographic lens with this opening shows it all. */
  zoom: number;
}

export function measureSphere({ center, radius }: Sphere, opening: Opening): Silhouette {
  const narrow = Math.min(opening.x, opening.y);
  return {
    center: center.clone(),
    size: radius,
    front: radius,
    distance: radius / Math.sin(Math.atan(narrow)),
    zoom: narrow / radius,
  };
}

export function measureBox(box: Box3, rotation: Quaternion, opening: Opening): Silhouette {
  const half = box.getSize(new Vector3()).multiplyScalar(0.5);
  const toCamera = rotation.clone().conjugate();
  const corner = new Vector3();
  const center = box.getCenter(new Vector3());
  const result = { center, size: half.length(), front: 0, distance: 0, zoom: Infinity };
  for (let i = 0; i < 8; i++) {
    corner.set(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1);
    corner.multiply(half).applyQuaternion(toCamera);
    const spread = Math.max(Math.abs(corner.x) / opening.x, Math.abs(corner.y) / opening.y);
    result.front = Math.max(result.front, corner.z);
    result.distance = Math.max(result.distance, corner.z + spread);
    result.zoom = Math.min(result.zoom, 1 / spread);
  }
  return result;
}
