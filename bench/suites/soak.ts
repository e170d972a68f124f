// An hour of play at 60 Hz, and how much the heap has grown by its end.
import { createRandomPlay, FRAMES_PER_MINUTE } from '../random-play';

declare const gc: () => void;

const play = createRandomPlay(1);

async function heapAfter(minutes: number) {
  for (let minute = 0; minute < minutes; minute++) {
    for (let i = 0; i < FRAMES_PER_MINUTE; i++) play.frame();
    // Settled promises are freed only between tasks, as they are between real frames.
    await new Promise((resolve) => setTimeout(resolve));
  }
  gc();
  const { memory } = performance as { memory?: { usedJSHeapSize: number } };
  return memory?.usedJSHeapSize ?? process.memoryUsage().heapUsed;
}

// The first minutes fill the heap with compiled code.
const before = await heapAfter(10);
const growth = (await heapAfter(60)) - before;
console.log(`\nHeap growth over an hour of random play: ${Math.round(growth / 1000)} KB`);
play.world.destroy();

export default [];
