import { Quaternion, Vector3 } from 'three';
import type { ViewCamera } from '../../contract/entity-traits';
import type { Pose } from '../../contract/shot-pose';
import { isLevel, level } from '../../math/aim';
import { Damper } from '../../math/damping';
import { readCameraPose } from './place-camera';
import type { View } from './view';

/** Eases from where the camera was left during a pause to the pose that the view wants. */
export class Resume {
  readonly position = new Vector3();
  readonly rotation = new Quaternion();
  private readonly damper = new Damper();
  private weight = 1;

  constructor(camera: ViewCamera) {
    readCameraPose(camera, this);
  }

  /** Pulls `pose` back toward the start; false once it has arrived. */
  pull(view: View, pose: Pose): boolean {
    const { damper } = this;
    damper.halfLife = (view.shot.rig?.state.halfLife as number | undefined) ?? 0.11;
    this.weight *= damper.prepare({ dt: view.dt, snap: view.shot.mustSnap }).kept;
    if (this.weight < 1e-6) return false;
    const staysLevel = isLevel(this.rotation, view.up) && isLevel(pose.rotation, view.up);
    pose.position.lerp(this.position, this.weight);
    pose.rotation.slerp(this.rotation, this.weight);
    if (staysLevel) level(pose.rotation, view.up);
    return true;
  }
}
