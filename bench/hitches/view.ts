import { createWorld } from 'koota';
import type * as Core from 'koota-camera/core';
import { Vector3 } from 'three';
import { createCamera, DT } from '../contenders';

/** This build of the core, or the release's. */
export type Kit = typeof Core;

/** An orbit of radius 10 round the origin, looking along −z, with one more part. */
export function createView(kit: Kit, ...parts: unknown[]) {
  const world = createWorld();
  const camera = createCamera();
  const target = new Vector3();
  const entity = world.spawn(
    kit.IsCamera,
    kit.CameraOrbit,
    kit.CameraRef({ camera }),
    kit.CameraView({ target }),
    kit.OrbitRigState({ theta: 0, phi: Math.PI / 2, phiMax: Math.PI, radius: 10 }),
    ...(parts as never[])
  );
  return {
    world,
    entity,
    camera,
    /** The target sways, so that the view never rests. */
    frame(index: number) {
      target.x = Math.sin(index / 20);
      kit.updateTime(world, DT);
      kit.pollCameraInput(world);
      kit.updateCamera(world);
    },
    dispose: () => world.destroy(),
  };
}
