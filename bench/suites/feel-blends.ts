// How blends feel, beside camera-controls' `lerpLookAt`, whose clock and easing are the app's job.
import CameraControls from 'camera-controls';
import { Vector3 } from 'three';
import { createCamera } from '../contenders';
import { arcsUnderGround, eyeHeightPairs, reversedBlend } from '../feel/blends';
import { printTable } from '../feel/table';

function peerArcsUnderGround() {
  const controls = new CameraControls(createCamera());
  return eyeHeightPairs().filter(({ from: a, to: b, lookAt: { x, y, z } }) => {
    for (let frame = 0; frame <= 20; frame++) {
      void controls.lerpLookAt(a.x, a.y, a.z, x, y, z, b.x, b.y, b.z, x, y, z, frame / 20, false);
      if (controls.getPosition(new Vector3()).y < 0) return true;
    }
    return false;
  }).length;
}

// prettier-ignore
printTable('Blends', ['koota-camera', 'camera-controls'], [
  ['Break in velocity: an eased blend is reversed', `${(100 * reversedBlend()).toFixed(1)}%`, undefined],
  ['Of 100 arcs at eye height, those under the ground', arcsUnderGround(), peerArcsUnderGround()],
]);

export default [];
