import type { Entity } from 'koota';
import { OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import {
  CameraRef,
  IsCamera,
  isOrthographic,
  type CameraRefState,
} from '../contract/entity-traits';
import { setOptions } from '../contract/options-trait';
import { Pose } from '../contract/shot-pose';
import { CameraView } from '../contract/view-options';
import { getRuntime } from '../core/bind/get-runtime';
import { stepView } from '../core/frame/step-view';
import { unlockPointer } from '../core/input/pointer-lock';
import type { View } from '../core/state/view';
import { setClocks, wake } from '../core/state/view-queries';
import { pollCameraInput } from '../core/systems/poll-camera-input';
import { readHeading } from '../math/aim';
import { CameraOrbit, OrbitRigState } from '../parts/orbit/orbit-rig';

/** Where it starts, beside and above the real camera: radians, and a multiple of that one's distance. */
const VANTAGE = { turn: 0.8, phi: 1.05, distance: 2.8 };
/** The least distance, in world units, from a camera that looks at nothing in particular. */
const AIMLESS_DISTANCE = 14;

/**
 * Shows one view from outside. A second view lies over it and takes the pointer, and its pose is
 * written in place of the first's, whose shots run on as before.
 */
export class Inspection {
  /** False: the focus stays where it is. */
  follows = true;
  /** The view's camera and canvas when it began. */
  readonly ref: CameraRefState;
  private readonly outside: View;
  private readonly entities: Entity[];
  private readonly focus = new Vector3();
  private readonly shown = new Pose();

  constructor(private readonly view: View) {
    const { world } = view;
    const { viewport, order, up, embedded } = view.options;
    this.ref = view.ref;
    const standIn = isOrthographic(view.ref.camera!)
      ? new OrthographicCamera()
      : new PerspectiveCamera();
    const entity = world.spawn(
      IsCamera,
      CameraOrbit,
      CameraRef({ ...view.ref, camera: standIn }),
      // The keys stay with the game, so that it can be played while it is watched.
      CameraView({
        name: 'debug orbit',
        target: () => this.focus,
        fov: 50,
        enableKeys: false,
        viewport,
        order,
        up,
        embedded,
      }),
      OrbitRigState({
        snapBack: false,
        panMode: 'screen',
        followHalfLife: 0.1,
        phiMin: 0,
        phiMax: Math.PI,
        radiusMin: 1e-6,
        radiusMax: 1e9,
      })
    );
    this.entities = [entity];
    this.outside = getRuntime(world).shots.get(entity)!.view;
    this.outside.onWake = () => wake(view);
    view.override = this.show;
    unlockPointer(view);
    this.redraw();
  }

  stop(): void {
    const { view, outside } = this;
    if (view.override === this.show) view.override = null;
    if (outside.shot.isAlive) outside.entity.destroy();
    this.redraw();
  }

  private redraw(): void {
    const { view } = this;
    view.link.mustWrite = view.mustStep = true;
    wake(view);
  }

  private readonly show = (pose: Pose): Pose => {
    const { view, outside, shown } = this;
    const { lookAt } = view.live.pose;
    const { target } = view.live;
    if (this.follows || !outside.hasPose) {
      this.focus.copy(lookAt ?? (target.found ? target.position : pose.position));
    }
    if (!outside.hasPose) this.stepBack(pose, !!lookAt);
    this.mirror();
    pollCameraInput(view.world, this.entities);
    outside.options.up.copy(view.up);
    setClocks(outside, view.realDt);
    stepView(outside);
    shown.copy(outside.pose);
    // All that the real camera sees stays within reach.
    shown.near = pose.near;
    shown.far = pose.far + shown.position.distanceTo(pose.position);
    return shown;
  };

  private stepBack(pose: Pose, isAimed: boolean): void {
    const { view } = this;
    const { yaw } = readHeading(pose.rotation, view.upRotation, { yaw: 0, pitch: 0 });
    const distance = pose.position.distanceTo(this.focus) * VANTAGE.distance;
    setOptions(this.outside.entity, OrbitRigState, {
      theta: yaw + VANTAGE.turn,
      phi: VANTAGE.phi,
      radius: isAimed && distance > 0 ? distance : Math.max(distance, AIMLESS_DISTANCE),
      zoom: view.orthoSize > 0 ? pose.zoom / VANTAGE.distance : 1,
    });
  }

  /** Keeps the second view the same shape, and in the same place, as the first. */
  private mirror(): void {
    const { view, outside } = this;
    const { viewport, order } = view.options;
    if (viewport !== outside.options.viewport || order !== outside.options.order) {
      setOptions(outside.entity, CameraView, { viewport, order });
    }
    const camera = outside.ref.camera!;
    if (isOrthographic(camera)) {
      const real = view.camera as OrthographicCamera;
      camera.left = real.left;
      camera.right = real.right;
      camera.top = real.top;
      camera.bottom = real.bottom;
    } else {
      const { filmGauge, filmOffset } = view.camera as PerspectiveCamera;
      camera.aspect = view.viewport.aspect;
      camera.filmGauge = filmGauge;
      camera.filmOffset = filmOffset;
    }
    camera.view = view.camera!.view;
  }
}
