import { orbitContenders } from '../contenders';
import type { Suite } from '../harness';

export default {
  name: 'Follow and drag, with a fov option',
  contenders: orbitContenders({ isMoving: true, fov: 50 }),
} satisfies Suite;
