import { createWorld } from 'koota';
import * as kit from 'koota-camera/core';
import { PerspectiveCamera } from 'three';

const world = createWorld();
const camera = new PerspectiveCamera();
world.spawn(kit.IsCamera, kit.CameraOrbit({ radius: 12 }), kit.CameraRef({ camera }));
kit.updateTime(world, 1 / 60);
kit.pollCameraInput(world);
kit.updateCamera(world);
console.log([...camera.position].map((n) => n.toFixed(2)).join(' '));
