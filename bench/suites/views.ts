import { orbitContenders, setupKit } from '../contenders';
import type { Run, Suite } from '../harness';

const FEW = 4;
const MANY = 40;

/** Ten frames of 4 views do as much as one of 40, so work that grows linearly reads 1.00×. */
function setupFew(): Run {
  const run = setupKit({ isMoving: true, views: FEW });
  const repeats = MANY / FEW;
  return {
    ...run,
    frame(index) {
      for (let i = 0; i < repeats; i++) run.frame((index & 0xffff) * repeats + i);
    },
  };
}

export default [
  {
    name: 'Growth from 4 to 40 views',
    contenders: [
      { name: '40 views, one frame', setup: () => setupKit({ isMoving: true, views: MANY }) },
      { name: '4 views, ten frames', setup: setupFew },
    ],
  },
  {
    name: '40 views that follow and turn',
    contenders: orbitContenders({ isMoving: true, views: MANY }),
  },
] satisfies Suite[];
