// Low-poly models for the showcase apps: painted pieces, merged into one mesh.
import type { ThreeElements } from '@react-three/fiber';
import { useEffect, useMemo } from 'react';
import {
  BoxGeometry,
  Color,
  CylinderGeometry,
  Float32BufferAttribute,
  IcosahedronGeometry,
  type BufferGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

export type Triple = [number, number, number];
export type Piece = BufferGeometry;

export function paint(shape: BufferGeometry, at: Triple, color: string | Color): Piece {
  const piece = (shape.index ? shape.toNonIndexed() : shape).translate(...at);
  const rgb = new Color(color).toArray();
  const colors = new Float32Array(piece.attributes.position.count * 3).map((_, i) => rgb[i % 3]);
  return piece.setAttribute('color', new Float32BufferAttribute(colors, 3));
}

/** A box that stands on `at`. */
export const box = (size: Triple, at: Triple, color: string | Color) =>
  paint(new BoxGeometry(...size).translate(0, size[1] / 2, 0), at, color);

/** A column or a cone that stands on `at`. */
export const column = (
  [top, bottom, height]: Triple,
  at: Triple,
  color: string | Color,
  sides = 8
) => paint(new CylinderGeometry(top, bottom, height, sides).translate(0, height / 2, 0), at, color);

export const ball = (radius: number, at: Triple, color: string | Color, detail = 0) =>
  paint(new IcosahedronGeometry(radius, detail), at, color);

/** A gabled roof whose ridge runs along Z. */
export const roof = ([width, height, depth]: Triple, at: Triple, color: string) =>
  paint(
    new CylinderGeometry(1, 1, 1, 3)
      .rotateX(-Math.PI / 2)
      .translate(0, 0.5, 0)
      .scale(width / Math.sqrt(3), height / 1.5, depth),
    at,
    color
  );

export const place = (pieces: Piece[], at: Triple, scale = 1, turn = 0) =>
  pieces.map((piece) =>
    piece
      .scale(scale, scale, scale)
      .rotateY(turn)
      .translate(...at)
  );

export const pine = (color = '#2f8a57') => [
  column([0.12, 0.18, 0.7], [0, 0, 0], '#85593a', 5),
  column([0, 0.95, 1.5], [0, 0.6, 0], color, 6),
  column([0, 0.68, 1.3], [0, 1.4, 0], color, 6),
];

export const leafyTree = (color = '#7cc04a') => [
  column([0.13, 0.2, 1.4], [0, 0, 0], '#85593a', 5),
  ball(0.95, [0, 1.9, 0], color),
  ball(0.6, [0.6, 1.45, 0.25], color),
];

export type ModelProps = ThreeElements['mesh'] & {
  /** Makes the pieces. Keep the same function between renders. */
  build: () => Piece[];
};

export function Model({ build, children, ...mesh }: ModelProps) {
  const geometry = useMemo(() => {
    const merged = mergeGeometries(build());
    merged.computeVertexNormals();
    return merged;
  }, [build]);
  useEffect(() => () => geometry.dispose(), [geometry]);
  return (
    <mesh geometry={geometry} castShadow receiveShadow {...mesh}>
      <meshLambertMaterial vertexColors />
      {children}
    </mesh>
  );
}
