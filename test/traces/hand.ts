// A user who drags, pinches, taps, scrolls and holds keys at random.
import type { World } from 'koota';
import { Keyboard, PointerInput } from 'koota-camera/core';
import { fakeGamepads, fakePointerLock } from '../support/controls';
import { eventsOn } from '../support/dom';
import type { Random } from './random';

export type Device = 'written' | 'mouse' | 'touch' | 'keys' | 'gamepad' | 'lock';

export const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

/** A gesture under way: `move` runs in each of its frames, then `end`. */
interface Gesture {
  name: string;
  frames: number;
  move?(): void;
  end?(): void;
}

interface Kit {
  world: World;
  canvas: HTMLElement;
  random: Random;
  /** The key codes to choose from. */
  codes: readonly string[];
  /** Multiplies distances, to show that play is not chaotic. */
  scale: number;
}

/** A straight path across the canvas. */
function createPath({ random, scale }: Kit) {
  const path = {
    x: random.whole(150, 650),
    y: random.whole(150, 450),
    dx: random.between(-14, 14) * scale,
    dy: random.between(-8, 8) * scale,
    frames: random.whole(3, 12),
    advance() {
      path.x += path.dx;
      path.y += path.dy;
    },
  };
  return path;
}

function holdKeys({ random, codes }: Kit, down, up): Gesture {
  const held = [...new Set([random.pick(codes), random.pick(codes)])];
  for (const code of held) down(code);
  const end = () => held.forEach((code) => up(code));
  return { name: `hold ${held.join('+')}`, frames: random.whole(4, 14), end };
}

function written(kit: Kit) {
  const { world, random } = kit;
  const pointer = () => world.get(PointerInput)!;
  const keyboard = () => world.get(Keyboard)!;
  function drag(): Gesture {
    const { dx, dy, frames } = createPath(kit);
    return {
      name: 'drag',
      frames,
      move: () => Object.assign(pointer(), { isDragging: true, deltaX: dx, deltaY: dy }),
      end: () => (pointer().isDragging = false),
    };
  }
  function pinch(): Gesture {
    const { x, y, dx, dy, frames } = createPath(kit);
    let gap = 200;
    return {
      name: 'pinch',
      frames,
      move() {
        pointer().pointers.set(1, { x, y });
        pointer().pointers.set(2, { x: x + gap, y });
        Object.assign(pointer(), { isDragging: true, deltaX: dx, deltaY: dy });
        Object.assign(pointer(), { prevPinchDistance: gap, pinchDistance: (gap += dy) });
      },
      end() {
        pointer().pointers.clear();
        Object.assign(pointer(), { isDragging: false, prevPinchDistance: 0, pinchDistance: 0 });
      },
    };
  }
  function wheel(): Gesture {
    const pixels = random.between(-120, 120);
    return { name: 'wheel', frames: 2, move: () => (pointer().scrollDelta = pixels) };
  }
  function tap(): Gesture {
    const { x, y } = createPath(kit);
    const move = () => Object.assign(pointer(), { hasTap: true, tapX: x, tapY: y });
    return { name: 'tap', frames: 1, move };
  }
  const keys = () =>
    holdKeys(
      kit,
      (code) => keyboard().add(code),
      (code) => keyboard().delete(code)
    );
  return [drag, drag, drag, pinch, wheel, wheel, tap, keys, keys];
}

function mouse(kit: Kit) {
  const { mouse, wheel } = eventsOn(kit.canvas);
  const drag =
    (name: string, button: number, buttons: number, shiftKey = false) =>
    (): Gesture => {
      const path = createPath(kit);
      mouse.down(path.x, path.y, { button, buttons, shiftKey });
      return {
        name: `${name} drag`,
        frames: path.frames,
        move() {
          path.advance();
          mouse.move(path.x, path.y, { button: -1, buttons, shiftKey });
        },
        end: () => mouse.up(path.x, path.y, { button, shiftKey }),
      };
    };
  const scroll = (name: string, reach: number, init: WheelEventInit) => (): Gesture => {
    const { x, y } = createPath(kit);
    const travel = kit.random.between(-reach, reach);
    return { name, frames: 2, move: () => wheel(travel, { clientX: x, clientY: y, ...init }) };
  };
  const atOnce = (name: string, pixels: number) => (): Gesture => {
    const { x, y } = createPath(kit);
    return { name, frames: 1, move: () => mouse.drag(x, y, pixels, 0) };
  };
  return [
    drag('left', 0, 1),
    drag('left', 0, 1),
    drag('middle', 1, 4),
    drag('right', 2, 2),
    drag('shift', 0, 1, true),
    scroll('wheel', 120, {}),
    scroll('wheel by lines', 4, { deltaMode: 1 }),
    scroll('ctrl wheel', 12, { ctrlKey: true }),
    atOnce('click', 2),
    atOnce('flick', 40),
  ];
}

