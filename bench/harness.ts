// Measures time and garbage a frame. It runs in Node and in Chromium, with `gc` exposed.

export interface Run {
  /** One frame's work. `index` counts up from 0, across all calls. */
  frame(index: number): void;
  /** Throws unless the frames really did the work. Called once, after the measurements. */
  check?(): void;
  dispose?(): void;
}

export interface Contender {
  name: string;
  setup(): Run | Promise<Run>;
}

export interface Suite {
  name: string;
  /** The first is compared with each of the others. */
  contenders: Contender[];
}

export interface Host {
  /** Bytes in use on the JavaScript heap, to the byte. */
  heapUsed(): number;
  quick: boolean;
}

export interface Result {
  name: string;
  /** Nanoseconds a frame in each round. */
  times: number[];
  bytes: number;
}

declare const gc: (options?: { type: 'minor' }) => void;

type Loop = (frames: number) => void;

/** Far less than the young generation that the runner asks for, so that nothing is collected. */
const MAX_SAMPLE_BYTES = 4e6;
const MAX_SAMPLE_FRAMES = 50_000;

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

let loops = 0;

/** Each contender gets its own compiled loop: a shared one would be optimised for the first. */
function createLoop(run: Run): Loop {
  const source = `let index = 0; // ${loops++}
    return (frames) => { for (let i = 0; i < frames; i++) run.frame(index++ & 0x3fffffff); };`;
  return new Function('run', source)(run);
}

function milliseconds(loop: Loop, frames: number) {
  const start = performance.now();
  loop(frames);
  return performance.now() - start;
}

/** How many frames fill `budget` milliseconds. */
function framesFor(loop: Loop, budget: number) {
  for (let frames = 1; ; frames *= 2) {
    const took = milliseconds(loop, frames);
    if (took >= budget / 2) return Math.ceil((frames * budget) / took);
  }
}

function heapGrowth(loop: Loop, frames: number, host: Host) {
  gc({ type: 'minor' });
  const before = host.heapUsed();
  loop(frames);
  return host.heapUsed() - before;
}

/**
 * A collection during a sample would hide garbage. So each sample starts with an empty young
 * generation, and grows from one frame only while it stays too small to fill it.
 */
function bytesPerFrame(loop: Loop, maxFrames: number, host: Host) {
  let frames = 1;
  while (frames < maxFrames && heapGrowth(loop, frames, host) < MAX_SAMPLE_BYTES) frames *= 2;
  const sample = (count: number) =>
    median(Array.from({ length: 5 }, () => heapGrowth(loop, count, host)));
  // Reading the heap's size allocates a little itself.
  return Math.max(0, sample(frames) - sample(0)) / frames;
}

/** Warms every contender up, then times them in turn, round after round. */
export async function measure({ contenders }: Suite, host: Host): Promise<Result[]> {
  const [warmUps, rounds, budget] = host.quick ? [8, 9, 15] : [20, 41, 25];
  const entries = [];
  for (const { name, setup } of contenders) {
    const run = await setup();
    entries.push({ name, run, loop: createLoop(run), frames: 1, times: [] as number[] });
  }
  gc();
  for (let round = 0; round < warmUps; round++) {
    for (const entry of entries) entry.frames = framesFor(entry.loop, budget);
  }
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < entries.length; turn++) {
      const { loop, frames, times } = entries[(round + turn) % entries.length];
      times.push((milliseconds(loop, frames) * 1e6) / frames);
    }
  }
  const results = entries.map(({ name, loop, frames, times }) => ({
    name,
    times,
    bytes: bytesPerFrame(loop, Math.min(MAX_SAMPLE_FRAMES, frames * 2), host),
  }));
  for (const { run } of entries) run.check?.();
  for (const { run } of entries) run.dispose?.();
  return results;
}

/** Throws unless an empty frame reads as no garbage, and a known array as its size. */
export function checkByteCounter(host: Host) {
  const kept: { array?: number[] } = {};
  const read = (frame: Run['frame']) => {
    const loop = createLoop({ frame });
    for (let i = 0; i < 20; i++) loop(10_000);
    return bytesPerFrame(loop, MAX_SAMPLE_FRAMES, host);
  };
  const nothing = read(() => {});
  // Eight doubles are 64 bytes; V8's two headers add 24 to 48.
  const array = read((i) => (kept.array = [i + 0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5]));
  if (nothing > 0.5 || array < 80 || array > 120) {
    throw new Error(`The byte counter is off: ${nothing} for nothing, ${array} for 8 doubles.`);
  }
}

export function formatResults(title: string, results: Result[]) {
  const width = Math.max(title.length, ...results.map(({ name }) => name.length + 2));
  const row = (name: string, ...cells: string[]) =>
    name.padEnd(width) + cells.map((cell) => cell.padStart(14)).join('');
  const lines = results.map(({ name, times, bytes }, place) => {
    const sorted = times.toSorted((a, b) => a - b);
    const spread = (sorted[(times.length * 3) >> 2] - sorted[times.length >> 2]) / 2;
    // Round by round, so that a slow spell of the machine cancels out.
    const ratio = median(times.map((time, round) => results[0].times[round] / time));
    return row(
      `  ${name}`,
      Math.round(median(times)).toLocaleString('en'),
      `±${Math.round((100 * spread) / median(times))}%`,
      bytes.toFixed(1),
      place === 0 ? '' : `${ratio.toPrecision(3)}×`
    );
  });
  return [row(title, 'ns a frame', 'spread', 'bytes a frame', 'first ÷ this'), ...lines].join('\n');
}

export async function runSuites(suites: Suite | Suite[], host: Host) {
  checkByteCounter(host);
  for (const suite of [suites].flat()) {
    console.log(`\n${formatResults(suite.name, await measure(suite, host))}`);
  }
}
