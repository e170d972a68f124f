import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Vector3 } from 'three';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createRapierCast } from '../../../stories/collision/rapier-cast';
import { captureWarnings, expectNear } from '../../support/scene';
import { createGuarded } from './guarded';
import { block, group, seeded, wallAt } from './shapes';

// The engine that @react-three/rapier runs on.
const rapier = createRequire(createRequire(import.meta.url).resolve('@react-three/rapier'))(
  '@dimforge/rapier3d-compat'
);
await rapier.init();

describe('Rapier’s shape cast', () => {
  function createPhysics(...boxes: ReturnType<typeof block>[]) {
    const world = new rapier.World({ x: 0, y: 0, z: 0 });
    onTestFinished(() => world.free());
    const add = ({ geometry: { parameters: size }, position }: (typeof boxes)[0]) => {
      const shape = rapier.ColliderDesc.cuboid(size.width / 2, size.height / 2, size.depth / 2);
      const collider = world.createCollider(shape.setTranslation(...position));
      world.step();
      return collider;
    };
    boxes.forEach(add);
    return { world, add, cast: createRapierCast({ rapier, world }) };
  }

  it('stops the camera where the mesh sweep does', () => {
    const boxes = [wallAt(3), block([0.2, 9, 0.2], [1, 0, 1]), block([4, 0.2, 4], [-2, 1.5, 0])];
    const options = { radius: 0.2, returnHalfLife: 0 };
    const byEngine = createGuarded({ ...options, cast: createPhysics(...boxes).cast });
    const byMesh = createGuarded({ ...options, colliders: group(...boxes) });
    const random = seeded(2);
    let pulledIn = 0;
    for (let i = 0; i < 200; i++) {
      const angles = { theta: random(-1.5, 1.5), phi: random(0.5, 2) };
      for (const scene of [byEngine, byMesh]) {
        scene.setOrbit(angles);
        scene.step();
      }
      expectNear(byEngine.camera.position, byMesh.camera.position, 0.01);
      if (byEngine.camera.position.length() < 4.9) pulledIn++;
    }
    expect(pulledIn).toBeGreaterThan(80);
  });

  it('leaves a floor that the pivot stands on', () => {
    const { cast } = createPhysics(block([40, 1, 40], [0, -0.5, 0]));
    const { step, camera } = createGuarded({ cast }, { phi: 1.2 });
    step();
    expectNear(camera.position, new Vector3().setFromSphericalCoords(5, 1.2, 0));
  });

  it('keeps the arm of feet that have just stepped off a ledge', () => {
    const { cast } = createPhysics(block([20, 4, 20], [0, -2, 10]));
    const target = new Vector3(0, -0.015, -0.1);
    const { step, camera } = createGuarded({ cast }, { phi: 1.2 }, { target });
    step(3);
    expect(camera.position.distanceTo(target)).toBeCloseTo(5, 6);
  });

  it('as the manual has it, passes through a sensor and stops at a wall', () => {
    const manual = readFileSync(new URL('../../../docs/collision.md', import.meta.url), 'utf8');
    const [, recipe] = /CollisionCast => \{(.*?)\}, \[rapier, world\]/s.exec(manual)!;
    const { world, add } = createPhysics();
    add(wallAt(1)).setSensor(true);
    const unturned = { x: 0, y: 0, z: 0, w: 1 };
    const cast = new Function('rapier', 'world', 'UNTURNED', recipe)(rapier, world, unturned);
    const { step, camera } = createGuarded({ cast, radius: 0.2 });
    step();
    expect(camera.position.z).toBe(5);
    add(wallAt(3));
    step();
    expect(camera.position.z).toBeCloseTo(2.8, 2);
  });

  it('gives grace to a pole, and none to a wall at the camera', () => {
    const { add, cast } = createPhysics();
    const { step, camera } = createGuarded({ cast, radius: 0.2, grace: 0.1 });
    step();
    add(block([0.2, 9, 0.2], [0, 0, 2]));
    step(3);
    expect(camera.position.z).toBe(5);
    add(wallAt(4.9));
    step();
    expect(camera.position.z).toBeCloseTo(1.7, 2);
  });
});

it('a cast that returns NaN warns once, and the camera recovers', () => {
  const warnings = captureWarnings();
  let distance = NaN;
  const { step, camera } = createGuarded({ cast: () => distance, colliders: wallAt(1) });
  step(3);
  expectNear(camera.position, [0, 0, 5]);
  expect(warnings).toEqual([expect.stringContaining('<CameraCollision>')]);
  distance = 2;
  step();
  expectNear(camera.position, [0, 0, 2]);
});
