// Every expected value here comes from three.js's own projection of the real camera.
import {
  camera3DFrustum,
  camera3DProjectionMatrix,
  CameraCollisionState,
  CameraConfinerState,
  FollowRigState,
  frustumCorners,
  getCameraLens,
  getCameraPose,
  GroupFramingState,
  LockOnRigState,
  makeCamera3D,
  ScreenComposerState,
  screenToWorld,
  targetGroup,
  worldToScreen,
} from 'koota-camera/core';
import {
  Box3,
  Frustum,
  Matrix4,
  OrthographicCamera,
  PerspectiveCamera,
  Sphere,
  Vector3,
} from 'three';
import { describe, expect, it } from 'vitest';
import { captureWarnings, createScene, expectNear } from '../../support/scene';
import { pixelOf } from '../../support/seen';
import { clearance, onScreen } from '../direction/support';
import { forLenses, reachOf } from './support';

const FRONT = { theta: 0, phi: Math.PI / 2 };
const NOW = { immediate: true };
const BOX = new Box3(new Vector3(1, -2, 0), new Vector3(5, 1, 2));
const CORNERS = [1, 5].flatMap((x) =>
  [-2, 1].flatMap((y) => [0, 2].map((z) => new Vector3(x, y, z)))
);
const SQUARE = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
];
const cornersAt = (z: number, camera) =>
  SQUARE.map(([x, y]) => new Vector3(x, y, z).unproject(camera));

describe('the lens of a running view', () => {
  it('projects, unprojects and culls as three.js does', () => {
    forLenses(3, {}, ({ camera, entity, step }) => {
      step();
      const [lens, pose] = [makeCamera3D(getCameraLens(entity)), getCameraPose(entity)];
      camera3DProjectionMatrix(lens).elements.forEach((value, i) =>
        expect(value).toBeCloseTo(camera.projectionMatrix.elements[i], 9)
      );
      const point = new Vector3(1, 2, -3);
      const { x, y, depth } = worldToScreen(point, lens, pose)!;
      expectNear([x, y, 0], pixelOf(point, camera), 1e-6);
      expectNear(screenToWorld(x, y, depth, lens, pose), point, 1e-9);

      const corners = [...cornersAt(-1, camera), ...cornersAt(1, camera)];
      frustumCorners(lens, pose).forEach((corner, i) => expectNear(corner, corners[i], 1e-5));
      const { planes } = new Frustum().setFromProjectionMatrix(
        new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
      );
      // three.js lists right, left, bottom, top, far, near.
      camera3DFrustum(lens, pose).forEach((plane, i) => {
        const theirs = planes[[1, 0, 2, 3, 5, 4][i]];
        expect(plane.distanceToPoint(point)).toBeCloseTo(theirs.distanceToPoint(point), 5);
      });
    });
  });

  it('is centred again once the offset is cleared, also in a reused out', () => {
    const { camera, entity, step } = createScene();
    camera.setViewOffset(800, 600, 200, 0, 800, 600);
    step();
    const lens = getCameraLens(entity);
    expect(lens.crop!.x).toBeCloseTo(0.25, 9);
    camera.clearViewOffset();
    expect(getCameraLens(entity, lens).crop).toBeUndefined();
  });

  it('warns of a view offset with no size, and refuses such a crop', () => {
    const warnings = captureWarnings();
    const { camera, entity, step } = createScene();
    camera.setViewOffset(800, 600, 0, 0, 0, 600);
    step(2);
    expect(warnings).toEqual([expect.stringContaining('view offset has no size')]);
    const crop = { x: 0, y: 0, width: 0, height: 1 };
    expect(() => makeCamera3D({ ...getCameraLens(entity), crop })).toThrow('crop.width is 0');
  });
});

