import {
  Color,
  ConeGeometry,
  CylinderGeometry,
  DodecahedronGeometry,
  Float32BufferAttribute,
  IcosahedronGeometry,
  type BufferGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { createRandom, islandHeight, ISLAND_RADIUS, PATH_RADIUS } from './terrain';

type Random = () => number;

function paint(shape: BufferGeometry, color: string) {
  const geometry = shape.index ? shape.toNonIndexed() : shape;
  const rgb = new Color(color).toArray();
  const colors = Array.from({ length: geometry.attributes.position.count }, () => rgb).flat();
  return geometry.setAttribute('color', new Float32BufferAttribute(colors, 3));
}

const pick = (random: Random, colors: string[]) => colors[Math.floor(random() * colors.length)];
const trunk = () => paint(new CylinderGeometry(0.14, 0.22, 1.8, 5).translate(0, 0.6, 0), '#85593a');

function pine(random: Random) {
  const green = pick(random, ['#2f7d4f', '#3a8f55', '#2a7358']);
  const tier = (i: number) =>
    paint(new ConeGeometry(1.1 - i * 0.27, 1.4, 6).translate(0, 1.5 + i * 0.7, 0), green);
  return [trunk(), tier(0), tier(1), tier(2)];
}

function leafyTree(random: Random) {
  const leaves = pick(random, ['#6fb844', '#8fc94d', '#5fae4a', '#f0a848', '#f2a0b5']);
  return [
    trunk(),
    paint(new IcosahedronGeometry(1).translate(0, 2.1, 0), leaves),
    paint(new IcosahedronGeometry(0.62).translate(0.65, 1.6, 0.25), leaves),
  ];
}

function rock(random: Random) {
  const shape = new DodecahedronGeometry(0.4 + random() * 0.45).scale(1.25, 0.8, 1);
  return [paint(shape, pick(random, ['#9b9c9f', '#b0aca4', '#878c94']))];
}

/** Scatters `count` things between two heights, apart from each other and off the path. */
function scatter(
  seed: number,
  count: number,
  [low, high]: [number, number],
  make: (random: Random, height: number) => BufferGeometry[]
) {
  const random = createRandom(seed);
  const spots: [number, number][] = [];
  const parts: BufferGeometry[] = [];
  for (let tries = 0; spots.length < count && tries < 5000; tries++) {
    const x = (random() * 2 - 1) * (ISLAND_RADIUS + 4);
    const z = (random() * 2 - 1) * (ISLAND_RADIUS + 4);
    const y = islandHeight(x, z);
    if (y < low || y > high || Math.abs(Math.hypot(x, z) - PATH_RADIUS) < 2.6) continue;
    if (spots.some((spot) => Math.hypot(spot[0] - x, spot[1] - z) < 2.4)) continue;
    spots.push([x, z]);
    const size = 0.8 + random() * 0.5;
    const turn = random() * Math.PI * 2;
    for (const part of make(random, y)) {
      parts.push(part.scale(size, size, size).rotateY(turn).translate(x, y, z));
    }
  }
  const geometry = mergeGeometries(parts);
  geometry.computeVertexNormals();
  return geometry;
}

export const createTreesGeometry = () =>
  scatter(11, 52, [1, 5.2], (random, height) => (height > 2.1 ? pine : leafyTree)(random));

export const createRocksGeometry = () => scatter(5, 44, [-0.45, 7], rock);
