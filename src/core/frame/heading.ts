import type { Quaternion } from 'three';
import { readHeading, type Heading } from '../../math/aim';
import { reportPart } from '../state/part';
import type { Shot } from '../state/shot';
import type { View } from '../state/view';

/** The way that a shot faces: what its rig offers, or else the heading of `rotation`. */
export function headingOf(view: View, { rig }: Shot, rotation: Quaternion, out: Heading): Heading {
  try {
    const offered = rig?.definition.heading?.(rig.ctx, rig.options, rig.memory);
    if (offered) return offered;
  } catch (error) {
    reportPart(rig!, error);
  }
  return readHeading(rotation, view.upRotation, out);
}
