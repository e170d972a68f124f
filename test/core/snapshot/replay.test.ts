// @vitest-environment jsdom
import fc from 'fast-check';
import type { Entity, Trait } from 'koota';
import {
  applySnapshot,
  CameraView,
  emitImpulse,
  IsSnapBack,
  setOptions,
  takeSnapshot,
} from 'koota-camera/core';
import { expect, it } from 'vitest';
import { eventsOn } from '../../support/dom';
import { labelsOf, readValues, settlePromises } from '../../traces/play';
import { CORE_SCENARIOS } from '../../traces/scenarios';
import { createStage, type Action, type Scenario, type Stage } from '../../traces/stage';
import { UNTRACED } from './scenarios';

/** A user's parts that have no `save` snap, and a user's actions stay out, so these cannot replay. */
const BUILT_IN = Object.entries({ ...CORE_SCENARIOS, ...UNTRACED }).filter(
  ([name]) => !name.startsWith('user-')
);

async function run(stage: Stage, frames: number, deck: Action[]) {
  const played: { values: number[]; script: string }[] = [];
  for (let frame = 0; frame < frames; frame++) {
    const action = frame % 4 === 1 ? stage.random.pick(deck) : undefined;
    action?.run();
    const gesture = stage.step(true);
    await settlePromises();
    played.push({ values: readValues(stage), script: `${action?.name}, ${gesture}` });
  }
  return played;
}

/** Held input is the app's, so it is brought to one state: nothing held, the first view in focus. */
async function resetInput(stage: Stage, { devices = [] }: Scenario) {
  stage.letGo();
  // Gamepads are not read after a blur.
  window.dispatchEvent(new Event('focus'));
  if (devices.includes('mouse')) eventsOn(stage.canvas).mouse.drag(200, 300, 0, 0);
  if (devices.includes('lock')) document.exitPointerLock();
  await settlePromises();
  stage.runFrame(0.02);
}

/** Notes what the app owns, and returns a function that puts it back. */
function markApp(stage: Stage) {
  const app = { ...stage.app };
  const subjects = stage.subjects.map((subject) => subject.clone());
  const tags = stage.handles.map(({ entity }) => [entity, entity.has(IsSnapBack)] as const);
  const options = new Map<Entity, Map<Trait, Record<string, unknown>>>();
  stage.onWrite = (entity, trait, key) => {
    const traits = options.get(entity) ?? options.set(entity, new Map()).get(entity)!;
    const values = traits.get(trait) ?? traits.set(trait, {}).get(trait)!;
    const value = entity.get(trait)[key];
    // The kit copies into its own vectors, and keeps any other object as it was given.
    const isOwnVector = value?.isVector3 && !['target', 'lookAt', 'enemy'].includes(key);
    if (!(key in values)) values[key] = isOwnVector ? value.clone() : value;
  };
  return () => {
    for (const [entity, traits] of options) {
      for (const [trait, values] of traits) setOptions(entity, trait as never, values);
    }
    for (const [entity, hasTag] of tags) entity[hasTag ? 'add' : 'remove'](IsSnapBack);
    stage.subjects.forEach((subject, i) => subject.copy(subjects[i]));
    Object.assign(stage.app, app);
    stage.walk(0);
  };
}

async function expectReplay(scenario: Scenario, seed: number, framesBefore: number) {
  const stage = createStage(scenario, seed);
  try {
    await scenario.setup(stage);
    const { world, handles, random, deck } = stage;
    stage.actions({
      'unseeded shake': () => handles[0].shake(),
      'unseeded impulse': () => emitImpulse(world, { position: random.point(5) }),
    });
    await run(stage, framesBefore, deck);
    // A paused view leaves the camera to the app.
    for (const { entity } of handles) setOptions(entity, CameraView, { paused: false });
    await resetInput(stage, scenario);

    const snapshots = handles.map((handle) => takeSnapshot(handle));
    const putAppBack = markApp(stage);
    const commands = deck.filter(({ isEdit }) => !isEdit);
    const first = await run(stage, 30, commands);
    const labels = labelsOf(stage);

    for (const replay of ['first', 'second']) {
      await resetInput(stage, scenario);
      putAppBack();
      handles.forEach((handle, i) => applySnapshot(handle, snapshots[i]));
      const again = await run(stage, 30, commands);

      expect(again.map(({ script }) => script)).toEqual(first.map(({ script }) => script));
      const differences = again.flatMap(({ values }, frame) =>
        values.flatMap((value, i) => {
          const wanted = first[frame].values[i];
          if (Math.abs(value - wanted) <= 1e-9) return [];
          return `${replay} replay, frame ${frame}: ${labels[i]} is ${value}, was ${wanted}`;
        })
      );
      expect(differences[0]).toBeUndefined();
    }
  } finally {
    stage.dispose();
  }
}

it.each(BUILT_IN)('%s gives the same 30 frames after a snapshot, twice', (_name, scenario) =>
  fc.assert(
    fc.asyncProperty(fc.noBias(fc.integer()), fc.integer({ min: 1, max: 70 }), (seed, frames) =>
      expectReplay(scenario, seed, frames)
    ),
    { seed: 20, numRuns: 6, endOnFailure: true, includeErrorInReport: true }
  )
);
