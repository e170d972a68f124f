// How collision feels, beside camera-controls. To wander in a level of your own as well:
// LEVEL=inn.glb START=32.5,4.9,4.4 npm run bench -- feel-collision
import { Group, Texture, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import * as feel from '../feel/collision';
import { printTable, type Row } from '../feel/table';

const libraries = [feel.kootaCamera(), feel.kootaCamera({ anticipate: 0 }), feel.cameraControls];

const rows: Row[] = Object.entries({ pillars: feel.pillars, 'a wall': feel.wall }).map(
  ([name, create]) => [
    `Largest pull-in in a frame, past ${name}`,
    ...libraries.map((library) => Math.max(...feel.pullIns(feel.walkPast(library, create())))),
  ]
);

for (const how of ['fly', 'blend'] as const) {
  const cross = (create: () => Group | ReturnType<typeof feel.building>) =>
    libraries.map((library) => {
      const places = feel.crossBuilding(library, create(), how);
      return places && feel.judgeCrossing(places);
    });
  const [round, direct] = [cross(feel.building), cross(() => new Group())];
  const name = how === 'fly' ? 'flight' : 'blend';
  rows.push(
    [`Frames of a ${name} inside a building`, ...round.map((each) => each?.framesInside)],
    [
      'Its largest step, over that with no building',
      ...round.map((each, i) => each && each.largestStep / direct[i]!.largestStep),
    ]
  );
}

// The bundler empties `process.env`, and a browser has no `process`.
const { LEVEL, START = '0,0,0' } = globalThis.process?.getBuiltinModule('node:process').env ?? {};
if (LEVEL) {
  const file = process.getBuiltinModule('node:fs').readFileSync(LEVEL);
  // Only its triangles matter, and Node decodes no images.
  const { scene } = await new GLTFLoader()
    .register(() => ({ name: 'no textures', loadTexture: async () => new Texture() }))
    .parseAsync(new Uint8Array(file).buffer, '');
  const strides = feel.wander(scene, new Vector3().fromArray(START.split(',').map(Number)), 7);
  const walks = libraries.map((library) => feel.followWander(library, scene, strides));
  rows.push(
    ['Pull-ins of over 0.5, wandering in the level', ...walks.map(({ pops }) => pops)],
    ['The mean length of the 2.5 arm there', ...walks.map(({ meanArm }) => meanArm)]
  );
} else
  console.log('Set LEVEL to a .glb file, and START to a clear spot on its floor, to wander in it.');

printTable('Collision', ['koota-camera', 'anticipate={0}', 'camera-controls'], rows);

export default [];
