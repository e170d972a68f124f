import { Quaternion, type Vector3 } from 'three';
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

/** The rotation about `angles` by its length. The result is reused by the next call. */
export function rotationOf(angles: Vector3): Quaternion {
  const { x, y, z } = angles;
  const angle = Math.sqrt(x * x + y * y + z * z);
  const scale = angle > 0 ? Math.sin(angle / 2) / angle : 0;
  turn.x = x * scale;
  turn.y = y * scale;
  turn.z = z * scale;
  turn.w = Math.cos(angle / 2);
  return turn;
}
