import { orbitContenders } from '../contenders';
import type { Suite } from '../harness';

export default {
  name: 'At rest, with a fov option',
  contenders: orbitContenders({ isMoving: false, fov: 50 }),
} satisfies Suite;
