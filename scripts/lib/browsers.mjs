import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const CHROMIUM_FLAGS = [
  // Software WebGL gives the same pixels with or without a GPU.
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  // Otherwise the page itself is put together by software WebGL too, which is far slower.
  '--disable-gpu-compositing',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** The first of these program names or absolute paths that exists. */
export function findProgram(...candidates) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return candidates
    .flatMap((name) => (/[\\/]/.test(name) ? name : folders.map((folder) => join(folder, name))))
    .find((path) => existsSync(path));
}

function fromSetting(name) {
  const path = process.env[name];
  if (path && !existsSync(path)) throw new Error(`${name} is ${path}, which does not exist.`);
  return path || undefined;
}

export function findChromium() {
  return (
    fromSetting('CHROMIUM_PATH') ??
    findProgram(
      'chromium',
      'google-chrome',
      'google-chrome-stable',
      chromium.executablePath(),
      'chromium-browser',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe'
    )
  );
}

export function findFirefox() {
  return (
    fromSetting('FIREFOX_PATH') ??
    findProgram(
      'firefox-esr',
      'firefox',
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe'
    )
  );
}

function chromiumOptions(extraFlags) {
  const executablePath = findChromium();
  if (!executablePath) {
    throw new Error('Chromium was not found. Run `npm test` to install it, or set CHROMIUM_PATH.');
  }
  return { executablePath, args: [...CHROMIUM_FLAGS, ...extraFlags] };
}

export const launchChromium = (extraFlags = []) => chromium.launch(chromiumOptions(extraFlags));

/** A Chromium that other processes of this machine can connect to. */
export const launchChromiumServer = () =>
  chromium.launchServer({ ...chromiumOptions([]), host: '127.0.0.1' });