function touch(kit: Kit) {
  const { touch } = eventsOn(kit.canvas);
  const swipe = (name: string, end: 'up' | 'cancel') => (): Gesture => {
    const path = createPath(kit);
    touch.down(0, path.x, path.y);
    return {
      name,
      frames: path.frames,
      move: () => (path.advance(), touch.move(0, path.x, path.y)),
      end: () => touch[end](0, path.x, path.y),
    };
  };
  function pinch(): Gesture {
    const path = createPath(kit);
    let gap = 120;
    touch.down(0, path.x, path.y);
    touch.down(1, path.x + gap, path.y);
    return {
      name: 'pinch',
      frames: path.frames,
      move() {
        path.advance();
        touch.move(0, path.x, path.y);
        touch.move(1, path.x + (gap += path.dy), path.y);
      },
      end: () => (touch.up(1, path.x + gap, path.y), touch.up(0, path.x, path.y)),
    };
  }
  function tap(): Gesture {
    const { x, y } = createPath(kit);
    touch.down(0, x, y);
    return { name: 'tap', frames: 2, end: () => touch.up(0, x, y) };
  }
  return [swipe('swipe', 'up'), swipe('cancelled swipe', 'cancel'), pinch, pinch, tap];
}

function keys(kit: Kit) {
  const { keys, blur } = eventsOn(kit.canvas);
  const hold = () => holdKeys(kit, keys.down, keys.up);
  return [hold, hold, hold, hold, () => holdKeys(kit, keys.down, blur)];
}

function gamepad({ random }: Kit) {
  const pad = fakeGamepads().plug();
  function sticks(): Gesture {
    pad.axes = pad.axes.map(() => random.between(-1, 1));
    return { name: 'sticks', frames: random.whole(4, 14), end: () => pad.axes.fill(0) };
  }
  function press(): Gesture {
    const button = pad.buttons[random.pick([0, 1, 4, 5, 10, 12, 13, 14, 15])];
    button.pressed = true;
    return { name: 'pad button', frames: 6, end: () => (button.pressed = false) };
  }
  return [sticks, sticks, sticks, press];
}

function lock(kit: Kit) {
  const { mouse } = eventsOn(kit.canvas);
  const pointerLock = fakePointerLock(kit.canvas);
  function look(): Gesture {
    const { x, y, dx, dy, frames } = createPath(kit);
    if (!document.pointerLockElement) mouse.drag(x, y, 0, 0);
    return { name: 'captured look', frames, move: () => pointerLock.move(dx, dy) };
  }
  return [look, look, look, () => ({ name: 'escape', frames: 1, move: pointerLock.escape })];
}

const DEVICES = { written, mouse, touch, keys, gamepad, lock };

export function createHand(devices: readonly Device[], kit: Kit) {
  const starts: (() => Gesture)[] = devices.flatMap((device) => DEVICES[device](kit));
  let gesture: Gesture | null = null;
  function letGo() {
    gesture?.end?.();
    gesture = null;
  }
  return {
    letGo,
    /** Plays one frame. Returns the name of a gesture that began in it. */
    play(mayBegin: boolean) {
      if (gesture?.frames === 0) return letGo();
      const begins = !gesture && mayBegin && starts.length > 0 && kit.random.chance(0.25);
      if (begins) gesture = kit.random.pick(starts)();
      if (!gesture) return;
      gesture.frames--;
      gesture.move?.();
      return begins ? gesture.name : undefined;
    },
  };
}
