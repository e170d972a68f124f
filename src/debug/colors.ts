import { Color } from 'three';

/** What each kind of line is drawn in. docs/debug.md has the same key. */
export const COLORS = {
  live: new Color('#ffffff'),
  blending: new Color('#ffb020'),
  idle: new Color('#5560ff'),
  target: new Color('#ffe600'),
  rail: new Color('#ff30e0'),
  zone: new Color('#0060ff'),
  probe: new Color('#a0ff00'),
  occupied: new Color('#00ff60'),
  confiner: new Color('#ff7800'),
  deadZone: new Color('#00ffff'),
  limit: new Color('#ff2020'),
};
