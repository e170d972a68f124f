export interface Clock {
  /** Lets React and promises finish. No time passes. */
  settle(): Promise<void>;
  /** Runs one frame of 0.1 s, and the timers that fall due in it. */
  tick(): Promise<void>;
  /** Ends each timeout now. React holds a scene back by one after it has suspended. */
  hurry(): void;
  /** Starts `Math.random` again. */
  reseed(): void;
}

/** Runs in the page. Puts time and chance in the test's hands, so that a story replays exactly. */
export function installClock() {
  let now = 1000;
  let seed = 1;
  let lastId = 1e6;
  let frames = new Map<number, FrameRequestCallback>();
  const timers = new Map<number, { due: number; every?: number; run(): void }>();
  const { setTimeout: setRealTimeout, clearTimeout: clearRealTimeout } = window;
  const clear = (id: number) => timers.delete(id) || clearRealTimeout(id);

  Object.assign(window, {
    requestAnimationFrame: (run: FrameRequestCallback) => (frames.set(++lastId, run), lastId),
    cancelAnimationFrame: (id: number) => frames.delete(id),
    // Short waits are Storybook's and React's own.
    setTimeout: (run: () => void, wait = 0) =>
      wait <= 100
        ? setRealTimeout(run, wait)
        : (timers.set(++lastId, { due: now + wait, run }), lastId),
    setInterval: (run: () => void, every: number) => {
      timers.set(++lastId, { due: now + every, every, run });
      return lastId;
    },
    clearTimeout: clear,
    clearInterval: clear,
  });
  performance.now = () => now;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
  Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;

  const { port1, port2 } = new MessageChannel();
  async function settle() {
    for (let turn = 0; turn < 6; turn++) {
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(0);
      });
    }
  }

  async function tick() {
    await settle();
    now += 100;
    for (const [id, timer] of [...timers]) {
      if (timer.due > now) continue;
      if (timer.every) timer.due = now + timer.every;
      else timers.delete(id);
      timer.run();
    }
    const due = frames;
    frames = new Map();
    due.forEach((run) => run(now));
    await settle();
  }

  function hurry() {
    for (const [id, { every, run }] of [...timers]) if (!every && timers.delete(id)) run();
  }

  window.clock = { settle, tick, hurry, reseed: () => void (seed = 1) };
}

declare global {
  interface Window {
    clock: Clock;
  }
}
