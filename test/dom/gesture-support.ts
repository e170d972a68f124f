import { onTestFinished, vi } from 'vitest';

/** Gives events the time of a clock that the test sets, in milliseconds. */
export function eventClock() {
  const clock = { now: 0 };
  const spy = vi.spyOn(Event.prototype, 'timeStamp', 'get').mockImplementation(() => clock.now);
  onTestFinished(() => spy.mockRestore());
  return clock;
}

/** Moves a hand at 125 Hz for `ms`, with frames at `hz` in between. `move` gets the seconds so far. */
export function glide(scene, clock, ms: number, hz: number, move: (seconds: number) => void) {
  let frames = 0;
  for (let time = 8; time <= ms; time += 8) {
    for (; (frames + 1) / hz < time / 1000; frames++) scene.step(1, 1 / hz);
    clock.now += 8;
    move(time / 1000);
  }
}
