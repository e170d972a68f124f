import { Quaternion, Vector3 } from 'three';
import type { ViewContext } from '../../contract/context';

/** What tells one kind of controls from another. */
export interface Scheme<Options> {
  /** The mask of the actions that it has no use for, whose keys stay the page's. */
  readonly unused: number;
  /** True if it leaves looking to a first-person rig in its shot, and moves that shot's target. */
  readonly walksRig?: boolean;
  /** Turns a world `rotation` by `angles`, in radians: pitch up, yaw left, roll left. */
  turn(rotation: Quaternion, angles: Vector3, options: Options, view: ViewContext): void;
  /** Changes `move` from right, up and back into world axes. */
  orient(move: Vector3, rotation: Quaternion, options: Options, view: ViewContext): void;
}

const turn = /* @__PURE__ */ new Quaternion();
const axis = /* @__PURE__ */ new Vector3();

/** The rotation about `angles` by its length. The result is reused by the next call. */
export function rotationOf(angles: Vector3): Quaternion {
  return turn.setFromAxisAngle(axis.copy(angles).normalize(), angles.length());
}
