import { trait, type Entity, type Trait } from 'koota';
import {
  ChaseRigState,
  FpsControlsState,
  IsPlayer,
  Keyboard,
  TopDownControlsState,
} from 'koota-camera/core';
import { Euler, Group, Object3D, Quaternion, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { captureWarnings, createScene, EXACT, expectNear } from '../../support/scene';
import { isFiniteCamera } from '../../support/seen';

const FRONT = { ...EXACT, theta: 0, phi: Math.PI / 2, radius: 10 };
const QUARTER = Math.PI / 2;

const place = () => new Vector3(4, 2, 0);
const euler = () => new Euler(0, QUARTER, 0);

/** At (4, 2, 0) in the world and turned a quarter left, both by way of its parent. */
function nested() {
  const object = new Object3D();
  const parent = new Group().add(object);
  parent.position.set(2, 2, 0);
  parent.rotation.y = QUARTER;
  parent.scale.setScalar(2);
  object.position.z = 1;
  return object;
}

interface Pose {
  position: Vector3;
  /** Absent for a shape that holds no turn. */
  rotation?: Quaternion;
}

const flat = ({ x, y }): Pose => ({ position: new Vector3(x, y, 0) });
const turned = ({ position, rotation }): Pose => ({
  position,
  rotation: new Quaternion().setFromEuler(rotation),
});
const inWorld = (object: Object3D): Pose => ({
  position: object.getWorldPosition(new Vector3()),
  rotation: object.getWorldQuaternion(new Quaternion()),
});

type Shape = [name: string, transform: Trait, read: (record) => Pose];

const FLAT: Shape[] = [
  ['a schema of x and y', trait({ x: 4, y: 2 }), flat],
  ['an object of x and y', trait(() => ({ x: 4, y: 2 })), flat],
  ['a position of x and y', trait(() => ({ position: { x: 4, y: 2 } })), (r) => flat(r.position)],
];

const TURNED: Shape[] = [
  ['a schema with an Euler', trait({ position: place, rotation: euler }), turned],
  ['an object with an Euler', trait(() => ({ position: place(), rotation: euler() })), turned],
  ['an Object3D', trait(nested), inWorld],
  ['a schema that holds an Object3D', trait({ hp: 3, mesh: nested }), (r) => inWorld(r.mesh)],
  ['an object that holds an Object3D', trait(() => ({ body: nested() })), (r) => inWorld(r.body)],
];

function createWith(transform: Trait) {
  const scene = createScene({ view: { transform }, orbit: FRONT });
  return { ...scene, player: scene.world.spawn(IsPlayer, transform) };
}

describe.each([...FLAT, ...TURNED])('%s', (_name, transform, read) => {
  it('is followed, with no warning', () => {
    const warnings = captureWarnings();
    const { camera, handle, step } = createWith(transform);
    step();
    expectNear(handle.target, [4, 2, 0], 1e-9);
    expectNear(camera.position, [4, 2, 10], 1e-9);
    expect(warnings).toEqual([]);
  });

  it('is moved by controls, and keeps its shape', () => {
    const { world, entity, camera, player, step, run } = createWith(transform);
    const keys = Object.keys(player.get(transform));
    entity.add(TopDownControlsState({ subject: player }));
    step();
    world.get(Keyboard)!.add('KeyD');
    run(1);
    expectNear(read(player.get(transform)).position, [9, 2, 0], 1e-9);
    expectNear(camera.position, [9, 2, 10], 1e-9);
    expect(Object.keys(player.get(transform))).toEqual(keys);
  });
});

describe.each(TURNED)('%s', (_name, transform, read) => {
  it('turns a chase rig', () => {
    const { camera, step, addShot } = createWith(transform);
    addShot({}, ChaseRigState);
    step();
    // Facing −X, so 8 back and 2 up is (8, 2, 0) away.
    expectNear(camera.position, [12, 4, 0], 1e-9);
  });

  it('is turned by controls', () => {
    const { player, input, step, addShot } = createWith(transform);
    addShot({}, FpsControlsState({ subject: player, lookSensitivity: QUARTER / 100 }));
    step();
    input({ isDragging: true, deltaX: -100 });
    step();
    // A second quarter turn to the left faces +Z.
    const { rotation } = read(player.get(transform));
    expectNear(new Vector3(0, 0, -1).applyQuaternion(rotation!), [0, 0, 1], 1e-6);
  });
});

it('an Euler’s order counts', () => {
  const rotation = new Euler(QUARTER, QUARTER, 0, 'YXZ');
  const { camera, step, addShot } = createWith(trait(() => ({ position: place(), rotation })));
  addShot({}, ChaseRigState({ offset: [0, 0, 8] }));
  step();
  // Pitched straight up, its back is −Y whatever the yaw. In the order XYZ it would be +X.
  expectNear(camera.position, [4, -6, 0], 1e-6);
});

it('an Object3D is followed as its parent moves, and when it is replaced', () => {
  const Model = trait({ mesh: nested });
  const { camera, player, step } = createWith(Model);
  step();
  player.get(Model)!.mesh.parent!.position.y = 7;
  step();
  expectNear(camera.position, [4, 7, 10], 1e-9);
  player.set(Model, { mesh: new Object3D() });
  step();
  expectNear(camera.position, [0, 0, 10], 1e-9);
});

it('an Object3D that arrives late is followed from then on', () => {
  captureWarnings();
  const Model = trait({ mesh: null as Object3D | null });
  const { camera, player, step } = createWith(Model);
  step(2);
  player.set(Model, { mesh: nested() });
  step();
  expectNear(camera.position, [4, 2, 10], 1e-9);
});

describe.each<[string, (scene, entity: Entity) => void]>([
  ['a target', (scene, target) => scene.setView({ target })],
  ['a subject of controls', (scene, subject) => scene.entity.add(FpsControlsState({ subject }))],
])('%s', (_name, assign) => {
  function warningsOf(transform: Trait, ...traits: Trait[]) {
    const warnings = captureWarnings();
    const scene = createScene({ view: { transform }, orbit: FRONT });
    assign(scene, scene.world.spawn(...traits));
    scene.step();
    scene.world.get(Keyboard)!.add('KeyW');
    scene.step(10);
    expect(isFiniteCamera(scene.camera)).toBe(true);
    expectNear(scene.camera.position, [0, 0, 10]);
    return warnings;
  }

  it.each([
    ['schema', trait({ left: 1, top: 2 })],
    ['object', trait(() => ({ left: 1, top: 2 }))],
  ])('with an unreadable %s draws one warning, which names what is read', (_kind, transform) => {
    expect(warningsOf(transform, transform)).toEqual([
      expect.stringMatching(/transform.*position/is),
    ]);
  });

  it('without the trait draws one warning, which says so', () => {
    expect(warningsOf(trait({ x: 0, y: 0 }))).toEqual([
      expect.stringMatching(/\b(no|not|lacks|without)\b.*transform/is),
    ]);
  });
});
