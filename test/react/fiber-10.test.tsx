import { flushGlobalEffects, type RenderCallback } from '@react-three/fiber';
import { CameraRenderer } from 'koota-camera';
import { expect, it, onTestFinished, vi } from 'vitest';
import { renderCanvas } from '../support/canvas';
import { sphericalOf } from '../support/seen';

// Version 10 gives `useFrame` a scheduler of its own, and never calls the subscriber list.
const scheduler = vi.hoisted(() => ({ job: undefined as RenderCallback | undefined }));
vi.mock('@react-three/fiber', async (original) => ({
  ...(await original()),
  useFrame: (job: RenderCallback) => void (scheduler.job = job),
}));

it('updates, takes input once and says so once, where only useFrame is called', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const app = await renderCanvas(<CameraRenderer theta={0} radius={9} halfLife={0} />);
  const frame = () => {
    scheduler.job!(app.state(), 1 / 60);
    flushGlobalEffects('after', 0);
  };
  frame();
  expect(sphericalOf(app.camera).radius).toBeCloseTo(9, 9);
  app.mouse.drag(100, 100, 50, 0);
  frame();
  frame();
  expect(sphericalOf(app.camera).theta).toBeCloseTo(-0.25, 9);
  expect(warn.mock.calls.flat().filter((text) => /Fiber 9/.test(text))).toHaveLength(1);
});
