import { findChromium, findFirefox, findProgram } from './browsers.mjs';
import { run } from './run.mjs';

let hasPackageLists = false;

/** Installs the first of these system packages that apt knows. It never asks for a password. */
function installSystemPackage(...names) {
  if (!findProgram('apt-get')) return;
  const asRoot = process.getuid() === 0 ? [] : ['sudo', '-n'];
  const apt = (...args) => {
    const [command, ...rest] = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get'];
    return run(command, [...rest, '-qq', '-o', 'DPkg::Lock::Timeout=300', ...args]);
  };
  hasPackageLists ||= apt('update');
  names.some((name) => apt('install', '-y', '--no-install-recommends', name));
}

const REQUIREMENTS = [
  {
    name: 'Chromium',
    find: findChromium,
    installers: [
      () => installSystemPackage('chromium'),
      () => run('npx', ['playwright-core', 'install', '--no-shell', 'chromium']),
    ],
    advice: 'Install Chromium or Chrome, or set CHROMIUM_PATH to its executable.',
  },
  {
    name: 'Firefox',
    find: findFirefox,
    installers: [
      () => installSystemPackage('firefox-esr', 'firefox'),
      () => findProgram('brew') && run('brew', ['install', '--cask', 'firefox']),
    ],
    advice: 'Install Firefox, or set FIREFOX_PATH to its executable.',
  },
  {
    // On Linux, Firefox has WebGL only on a display. Xvfb also brings Mesa's software driver.
    name: 'Xvfb',
    find: () => process.platform !== 'linux' || findProgram('Xvfb'),
    installers: [() => installSystemPackage('xvfb')],
    advice: "Install your system's Xvfb package, which gives Firefox a display.",
  },
];

/** Finds or installs the programs of these names, or exits saying what to do. */
export function ensurePrograms(names) {
  for (const { name, find, installers, advice } of REQUIREMENTS) {
    if (!names.includes(name) || find()) continue;
    console.log(`Installing ${name}…`);
    for (const install of installers) if (!find()) install();
    if (find()) continue;
    console.error(`The tests need ${name}, and it could not be installed. ${advice}`);
    process.exit(1);
  }
}
