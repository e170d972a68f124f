import { Vector3 } from 'three';
import { Pose, type ShotPose } from '../contract/shot-pose';
import type { View } from '../core/state/view';
import { createWindow } from '../math/lens-window';
import type { ScreenComposerOptions } from '../parts/direction/composer-options';
import { COLORS } from './colors';
import type { Pen } from './pen';

/** A frustum is drawn this much too wide, which keeps it out of its own camera's picture. */
const OVERSIZE = 1.02;
const BORDER = [OVERSIZE, OVERSIZE] as const;
const MIDDLE = [0.5, 0.5] as const;
const DOT = [0.012, 0.012] as const;

type Pair = readonly [number, number];

const corners = Array.from({ length: 9 }, () => new Vector3());
const shown = createWindow();
const limitSize = [0.5, 0.5] as [number, number];

/** Draws the parts of a camera's picture where they are in the world. */
export class Sight {
  pose: ShotPose = new Pose();
  /** World units ahead of the camera at which to draw. */
  depth = NaN;
  view!: View;

  constructor(private readonly pen: Pen) {}

  /** The pyramid or box out to `depth`, with a triangle on its top edge to show which way is up. */
  frustum(): void {
    const { pen } = this;
    this.rectangle(MIDDLE, BORDER, this.view.orthoSize > 0 ? Math.max(this.pose.near, 0) : 0, 4);
    this.rectangle(MIDDLE, BORDER, this.depth);
    for (let i = 0; i < 4; i++) pen.line(corners[i], corners[i + 4]);
    const tip = corners[8].subVectors(corners[0], corners[3]).multiplyScalar(0.2);
    tip.add(corners[4].lerpVectors(corners[0], corners[1], 0.5));
    pen.line(corners[5].lerpVectors(corners[0], corners[1], 0.35), tip);
    pen.line(corners[5].lerpVectors(corners[0], corners[1], 0.65), tip);
  }

  /** A composer's hard limit, dead zone and screen point, at `depth`. */
  guides({ screen, deadZone, hardLimit }: ScreenComposerOptions): void {
    const { pen, depth } = this;
    limitSize[0] = Math.max(hardLimit[0], deadZone[0]);
    limitSize[1] = Math.max(hardLimit[1], deadZone[1]);
    pen.color = COLORS.limit;
    this.rectangle(screen, limitSize, depth);
    pen.color = COLORS.deadZone;
    this.rectangle(screen, deadZone, depth);
    this.rectangle(screen, DOT, depth);
  }

  /** Draws a part of the picture, and leaves its corners from `first` on, clockwise from top left. */
  private rectangle(center: Pair, size: Pair, depth: number, first: number = 0): void {
    const { pose, view } = this;
    const {
      x: middleX,
      y: middleY,
      halfWidth,
      halfHeight,
    } = view.ctx.windowAt(pose.fovY, pose.zoom, shown);
    const scale = view.orthoSize > 0 ? 1 : depth;
    for (let i = 0; i < 4; i++) {
      const across = 2 * center[0] - 1 + (i === 1 || i === 2 ? size[0] : -size[0]);
      const upward = 1 - 2 * center[1] + (i < 2 ? size[1] : -size[1]);
      const x = (middleX + across * halfWidth) * scale;
      const y = (middleY + upward * halfHeight) * scale;
      corners[first + i].set(x, y, -depth).applyQuaternion(pose.rotation).add(pose.position);
    }
    this.pen.loop(corners, first, 4);
  }
}
