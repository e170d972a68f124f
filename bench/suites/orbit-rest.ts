import { orbitContenders } from '../contenders';
import type { Suite } from '../harness';

export default {
  name: 'At rest',
  contenders: orbitContenders({ isMoving: false }),
} satisfies Suite;
