import { Vector3 } from 'three';
import { Pose, type ShotPose } from '../contract/shot-pose';
import type { View } from '../core/view/view';
import type { ScreenComposerOptions } from '../parts/direction/composer';
import { COLORS } from './colors';
import type { Pen } from './pen';

/** A frustum is drawn this much too wide, which keeps it out of its own camera's picture. */
const OVERSIZE = 1.02;
const BORDER = [OVERSIZE, OVERSIZE] as const;
const MIDDLE = [0.5, 0.5] as const;
const PIP = [0.012, 0.012] as const;

type Pair = readonly [number, number];

const corners = Array.from({ length: 9 }, () => new Vector3());
const wider = [0.5, 0.5] as [number, number];

/** Draws the parts of a camera's picture where they are in the world. */
export class Sight {
  pose: ShotPose = new Pose();
  /** World units ahead of the camera at which to draw. */
  depth = NaN;
  view!: View;

  constructor(private readonly pen: Pen) {}

  /** The pyramid or box out to `depth`, with a gable on its top edge. */
  frustum(): void {
    const { pen, depth } = this;
    this.depth = this.view.orthoSize > 0 ? Math.max(this.pose.near, 0) : 0;
    this.rectangle(MIDDLE, BORDER, 4);
    this.depth = depth;
    this.rectangle(MIDDLE, BORDER, 0);
    for (let i = 0; i < 4; i++) pen.line(corners[i], corners[i + 4]);
    const gable = corners[8].subVectors(corners[0], corners[3]).multiplyScalar(0.2);
    gable.add(corners[4].lerpVectors(corners[0], corners[1], 0.5));
    pen.line(corners[5].lerpVectors(corners[0], corners[1], 0.35), gable);
    pen.line(corners[5].lerpVectors(corners[0], corners[1], 0.65), gable);
  }

  /** A composer's hard limit, dead zone and screen point, at `depth`. */
  guides({ screen, deadZone, hardLimit }: ScreenComposerOptions): void {
    const { pen } = this;
    wider[0] = Math.max(hardLimit[0], deadZone[0]);
    wider[1] = Math.max(hardLimit[1], deadZone[1]);
    pen.color = COLORS.limit;
    this.rectangle(screen, wider, 0);
    pen.color = COLORS.deadZone;
    this.rectangle(screen, deadZone, 0);
    this.rectangle(screen, PIP, 0);
  }

  /** Draws a part of the picture, and leaves its corners from `first` on, clockwise from top left. */
  private rectangle(center: Pair, size: Pair, first: number): void {
    const { pose, view, depth } = this;
    const height = (2 * (view.orthoSize || depth * Math.tan(pose.fovY / 2))) / pose.zoom;
    const width = height * view.viewport.aspect;
    for (let i = 0; i < 4; i++) {
      const corner = corners[first + i];
      corner.x = (center[0] - 0.5 + (i === 1 || i === 2 ? size[0] : -size[0]) / 2) * width;
      corner.y = (0.5 - center[1] + (i < 2 ? size[1] : -size[1]) / 2) * height;
      corner.z = -depth;
      corner.applyQuaternion(pose.rotation).add(pose.position);
    }
    this.pen.loop(corners, first, 4);
  }
}
