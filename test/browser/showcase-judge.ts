import type { CameraHandle } from 'koota-camera';
import type {
  Box3,
  BufferGeometry,
  Camera,
  Intersection,
  Material,
  Mesh,
  Object3D,
  Vector3,
} from 'three';
import type { App } from './harness';

/** What one camera must keep in sight: the name of an object, or several of which any will do. */
export type Subject = string | string[];

declare global {
  interface Window {
    judge: ReturnType<typeof installJudge>;
  }
}

/**
 * Runs in the page. It looks at each frame with rays and projections of its own, from the cameras that
 * the frame is drawn with. `subjects` has one entry for each of them, in the order of drawing.
 */
export function installJudge(subjects: Subject[]) {
  const { THREE, state, step } = window.harness;
  const FRAME = 1 / 30;
  const bothSides = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide });
  const caster = new THREE.Raycaster();
  const vector = (x = 0, y = 0, z = 0) => new THREE.Vector3(x, y, z);
  const materialOf = (mesh: Object3D) => [(mesh as Mesh).material].flat()[0] as Material;

  /** Wide lines, text and sky domes are meshes too, but no solids. */
  function meshesIn(root: Object3D) {
    const meshes: Mesh[] = [];
    root.traverseVisible((object) => {
      const mesh = object as Mesh;
      if (!mesh.isMesh || 'isInstancedBufferGeometry' in mesh.geometry) return;
      if (materialOf(mesh).visible && materialOf(mesh).side !== THREE.BackSide) meshes.push(mesh);
    });
    return meshes;
  }

  type Run = { box: Box3; geometry: BufferGeometry };
  const runs = new WeakMap<BufferGeometry, Run[]>();

  /** A geometry as runs of 100 triangles, each in its box, so that a ray skips most of a big one. */
  function runsOf(whole: BufferGeometry) {
    if (runs.has(whole)) return runs.get(whole)!;
    const { index, attributes } = whole;
    const total = (index ?? attributes.position).count;
    const list: Run[] = [];
    whole.computeBoundingSphere();
    for (let start = 0; start < total; start += 300) {
      const box = new THREE.Box3();
      for (let i = start; i < Math.min(start + 300, total); i++) {
        box.expandByPoint(vector().fromBufferAttribute(attributes.position, index?.getX(i) ?? i));
      }
      const geometry = Object.create(whole, { drawRange: { value: { start, count: 300 } } });
      list.push({ box, geometry });
    }
    runs.set(whole, list);
    return list;
  }

  function geometriesOnRay(mesh: Mesh) {
    if (mesh.type !== 'Mesh' || 'isInstancedMesh' in mesh) return [mesh.geometry];
    const ray = caster.ray.clone().applyMatrix4(mesh.matrixWorld.clone().invert());
    return runsOf(mesh.geometry).flatMap((run) => (ray.intersectsBox(run.box) ? run.geometry : []));
  }

  /** Every face between two points, whichever way it faces. */
  function facesBetween(from: Vector3, to: Vector3, meshes: Mesh[]) {
    caster.set(from, to.clone().sub(from).normalize());
    caster.far = from.distanceTo(to);
    return meshes.flatMap((mesh) => {
      const hits: Intersection[] = [];
      for (const geometry of geometriesOnRay(mesh)) {
        const changes = { geometry: { value: geometry }, material: { value: bothSides } };
        Object.create(mesh, changes).raycast(caster, hits);
      }
      return hits.map((hit) => ({ ...hit, object: mesh }));
    });
  }

  /** 1 if the last ray came out of a solid at this face, and −1 if it went in. */
  function crossing({ object, face, instanceId }: Intersection) {
    const matrix = new THREE.Matrix4();
    if (object instanceof THREE.InstancedMesh) object.getMatrixAt(instanceId!, matrix);
    const normals = new THREE.Matrix3().getNormalMatrix(matrix.premultiply(object.matrixWorld));
    return Math.sign(face!.normal.clone().applyMatrix3(normals).dot(caster.ray.direction));
  }

  /** The rays go up, so that a point under a ground with no underside counts too. */
  const SKYWARD = [vector(130, 1e4, 70), vector(-3100, 1e4, 1700), vector(900, 1e4, -4300)];
  const isInSolid = (point: Vector3, meshes: Mesh[]) =>
    SKYWARD.every((way) => {
      const faces = facesBetween(point, point.clone().add(way), meshes);
      return faces.reduce((sum, face) => sum + crossing(face), 0) > 0;
    });

  const onNearPlane = (camera: Camera, x: number, y: number) => vector(x, y, -1).unproject(camera);

  /** Also true if the near plane cuts a face open. */
  function isInScenery(camera: Camera, scenery: Mesh[]) {
    const cuts = (y: number) =>
      facesBetween(onNearPlane(camera, -1, y), onNearPlane(camera, 1, -y), scenery).length > 0;
    return isInSolid(onNearPlane(camera, 0, 0), scenery) || cuts(1) || cuts(-1);
  }

  /** Places on screen worth a ray: a spread of the subject's triangles, then a grid for a close-up. */
  function* placesOf(camera: Camera, subject: Mesh[]) {
    for (const mesh of subject) {
      const { index, attributes } = mesh.geometry;
      const count = (index ?? attributes.position).count;
      for (let first = 0; first < count; first += 3 * Math.ceil(count / 60)) {
        const middle = vector();
        for (const i of [first, first + 1, first + 2]) {
          middle.addScaledVector(mesh.getVertexPosition(index?.getX(i) ?? i, vector()), 1 / 3);
        }
        const place = mesh.localToWorld(middle).project(camera);
        if (Math.max(...place.toArray().map(Math.abs)) < 1) yield place;
      }
    }
    for (const x of [0, -0.4, 0.4, -0.8, 0.8]) {
      for (const y of [0, -0.4, 0.4, -0.8, 0.8]) yield vector(x, y);
    }
  }

  function sees(camera: Camera, subject: Mesh[], all: Mesh[]) {
    const isOpaque = (mesh: Mesh) => materialOf(mesh).opacity > 0.6;
    const screens = all.filter((mesh) => !subject.includes(mesh) && isOpaque(mesh));
    for (const { x, y } of placesOf(camera, subject)) {
      const eye = onNearPlane(camera, x, y);
      const hits = facesBetween(eye, vector(x, y, 1).unproject(camera), subject);
      const [first] = hits.sort((a, b) => a.distance - b.distance);
      if (first && facesBetween(eye, first.point, screens).length === 0) return true;
    }
    return false;
  }

  function look(camera: Camera, subject: Subject) {
    const { scene } = state();
    const meshes = [subject].flat().flatMap((name) => {
      const objects = scene.getObjectsByProperty('name', name);
      if (objects.length === 0) throw new Error(`The scene has no object named "${name}".`);
      return objects.flatMap(meshesIn);
    });
    const all = meshesIn(scene);
    // A character that is faded, to let the camera in, is no scenery.
    const scenery = all.filter((mesh) => !meshes.includes(mesh) || materialOf(mesh).opacity === 1);
    return { isInside: isInScenery(camera, scenery), isSeen: sees(camera, meshes, all) };
  }

  /** Runs one frame, and returns the cameras that it is drawn with. */
  function drawFrame(dt: number) {
    const { gl, scene } = state();
    const { render } = gl;
    const cameras: Camera[] = [];
    gl.render = (drawn, camera) => {
      render(drawn, camera);
      if (drawn === scene && !cameras.includes(camera)) cameras.push(camera);
    };
    step(1, dt);
    gl.render = render;
    if (cameras.length < subjects.length) throw new Error('A subject has no camera drawn for it.');
    return cameras;
  }

  /** A shot that is named after an object is there to show that object. */
  function subjectOf(view: number) {
    const { scene, controls } = state();
    const shot = view === 0 && (controls as CameraHandle | null)?.getState().liveShot;
    return shot && scene.getObjectByName(shot) ? shot : subjects[view];
  }

  const lostFor = subjects.map(() => 0);
  const places = new Set<string>();
  const report = { inside: [] as string[], longestLoss: 0, lostAt: '', places: 0 };

  /** Runs and judges frames. `doing` says in the report what the player was at. */
  function run(seconds: number, doing: string) {
    for (let frame = Math.round(seconds / FRAME); frame > 0; frame--) {
      const cameras = drawFrame(FRAME);
      subjects.forEach((_, view) => {
        const { isInside, isSeen } = look(cameras[view], subjectOf(view));
        const at = cameras[view].getWorldPosition(vector()).toArray();
        const place = at.map((value) => value.toPrecision(3)).join(', ');
        if (isInside) report.inside.push(`${doing}, at ${place}`);
        lostFor[view] = isSeen ? 0 : lostFor[view] + FRAME;
        if (lostFor[view] > report.longestLoss) {
          report.longestLoss = lostFor[view];
          report.lostAt = `${subjectOf(view)} is out of sight: ${doing}, at ${place}`;
        }
        report.places = places.add(place).size;
      });
    }
  }

  const judge = { look, run, report };
  window.judge = judge;
  return judge;
}

/** Whether the default camera is inside the scenery now, and whether it sees `subject`. */
export async function lookFor(app: App, subject: Subject) {
  await app.page.evaluate(installJudge, []);
  return app.page.evaluate((it) => window.judge.look(window.harness.state().camera, it), subject);
}
