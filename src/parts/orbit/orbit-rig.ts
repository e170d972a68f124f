import { getStore, type Entity, type Trait } from 'koota';
import type { ShotContext } from '../../contract/context';
import { defineRig, type OfferedOrbit, type RigDefinition } from '../../contract/define-part';
import { IsSnapBack } from '../../contract/entity-traits';
import { implications, type OptionsTrait } from '../../contract/options-trait';
import { isFromPreset } from '../../contract/presets';
import { schemaTrait } from '../../contract/schema-trait';
import { CameraView } from '../../contract/view-options';
import { loadRecord, saveRecord } from '../../math/saved-record';
import { isZero } from '../../orbit/axis';
import { flightOf } from '../../orbit/flight';
import { endMoves, settleMove } from '../../orbit/move';
import { createOrbit, type Orbit } from '../../orbit/orbit';
import { claimOrbitInput } from '../../orbit/orbit-actions';
import { steerOrbit } from '../../orbit/orbit-input';
import { ORBIT_SPEC, type OrbitOptions } from '../../orbit/orbit-options';
import { resumeOrbit } from '../../orbit/orbit-resume';
import { restOrbit, solveOrbit } from '../../orbit/orbit-solver';
import { adoptStartValues, applyOrbitOptions, faceOrbit } from '../../orbit/orbit-start';
import { ORBIT_DEFAULTS } from '../../orbit/orbit-values';
import { carryOffsets, warpOrbit } from '../../orbit/orbit-warp';
import { linkColumns, readColumns, writeColumns, type OrbitColumns } from './orbit-columns';
import { watchEntity } from './watch-entity';

/**
 * An orbit's live values, the goal that each eases toward, and the limits. Write a goal to ease
 * there; write both to jump. A value given at spawn is also its own goal.
 */
export const CameraOrbit = schemaTrait(ORBIT_DEFAULTS);

/** The solver's orbit, and its place in the shot's `CameraOrbit` trait. */
interface LinkedOrbit extends Orbit {
  readonly columns: OrbitColumns;
  readonly stopWatching: () => void;
}

function link(ctx: ShotContext, options: OrbitOptions): LinkedOrbit {
  const { world, entity, view, viewport, target } = ctx;
  const orbit = createOrbit(options, {
    dt: 0,
    followDt: 0,
    snap: true,
    reducedMotion: false,
    isInGesture: false,
    snapsBack: false,
    upRotation: view.upRotation,
    offsetRotation: view.offsetRotation,
    viewport,
    target,
    camera: null,
    lens: view.lens,
    windowAt: (fovY, zoom, out) => view.windowAt(fovY, zoom, out),
    isFromPreset: (name) => isFromPreset(options, name),
    fovY: 0,
    orthoSize: 0,
  });
  entity.add(CameraOrbit);
  const columns = linkColumns(orbit, getStore(world, CameraOrbit), entity.id());
  const stops = [
    watchEntity(world, entity, 'onAdd', IsSnapBack, () => ctx.keepAwake()),
    watchEntity(world, entity, 'onChange', CameraOrbit, () => {
      // Reading completes an object trait that was set with only some of its fields.
      if (columns.isObject) readColumns(orbit, columns);
      ctx.keepAwake();
    }),
  ];
  adoptStartValues(orbit);
  if (!isFromPreset(options, 'snapBack')) tagSnapBack(entity, options);
  const linked = Object.assign(orbit, {
    columns,
    stopWatching: () => stops.forEach((stop) => stop()),
  });
  close(ctx, linked);
  return linked;
}

function tagSnapBack(entity: Entity, { snapBack }: Partial<OrbitOptions>): void {
  if (snapBack) entity.add(IsSnapBack);
  else if (snapBack === false) entity.remove(IsSnapBack);
}

/** Brings the orbit up to date with its trait and its shot. Follow it with `close`. */
function open(ctx: ShotContext, orbit: LinkedOrbit): void {
  const { view } = ctx;
  const { frame } = orbit;
  if (!orbit.hasStarted) ctx.refresh();
  readColumns(orbit, orbit.columns);
  carryOffsets(orbit);
  frame.dt = ctx.realDt;
  frame.followDt = ctx.dt;
  frame.snap = ctx.snap;
  frame.reducedMotion = view.reducedMotion;
  frame.isInGesture = ctx.isLive && view.isInGesture;
  frame.camera = view.camera;
  frame.fovY = (orbit.hasRun ? ctx.pose : view.lens).fovY;
  frame.orthoSize = view.orthoSize;
}

