import type { World } from 'koota';
import { Vector3 } from 'three';
import { check, checkFields, NON_NEGATIVE, POSITIVE, VECTOR } from '../../contract/check';
import { CameraRef, IsCamera } from '../../contract/entity-traits';
import { SHAKE_RULES, type ShakeOptions } from '../../contract/shake-options';
import { CameraView } from '../../contract/view-options';
import { getCameraHandle, getCameraPose } from '../../core/api';
import { readVector, type VectorLike } from '../../math/vector';

/** A shake that comes from a place in the world. */
export interface ImpulseOptions extends Omit<ShakeOptions, 'amplitude'> {
  /** Where it happens, in world units. */
  position: VectorLike;
  /** The shake's amplitude for a camera at that very place, in world units. Default 1. */
  strength?: number;
  /** How far it is felt, in world units. It fades as (1 − distance / radius)². Default 50. */
  radius?: number;
  /** Makes it one kick this way and back, in world axes. Its length does not count. Default: none, for a rattle. */
  direction?: VectorLike;
}

/** Shakes each of the world's views, by less the farther its camera is from `position`. */
export function emitImpulse(world: World, options: ImpulseOptions): void {
  const owner = 'emitImpulse()';
  check(owner, 'position', options?.position, VECTOR);
  checkFields(owner, options, { ...SHAKE_RULES, strength: NON_NEGATIVE, radius: POSITIVE });
  const { position, strength = 1, radius = 50, ...shake } = options;
  const source = readVector(position, new Vector3());
  for (const view of world.query(IsCamera, CameraRef)) {
    const handle = getCameraHandle(view);
    // A paused view's clock stands still, so it would feel the blast long after.
    if (view.get(CameraView)!.paused) continue;
    const pose = getCameraPose(view);
    const nearness = 1 - pose.position.distanceTo(source) / radius;
    if (!(nearness > 0)) continue;
    const direction =
      shake.direction &&
      readVector(shake.direction, new Vector3()).applyQuaternion(pose.rotation.clone().conjugate());
    handle.shake({ ...shake, direction, amplitude: strength * nearness * nearness });
  }
}
