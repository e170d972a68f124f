import { startOrbit } from '../../orbit/orbit-start';
import { saveOrbit } from '../../orbit/saved-view';
import { takeOutsideWrites } from '../frame/outside-writes';
import { readCamera } from '../frame/read-camera';
import { checkHandle, type CameraHandle } from './camera-handle';
import { withOrbit } from './orbit-commands';

/** Makes the view as it stands the place where `reset()` goes. */
export function setHome(handle: CameraHandle): void {
  const bound = checkHandle('setHome()', handle);
  if (readCamera(bound.view)) takeOutsideWrites(bound.view);
  withOrbit(bound, 'setHome()', (orbit) => {
    Object.assign(orbit.home, { model: undefined, roll: 0 }, saveOrbit(startOrbit(orbit)));
  });
}
