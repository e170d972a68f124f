import { orbitContenders } from '../contenders';
import type { Suite } from '../harness';

export default {
  name: 'Follow and drag',
  contenders: orbitContenders({ isMoving: true }),
} satisfies Suite;
