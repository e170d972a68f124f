import { chromium, type Browser } from 'playwright-core';
import { expect, inject, onTestFinished } from 'vitest';
import { openPage } from '../../../scripts/lib/page-driver.mjs';
import type { MountOptions } from './page';

export interface OpenOptions extends Pick<MountOptions, 'props' | 'strict' | 'draw'> {
  /** The window's size in CSS pixels: 800 by 600. */
  width?: number;
  height?: number;
  /** Makes it a touch screen. */
  touch?: boolean;
  reducedMotion?: 'reduce' | 'no-preference';
  /** The page's Content-Security-Policy header. */
  policy?: string;
}

let browser: Promise<Browser> | undefined;

/** The run's one Chromium. */
export const getBrowser = () => (browser ??= chromium.connect(inject('chromium')));

export const isKitWarning = (text: string) => text.startsWith('koota-camera');

async function open(options: MountOptions & OpenOptions) {
  const defaults = { width: 800, height: 600, touch: false, reducedMotion: undefined };
  const app = await openPage(await getBrowser(), inject('pageServer'), { ...defaults, ...options });
  onTestFinished(async () => {
    await app.close();
    expect(app.errors, 'errors in the page').toEqual([]);
    expect(app.warnings.filter(isKitWarning), 'warnings from the kit').toEqual([]);
  });
  return app;
}

export type App = Awaited<ReturnType<typeof open>>;

/**
 * Mounts the default export of `fixtures/NAME.tsx` until the test ends. The test fails if the page
 * logs or throws an error, or the kit warns; one that expects some takes them with
 * `app.errors.splice(0)` or `app.warnings.splice(0)`.
 * Nothing is drawn until `app.pixel` asks. Make frames with `app.step` rather than wait for them.
 */
export const openFixture = (name: string, options: OpenOptions = {}) =>
  open({ file: `test/browser/fixtures/${name}.tsx`, ...options });

/** The same for a story, as in `openStory('orbit/camera', 'Island')`; `props` override its args. */
export const openStory = (file: string, story: string, options: OpenOptions = {}) =>
  open({ file: `stories/${file}.stories.tsx`, story, ...options });
