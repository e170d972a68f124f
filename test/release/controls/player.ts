type Point = [x: number, y: number];

/** Runs in the page. `play()` uses every kind of input, and yields whenever a frame should run. */
export function installPlayer() {
  let axes = [0, 0, 0, 0];
  const pad = { index: 0, connected: true, mapping: 'standard', buttons: [] };
  navigator.getGamepads = () => [{ ...pad, axes } as unknown as Gamepad];
  // Events that a script makes can capture nothing.
  Element.prototype.setPointerCapture = Element.prototype.releasePointerCapture = () => {};
  Element.prototype.requestPointerLock = async () => window.watcher.note('pointer lock');

  const BUBBLING = { bubbles: true, cancelable: true, composed: true };
  const under = ([x, y]: Point) => document.elementFromPoint(x, y) ?? document.body;

  function* wait(frames: number) {
    for (let frame = 0; frame < frames; frame++) yield;
  }

  /** Moves pointers from `starts` by `moves` in three frames, and lets go while they move. */
  function* drag(pointerType: string, starts: Point[], moves: Point[], button = 0) {
    const element = under(starts[0]);
    const send = (type: string, share: number) =>
      starts.forEach(([x, y], i) => {
        const init = {
          ...BUBBLING,
          pointerType,
          pointerId: i + (pointerType === 'touch' ? 2 : 1),
          isPrimary: i === 0,
          button: type === 'pointermove' ? -1 : button,
          buttons: type === 'pointerup' ? 0 : [1, 4, 2][button],
          clientX: x + moves[i][0] * share,
          clientY: y + moves[i][1] * share,
        };
        element.dispatchEvent(new PointerEvent(type, init));
      });
    send('pointerdown', 0);
    for (const share of [0.25, 0.5, 0.75]) {
      send('pointermove', share);
      yield;
    }
    send('pointermove', 1);
    send('pointerup', 1);
    yield* wait(2);
  }

  function* wheel(at: Point, deltaY: number, ctrlKey = false) {
    const [clientX, clientY] = at;
    for (let notch = 0; notch < 5; notch++) {
      const init = { ...BUBBLING, clientX, clientY, deltaY, ctrlKey };
      under(at).dispatchEvent(new WheelEvent('wheel', init));
    }
    yield* wait(3);
  }

  function* hold(frames: number, ...codes: string[]) {
    const send = (type: string) =>
      codes.forEach((code) => {
        const init = { ...BUBBLING, code, key: code.replace(/^Key|(?<=Shift)Left/, '') };
        document.activeElement!.dispatchEvent(new KeyboardEvent(type, init));
      });
    send('keydown');
    try {
      yield* wait(frames);
    } finally {
      send('keyup');
    }
  }

  function* gestures(at: Point) {
    const pair: Point[] = [at, [at[0] - 40, at[1]]];
    yield* drag('mouse', [at], [[0, 0]]);
    yield* drag('mouse', [at], [[90, -30]]);
    yield* wheel(at, -100);
    yield* drag('mouse', [at], [[-70, 40]], 2);
    yield* drag('touch', [at], [[-60, 20]]);
    // prettier-ignore
    yield* drag('touch', pair, [[30, 40], [-30, -20]]);
    // Far enough to meet each limit.
    yield* drag('mouse', [at], [[500, -700]]);
    yield* wheel(at, -600);
    yield* drag('mouse', [at], [[-900, 900]]);
    yield* wheel(at, 1000);
    yield* wheel(at, -30, true);
    yield* drag('mouse', [at], [[400, -200]]);
  }

  window.play = function* () {
    const { left, top, width, height } = document.querySelector('canvas')!.getBoundingClientRect();
    axes = [0, 0, 0, 0];
    yield* wait(70);
    yield* gestures([left + 0.3 * width, top + 0.55 * height]);
    yield* gestures([left + 0.86 * width, top + 0.22 * height]);
    axes = [0.5, -0.5, 0.5, 0.3];
    yield* wait(4);
    axes = [0, 0, 0, 0];
    yield* wait(50);
    yield* hold(4, 'ArrowLeft');
    yield* hold(8, 'KeyW', 'ShiftLeft');
    yield* hold(4, 'KeyQ', 'KeyD');
    yield* hold(4, 'KeyS', 'Space');
    for (const button of document.querySelectorAll<HTMLElement>('.stage button')) {
      button.click();
      yield* wait(6);
    }
    yield* wait(20);
  };
}

declare global {
  interface Window {
    play(): Generator<undefined, void>;
  }
}
