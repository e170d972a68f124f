// Between perspective and orthographic: a dolly zoom that is all in the projection. The camera
// itself stays put, so fog, sound and levels of detail do not change on the way.
import { MathUtils, Matrix4, Vector3 } from 'three';
import type { ViewCamera } from '../../contract/entity-traits';
import { createWindow, windowAt } from '../../math/lens-window';
import type { Look } from '../state/camera-link';
import type { View } from '../state/view';

const window = createWindow();
const part = new Vector3();
const ahead = new Vector3();
const drawBack = new Matrix4();
const goal: Look = { depth: 1, bend: 0, height: 1, front: 0, back: 0 };

/** How the view's last pose shows its focus plane, through a lens of this `orthoSize`. */
export function readLook({ pose, live, output }: View, orthoSize: number, out: Look): Look {
  part.subVectors(live.pose.lookAt ?? output.focus, pose.position);
  const depth = Math.max(part.dot(ahead.set(0, 0, -1).applyQuaternion(pose.rotation)), 1e-9);
  out.depth = depth;
  out.bend = orthoSize > 0 ? 0 : 1 / depth;
  out.height = (orthoSize || depth * Math.tan(pose.fovY / 2)) / pose.zoom;
  out.front = depth - pose.near;
  out.back = pose.far - depth;
  return out;
}

/** Runs the clock of a morph. */
export function stepMorph(view: View): void {
  const { morph } = view;
  if (!morph) return;
  morph.elapsed += view.realDt;
  if (morph.elapsed >= morph.duration || view.shot.mustSnap) view.morph = null;
}

/** Puts a morph's projection on the camera, or its own back afterwards. True if it did either. */
export function writeMorph(view: View, camera: ViewCamera): boolean {
  const { morph, link, pose, orthoSize } = view;
  if (!morph && !link.isMorphed) return false;
  link.isMorphed = !!morph;
  camera.updateProjectionMatrix();
  if (!morph) return true;

  const { from, now } = morph;
  const { depth, bend, height, front, back } = readLook(view, orthoSize, goal);
  const share = MathUtils.smoothstep(morph.elapsed, 0, morph.duration);
  morph.growth ||= from.height / height;
  now.height = height * morph.growth ** (1 - share);
  now.bend = MathUtils.lerp(from.bend, bend, share);
  now.front = MathUtils.lerp(from.front, front, share);
  now.back = MathUtils.lerp(from.back, back, share);

  const eye = 1 / Math.max(now.bend, 1e-6 / depth);
  const near = Math.max(eye - now.front, eye * 1e-6);
  const unit = ((orthoSize > 0 ? 1 : depth) * (now.height / height) * near) / eye;
  const { x, y, halfWidth, halfHeight } = windowAt(view.lensShape, pose.fovY, pose.zoom, window);
  camera.projectionMatrix
    .makePerspective(
      (x - halfWidth) * unit,
      (x + halfWidth) * unit,
      (y + halfHeight) * unit,
      (y - halfHeight) * unit,
      near,
      eye + now.back,
      camera.coordinateSystem,
      camera.reversedDepth
    )
    .multiply(drawBack.makeTranslation(0, 0, depth - eye))
    // Any multiple projects alike, and this one keeps the numbers small enough for a shader.
    .multiplyScalar(depth / eye);
  camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
  return true;
}
