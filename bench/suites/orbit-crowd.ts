import { orbitContenders } from '../contenders';
import type { Suite } from '../harness';

export default {
  name: 'Follow and drag among 10,000 entities',
  contenders: orbitContenders({ isMoving: true, crowd: 10_000 }),
} satisfies Suite;