/** Shows the app what has become of the orbit. */
function close(ctx: ShotContext, orbit: LinkedOrbit): void {
  if (writeColumns(orbit, orbit.columns)) ctx.markChanged(CameraOrbit);
}

const ORBIT_RIG = {
  ...ORBIT_SPEC,
  id: 'orbit',
  memory: link,
  changed(ctx, changes, _options, orbit): void {
    readColumns(orbit, orbit.columns);
    applyOrbitOptions(orbit, changes);
    close(ctx, orbit);
    tagSnapBack(ctx.entity, changes);
  },
  claim: claimOrbitInput,
  input(ctx, _options, orbit): boolean {
    open(ctx, orbit);
    const isUsed = steerOrbit(orbit, ctx.input);
    close(ctx, orbit);
    return isUsed;
  },
  update(ctx, pose, _options, orbit): void {
    open(ctx, orbit);
    orbit.frame.snapsBack = !orbit.pan.every(isZero) && ctx.entity.has(IsSnapBack);
    // A flick ends when the user has no means to catch it.
    if (!ctx.isLive || !ctx.view.acceptsInput) orbit.coast.axes.length = 0;
    if (ctx.wasSnapped && orbit.moves.length > 0) {
      endMoves(orbit, 'arrived');
      orbit.idleTime = 0;
      ctx.keepAwake();
    }
    if (solveOrbit(orbit, pose)) ctx.keepAwake();
    close(ctx, orbit);
  },
  takeHeading(ctx, heading, _options, orbit): void {
    open(ctx, orbit);
    faceOrbit(orbit, heading);
    close(ctx, orbit);
  },
  flight: (_ctx, _options, orbit) => flightOf(orbit),
  withOrbit(ctx, _options, orbit, command) {
    open(ctx, orbit);
    const result = command(orbit);
    close(ctx, orbit);
    return result;
  },
  sleep(ctx, _options, orbit): void {
    open(ctx, orbit);
    // Nobody sees an idle shot, so its moves may as well be over.
    endMoves(orbit, ctx.view.entity.get(CameraView)?.paused ? 'interrupted' : 'arrived');
    for (const axis of orbit.axes) axis.speed = 0;
    close(ctx, orbit);
  },
  save(_ctx, _options, orbit): unknown {
    readColumns(orbit, orbit.columns);
    return saveRecord(orbit, 'options', 'frame', 'columns', 'camera', 'guide');
  },
  load(ctx, _options, orbit, saved): void {
    readColumns(orbit, orbit.columns);
    const moves = [...orbit.moves];
    const { guide } = orbit;
    loadRecord(saved);
    orbit.guide = guide;
    orbit.haveLimitsChanged = true;
    for (const move of moves) if (!orbit.moves.includes(move)) settleMove(move, 'interrupted');
    close(ctx, orbit);
  },
  warp(ctx, _options, orbit, warp): void {
    readColumns(orbit, orbit.columns);
    warpOrbit(orbit, warp);
    close(ctx, orbit);
  },
  resume(ctx, _options, orbit, former): void {
    open(ctx, orbit);
    resumeOrbit(orbit, former);
    close(ctx, orbit);
  },
  dispose({ entity }, options, orbit): void {
    orbit.stopWatching();
    endMoves(orbit, 'interrupted');
    entity.remove(CameraOrbit);
    if (options.snapBack) entity.remove(IsSnapBack);
  },
} satisfies RigDefinition<OrbitOptions, LinkedOrbit>;

/** The orbit rig's definition. Spread it into `defineRig` for a rig of your own with the handle's moves. */
export const orbitRig: RigDefinition<OrbitOptions, OfferedOrbit> = ORBIT_RIG;

/** An orbit's options. An entity with `CameraOrbit` is given the defaults if it has none. */
export const OrbitRigState: OptionsTrait<OrbitOptions> = defineRig<OrbitOptions, LinkedOrbit>({
  ...ORBIT_RIG,
  // Not in `orbitRig`: a rig that builds on that may move while its orbit is still.
  rest(ctx, _options, orbit): boolean {
    if (readColumns(orbit, orbit.columns)) return false;
    const isReturning = !orbit.pan.every(isZero) && ctx.entity.has(IsSnapBack);
    return !isReturning && restOrbit(orbit, ctx.realDt);
  },
});
implications.push({ cause: CameraOrbit, options: OrbitRigState as Trait });
