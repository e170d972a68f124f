import { COLLISION } from './collision';
import { CONTROLS } from './controls';
import { DIRECTION } from './direction';
import { ORBIT } from './orbit';
import { SHOTS } from './shots';
import { VIEWS } from './views';

/** The scenarios that run through the three systems, without React. */
export const CORE_SCENARIOS = {
  ...ORBIT,
  ...VIEWS,
  ...SHOTS,
  ...DIRECTION,
  ...COLLISION,
  ...CONTROLS,
};