describe('fit', () => {
  it('keeps the focus on the subject under a view offset of 200 px', () => {
    const { camera, handle, step } = createScene({ orbit: FRONT });
    camera.setViewOffset(800, 600, 200, 0, 800, 600);
    void handle.fit(BOX, NOW);
    step();
    expect(reachOf(CORNERS, camera)).toBeCloseTo(0.8, 9);
    expectNear(handle.target, [3, -0.5, 1], 1e-9);
  });

  it('is tight round a box and a sphere, even if the view axis is off screen', () => {
    forLenses(3, {}, ({ camera, handle, step }) => {
      void handle.fit(BOX, NOW);
      step();
      expect(reachOf(CORNERS, camera)).toBeCloseTo(0.8, 6);
      const sphere = new Sphere(new Vector3(2, 1, 0), 3);
      void handle.fit(sphere, NOW);
      step();
      expect(clearance(sphere.center, 3, camera)).toBeCloseTo(0.1, 3);
    });
  });

  it('centres the subject for bounds that start at a corner', () => {
    const camera = new OrthographicCamera(0, 800, 600, 0) as never as PerspectiveCamera;
    const { handle, step } = createScene({ camera, orbit: FRONT });
    void handle.fit(BOX, NOW);
    step();
    expectNear(pixelOf(BOX.getCenter(new Vector3()), camera), [400, 300, 0], 1e-6);
  });
});

describe('parts', () => {
  const offset = [0, 4, 30];

  it.each(['rotate', 'move'])('the composer puts its subject at screen, in %s mode', (mode) => {
    forLenses(1, {}, ({ camera, addShot, step }) => {
      const target = new Vector3(1, 2, 3);
      const composer = ScreenComposerState({ screen: [0.3, 0.6], mode } as never);
      addShot({ target, lookAt: target }, FollowRigState({ offset } as never), composer);
      step(2);
      expectNear([...onScreen(target, camera), 0], [0.3, 0.6, 0], 1e-6);
    });
  });

  it.each(['dolly', 'zoom'])('group framing by %s leaves just its padding', (by) => {
    const places = [new Vector3(-4, 0, 1), new Vector3(5, 2, -2), new Vector3(0, -3, 0)];
    forLenses(0.6, {}, ({ camera, addShot, step }) => {
      const target = targetGroup(places.map((place) => ({ target: place })));
      const parts = [FollowRigState({ offset } as never), GroupFramingState({ by } as never)];
      addShot({ target, lookAt: target }, ...parts);
      step(2);
      const least = Math.min(...places.map((place) => clearance(place, 1, camera)));
      expect(least).toBeCloseTo(0.1, 3);
    });
  });

  it('lock-on leaves just its padding round the pair', () => {
    const pair = [new Vector3(), new Vector3(0, 0, -30)];
    forLenses(0.6, {}, ({ camera, addShot, step }) => {
      const rig = { enemy: pair[1], aimHeight: 0, radius: 6 };
      addShot({ target: pair[0] }, LockOnRigState(rig));
      step(2);
      expect(Math.min(...pair.map((place) => clearance(place, 6, camera)))).toBeCloseTo(0.1, 3);
    });
  });

  it('a confiner stops the edges of the picture at its own', () => {
    const box = new Box3(new Vector3(-50, -50, -1), new Vector3(50, 50, 1));
    forLenses(2, {}, ({ camera, addShot, step }) => {
      const confiner = CameraConfinerState({ box, keep: 'view' });
      addShot(
        { target: [200, -200, 0] },
        FollowRigState({ offset: [0, 0, 10] } as never),
        confiner
      );
      step(2);
      const far = cornersAt(1, camera);
      const seen = new Box3().setFromPoints(
        cornersAt(-1, camera).map((near, i) => near.lerp(far[i], near.z / (near.z - far[i].z)))
      );
      expectNear([seen.max.x, seen.min.y, 0], [50, -50, 0], 1e-6);
    });
  });

  it('the collision sphere reaches the farthest corner of the near plane', () => {
    forLenses(2, {}, ({ camera, addShot, step }) => {
      let widest = 0;
      const cast = (_from, _direction, radius) => {
        widest = Math.max(widest, radius);
        return null;
      };
      const parts = [FollowRigState({ offset } as never), CameraCollisionState({ cast } as never)];
      addShot({ target: [0, 0, 0] }, ...parts);
      step(2);
      const reaches = cornersAt(-1, camera).map((corner) => corner.distanceTo(camera.position));
      // The sweep adds a thin skin.
      expect(widest / Math.max(...reaches)).toBeCloseTo(1, 3);
    });
  });
});
