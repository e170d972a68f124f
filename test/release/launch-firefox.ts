import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../scripts/lib/browsers.mjs';

/** On Linux, Firefox has WebGL only on a display, so it gets a virtual one. */
async function startDisplay() {
  const args = ['-displayfd', '1', '-screen', '0', '1280x960x24', '-nolisten', 'tcp'];
  const xvfb = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await Promise.race([
    once(xvfb.stdout, 'data'),
    once(xvfb, 'exit').then(() => Promise.reject(new Error('Xvfb did not start.'))),
  ]);
  return { name: `:${String(number).trim()}`, stop: () => xvfb.kill() };
}

export async function launchFirefox() {
  const executablePath = findFirefox();
  if (!executablePath) {
    throw new Error(
      'Firefox was not found. Run `npm run test:release` to install it, or set FIREFOX_PATH.'
    );
  }
  const display = process.platform === 'linux' ? await startDisplay() : undefined;
  try {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath,
      headless: !display,
      timeout: 180_000,
      defaultViewport: { width: 800, height: 600 },
      env: { ...process.env, DISPLAY: display?.name, WAYLAND_DISPLAY: undefined },
      extraPrefsFirefox: { 'webgl.force-enabled': true, 'dom.w3c_touch_events.enabled': 1 },
    });
    return { browser, close: () => browser.close().finally(display?.stop) };
  } catch (error) {
    display?.stop();
    throw error;
  }
}
