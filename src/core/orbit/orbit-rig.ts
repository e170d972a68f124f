import { defineRig } from '../../contract/define-part';
import { IsSnapBack } from '../../contract/entity-traits';
import type { OptionsTrait } from '../../contract/options-trait';
import { nearestTurn } from '../../math/angles';
import type { Shot } from '../pipeline/shot';
import { CameraOrbit } from '../traits/camera-orbit';
import { endMoves } from './move';
import { Orbit } from './orbit';
import { claimOrbitInput, steerOrbit } from './orbit-input';
import { ORBIT_SPEC, type OrbitOptions } from './orbit-options';
import { solveOrbit } from './orbit-solver';
import { applyOptions, createOrbit, startOrbit } from './orbit-start';

/** An orbit's options. An entity with `CameraOrbit` is given the defaults if it has none. */
export const OrbitRigState: OptionsTrait<OrbitOptions> = defineRig<OrbitOptions, Orbit>({
  ...ORBIT_SPEC,
  id: 'orbit',
  memory(ctx, options) {
    const shot = ctx as Shot;
    return (shot.orbit = createOrbit(new Orbit(shot, options)));
  },
  changed: (_ctx, changes, _options, orbit) => applyOptions(orbit, changes),
  claim: claimOrbitInput,
  input: (_ctx, _options, orbit) => steerOrbit(orbit),
  update: (_ctx, pose, _options, orbit) => solveOrbit(orbit, pose),
  takeHeading(_ctx, { yaw, pitch }, _options, orbit) {
    const { theta, phi } = startOrbit(orbit);
    // A move that was asked for along with the switch still sets out, from the new heading.
    const thetaValue = theta.clamp(nearestTurn(yaw, theta.value, theta.min, theta.max));
    theta.start = theta.value = thetaValue;
    phi.start = phi.value = phi.clamp(pitch + Math.PI / 2);
    orbit.idleTime = 0;
    if (!theta.move) theta.goal = theta.value;
    if (!phi.move) phi.goal = phi.value;
  },
  // Nobody sees an idle shot, so its moves may as well be over.
  sleep: (_ctx, _options, orbit) =>
    endMoves(orbit, orbit.shot.view.options.paused ? 'interrupted' : 'arrived'),
  dispose({ entity }, options, orbit) {
    orbit.shot.orbit = null;
    endMoves(orbit, 'interrupted');
    entity.remove(CameraOrbit);
    if (options.snapBack) entity.remove(IsSnapBack);
  },
});
