import { act } from 'react';
import { Color, Vector3, type LineSegments, type Scene } from 'three';
import { onTestFinished, vi } from 'vitest';

/** The panel in the page, worked as a user would. Call it before the canvas is rendered. */
export function usingPanel() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const find = <Found extends Element = HTMLInputElement>(label: string) =>
    [...document.querySelectorAll<Found>('[aria-label]')].find((one) => one.ariaLabel === label)!;
  const change = (control: Element) => act(() => void control.dispatchEvent(new Event('change')));
  const press = (text: string) =>
    act(async () =>
      [...document.querySelectorAll('button')].find((b) => b.textContent === text)!.click()
    );
  return {
    find,
    press,
    /** Lets the panel's timer run. */
    wait: () => void vi.advanceTimersByTime(200),
    type(label: string, text: string | number) {
      find(label).value = String(text);
      change(find(label));
    },
    pick(index: number) {
      find<HTMLSelectElement>('Shot').selectedIndex = index + 1;
      change(find('Shot'));
    },
    error: () => document.querySelector('[role=alert]')!.textContent,
    async copy() {
      await press('Copy JSX');
      return find('JSX').value;
    },
  };
}

/** The ends of the lines of one colour that `<CameraDebug>` has drawn, in world space. */
export function drawn(scene: Scene, color: string): Vector3[] {
  const lines = scene.getObjectByName('CameraDebug')!.children[0] as LineSegments;
  const { attributes, drawRange } = lines.geometry;
  scene.updateMatrixWorld();
  return Array.from({ length: drawRange.count }, (_, i) => i)
    .filter(
      (i) => `#${new Color().fromBufferAttribute(attributes.color, i).getHexString()}` === color
    )
    .map((i) =>
      new Vector3().fromBufferAttribute(attributes.position, i).applyMatrix4(lines.matrixWorld)
    );
}
