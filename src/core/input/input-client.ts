import type { InputClaims } from '../../contract/camera-input';
import type { Shot } from '../pipeline/shot';
import type { Press } from './view-input';

/** What takes a view's input on terms of its own, whichever shot is live: the controls do. */
export interface InputClient {
  /** The shot whose rig it stands in for, so that the rig gets no input. */
  readonly drives: Shot | null;
  claim(claims: InputClaims): void;
  /** Runs each frame, after the live shot's input. True if it is steering the camera. */
  poll(): boolean;
  /** True if it takes this finger as a move stick, which is then no part of any drag. */
  takeThumb(press: Press): boolean;
  /** True if its gamepad asks for a frame. */
  usesPad(): boolean;
}
