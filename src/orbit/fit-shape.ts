import { Quaternion, Sphere, type Box3, type Layers, type Object3D } from 'three';
import { oneOf, type Rule } from '../contract/check';
import { measureDrawn } from '../math/drawn-box';
import { measureSphere, measureVertices } from '../math/drawn-outline';
import { outlineOfBox, outlineOfSphere, type Outline } from '../math/fit';

/** What a fit makes tight: the world box round a subject, its vertices, or a sphere round it. */
export type FitBy = 'box' | 'vertices' | 'sphere';

export type FitSubject = Object3D | Box3 | Sphere;

/** A subject's outline, for a camera that is turned by `rotation`. */
export type FitShape = (rotation: Quaternion) => Outline;

export const FIT_BY: Rule = oneOf('box', 'vertices', 'sphere');

export const FIT_SUBJECT: Rule = [
  (value) => {
    const kind = value as Partial<Object3D & Box3 & Sphere> | null;
    return !!(kind?.isObject3D || kind?.isBox3 || kind?.isSphere);
  },
  'Pass an Object3D, a Box3 or a Sphere.',
];

function roughShapeOf(subject: FitSubject, layers?: Layers): FitShape {
  if ('isObject3D' in subject) {
    const boxFrom = measureDrawn(subject, layers);
    return (rotation) => outlineOfBox(boxFrom(rotation), rotation);
  }
  const copy = subject.clone();
  return (rotation) => ('isBox3' in copy ? outlineOfBox(copy, rotation) : outlineOfSphere(copy));
}

/** Measures `subject` as a camera on `layers` would draw it now. Null if there is nothing to show. */
export function shapeOf(subject: FitSubject, by: FitBy = 'box', layers?: Layers): FitShape | null {
  const rough = roughShapeOf(subject, layers);
  const { center, size } = rough(new Quaternion());
  if (!(size > 0 && Number.isFinite(size + center.manhattanLength()))) return null;
  const isObject = 'isObject3D' in subject;
  if (by === 'sphere') {
    const sphere = isObject ? measureSphere(subject, center, layers) : new Sphere(center, size);
    return () => outlineOfSphere(sphere);
  }
  if (by === 'box' || !isObject) return rough;
  const pointsFrom = measureVertices(subject, layers);
  return (rotation) => {
    const outline = rough(rotation);
    return { ...outline, points: pointsFrom(outline.center, rotation), isSilhouette: true };
  };
}
