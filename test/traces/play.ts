import { onTestFinished } from 'vitest';
import { seedOf } from './random';
import { createStage, type Action, type Scenario, type Stage } from './stage';

export interface Frame {
  values: number[];
  events: string[];
}

export interface Play {
  /** What each of a frame's values is. */
  labels: string[];
  frames: (Frame & { lastAction: string })[];
  /** Actions that the scenario offers, and that never had their turn. */
  unplayed: string[];
}

const FRAMES = 210;

/** Two busy spells, each followed by long, quiet frames in which the camera can come to rest. */
const isBusy = (frame: number) => frame < 80 || (frame >= 100 && frame < 175);

export function readValues({ cameras, gauges }: Stage) {
  return [
    ...cameras.flatMap((camera) => [
      ...camera.matrixWorld.elements,
      ...camera.projectionMatrix.elements,
    ]),
    ...Object.values(gauges).map((read) => read()),
  ];
}

export function labelsOf({ cameras, gauges }: Stage) {
  const cells = (name: string) => Array.from({ length: 16 }, (_, i) => `${name}[${i}]`);
  return [
    ...cameras.flatMap((_, i) => [
      ...cells(`camera ${i} matrixWorld`),
      ...cells(`camera ${i} projectionMatrix`),
    ]),
    ...Object.keys(gauges),
  ];
}

/** Long enough for any short chain of promises, so that their length is no part of a trace. */
export async function settlePromises() {
  for (let i = 0; i < 10; i++) await undefined;
}

/** Plays a scenario, dealing its actions like cards so that each has its turn. */
export async function play(name: string, scenario: Scenario, nudge = 0): Promise<Play> {
  const stage = createStage(scenario, seedOf(name), nudge);
  onTestFinished(stage.dispose);
  await scenario.setup(stage);

  const { random, deck } = stage;
  const gap = deck.length > 18 ? 4 : 8;
  const unplayed = new Set(deck);
  const frames: Play['frames'] = [];
  let cards: Action[] = [];
  let [action, gesture] = ['none', 'none'];
  for (let frame = 0; frame < FRAMES; frame++) {
    if (isBusy(frame) && frame % gap === 3 && deck.length > 0) {
      if (cards.length === 0) cards = [...deck];
      const [card] = cards.splice(random.whole(0, cards.length - 1), 1);
      unplayed.delete(card);
      action = `${card.name} in frame ${frame}`;
      await card.run();
    }
    const begun = stage.step(isBusy(frame));
    if (begun) gesture = `${begun} in frame ${frame}`;
    await settlePromises();
    frames.push({
      values: readValues(stage),
      events: stage.events.splice(0),
      lastAction: `last action: ${action}; last gesture: ${gesture}`,
    });
  }
  return { labels: labelsOf(stage), frames, unplayed: [...unplayed].map(({ name }) => name) };
}
