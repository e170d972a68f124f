import { BoxGeometry, CylinderGeometry, Group, Mesh, PlaneGeometry, type Object3D } from 'three';

type Triple = [number, number, number];

export function block(size: Triple, at: Triple) {
  const mesh = new Mesh(new BoxGeometry(...size));
  mesh.position.set(...at);
  return mesh;
}

/** A wall 1 thick whose near face is at `z`. */
export const wallAt = (z: number) => block([40, 40, 1], [0, 0, z + 0.5]);

/** 20 cm thick. */
export function poleAt(x: number, z: number) {
  const mesh = new Mesh(new CylinderGeometry(0.1, 0.1, 20, 8));
  mesh.position.set(x, 0, z);
  return mesh;
}

export function floor(segments = 40) {
  const mesh = new Mesh(new PlaneGeometry(20, 20, segments, segments));
  mesh.rotation.x = -Math.PI / 2;
  return mesh;
}

export const group = (...children: Object3D[]) => new Group().add(...children);

/** Numbers from `min` to `max`, by Park and Miller's generator. */
export function seeded(seed: number) {
  return (min: number, max: number) => {
    seed = (seed * 48271) % 2147483647;
    return min + (seed / 2147483647) * (max - min);
  };
}
