import { Color, Float32BufferAttribute, MathUtils, PlaneGeometry, Vector3 } from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';

/** The sea is at y = 0, and the shore about this far from the origin. */
export const ISLAND_RADIUS = 26;

/** The radius of the footpath round the hill. It is dry, and clear of trees and rocks. */
export const PATH_RADIUS = 15;

const SIZE = 84;
const CELLS = 56;
const CELL = SIZE / CELLS;
const perlin = new ImprovedNoise();
const { smoothstep } = MathUtils;

function smoothHeight(x: number, z: number) {
  const distance = Math.hypot(x, z);
  const coast = distance + 6 * perlin.noise(x / 14, 0.3, z / 14);
  const land = 1.7 - 4.7 * smoothstep(coast, ISLAND_RADIUS - 10, ISLAND_RADIUS + 14);
  const hill = 7 * Math.exp(-((x + 2.5) ** 2 + (z + 3) ** 2) / 42);
  const roughness = smoothstep(Math.abs(distance - PATH_RADIUS), 1, 5) * (0.5 + hill * 0.28);
  return land + hill + roughness * perlin.noise(x / 3.7, 5.5, z / 3.7);
}

/** The height of the ground as it is drawn, flat triangle by flat triangle. */
export function islandHeight(x: number, z: number) {
  const x0 = Math.floor(x / CELL) * CELL;
  const z0 = Math.floor(z / CELL) * CELL;
  const u = (x - x0) / CELL;
  const v = (z - z0) / CELL;
  const east = smoothHeight(x0 + CELL, z0);
  const south = smoothHeight(x0, z0 + CELL);
  return u + v <= 1
    ? smoothHeight(x0, z0) * (1 - u - v) + east * u + south * v
    : smoothHeight(x0 + CELL, z0 + CELL) * (u + v - 1) + east * (1 - v) + south * (1 - u);
}

/** The top of the hill. */
export const SUMMIT: [number, number, number] = [-2.5, islandHeight(-2.5, -3), -3];

/** A repeatable stream of numbers from 0 to 1. */
export function createRandom(seed: number) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export const DEEP_WATER = '#1f8fc4';

function groundColor({ x, y, z }: Vector3, out: Color) {
  // The sea bed fades into the colour of open water, which hides the edge of the mesh.
  if (y < -0.15) return out.set('#a6ecd9').lerp(new Color(DEEP_WATER), smoothstep(-y, 0, 2.6));
  if (y < 0.85) return out.set('#f3dfa8');
  if (Math.abs(Math.hypot(x, z) - PATH_RADIUS) < 0.95) return out.set('#dcc088');
  if (y > 5.8) return out.set('#a3a099');
  return out.set('#8cc757').lerp(new Color('#4c9a52'), smoothstep(y, 1, 5.5));
}

/** The island's ground, with one colour a triangle. */
export function createTerrainGeometry() {
  const geometry = new PlaneGeometry(SIZE, SIZE, CELLS, CELLS).rotateX(-Math.PI / 2).toNonIndexed();
  const position = geometry.attributes.position;
  const random = createRandom(3);
  const colors: number[] = [];
  const middle = new Vector3();
  const corner = new Vector3();
  const color = new Color();
  for (let first = 0; first < position.count; first += 3) {
    middle.set(0, 0, 0);
    for (let i = first; i < first + 3; i++) {
      position.setY(i, smoothHeight(position.getX(i), position.getZ(i)));
      middle.addScaledVector(corner.fromBufferAttribute(position, i), 1 / 3);
    }
    groundColor(middle, color);
    if (middle.y > -1.5) color.multiplyScalar(0.95 + 0.1 * random());
    for (let i = 0; i < 3; i++) colors.push(color.r, color.g, color.b);
  }
  geometry.setAttribute('color', new Float32BufferAttribute(colors, 3));
  geometry.computeVertexNormals();
  return geometry;
}
