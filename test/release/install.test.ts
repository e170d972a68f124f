import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import manifest from '../../package.json';
import { launchChromium } from '../../scripts/lib/browsers.mjs';
import { serveDirectory } from '../../scripts/lib/http.mjs';
import { watchPage } from '../../scripts/lib/page-driver.mjs';
import { entries, root } from '../../scripts/lib/paths.mjs';

const outside = mkdtempSync(join(tmpdir(), 'koota-camera-'));
const repository = join(outside, 'repository');
const tarball = join(outside, `${manifest.name}-${manifest.version}.tgz`);

/** A user's shell: without what Vitest and `npm test` add. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|NODE_PATH|VITEST.*|npm_config_(local_)?prefix)$/.test(name)
  )
);

/** Resolves to what the command printed, and rejects with it if the command fails. */
const run = (cwd: string, command: string, ...args: string[]) =>
  new Promise<string>((resolve, reject) => {
    const shell = process.platform === 'win32' && /^np[mx]$/.test(command);
    execFile(command, args, { cwd, env, shell, maxBuffer: 1e8 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout.trim())
    );
  });

const importInNode = (cwd: string, entry: string) =>
  run(cwd, 'node', '-e', `import('${entry}').then((m) => console.log(Object.keys(m).length))`);

// A repository of the files as they stand now, committed or not, and its tarball.
beforeAll(async () => {
  const generated = ['.git', 'node_modules', 'dist', 'storybook-static'];
  cpSync(root, repository, {
    recursive: true,
    filter: (path) => !generated.includes(basename(path)),
  });
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  const git = (...args: string[]) =>
    run(repository, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '-m', 'Snapshot');
  symlinkSync(join(root, 'node_modules'), join(repository, 'node_modules'), 'junction');
  await run(repository, 'npm', 'pack', '--pack-destination', outside);
});
afterAll(() => rmSync(outside, { recursive: true, force: true }));

describe('the tarball', () => {
  it('passes publint', async () => {
    expect(await run(root, 'npx', 'publint', 'run', tarball, '--strict')).toMatch('All good');
  });

  it('passes arethetypeswrong', async () => {
    const report = await run(root, 'npx', 'attw', tarball, '--profile', 'esm-only');
    for (const entry of Object.keys(entries)) expect(report).toMatch(`"${entry}"`);
  });

  it.each(Object.keys(entries))('imports %s in Node, with no DOM', async (entry) => {
    expect(Number(await importInNode(repository, entry))).toBeGreaterThan(0);
  });

  it("marks the React entries 'use client', and not the core", () => {
    const isClient = (module: string) =>
      /^['"]use client['"]/.test(readFileSync(join(repository, `dist/${module}.js`), 'utf8'));
    expect(Object.values(entries).filter(isClient)).toEqual(['index', 'debug/index', 'drei/index']);
  });
});

const pinned = (...names: (keyof typeof manifest.devDependencies)[]) =>
  Object.fromEntries(names.map((name) => [name, manifest.devDependencies[name]]));
const oldest = Object.fromEntries(
  Object.entries({ ...manifest.dependencies, ...manifest.peerDependencies }).map(
    ([name, range]) => [name, range.replace(/^\D+/, '')]
  )
);
const tools = pinned('typescript', 'vite', 'vitest');

describe.each([
  {
    name: 'the tarball',
    source: `file:${tarball}`,
    peers: {
      ...pinned('react', 'react-dom', 'three', '@react-three/fiber', 'koota'),
      ...pinned('@types/react', '@types/react-dom', '@types/three'),
    },
  },
  {
    name: 'a git URL, with the oldest versions allowed',
    source: `git+${pathToFileURL(repository)}`,
    peers: {
      ...oldest,
      'react-dom': oldest.react,
      '@types/react': oldest.react,
      '@types/react-dom': oldest.react,
      '@types/three': oldest.three,
    },
  },
])('a fresh app that installs $name', ({ source, peers }) => {
  let app: string;

  beforeAll(async () => {
    app = mkdtempSync(join(outside, 'app-'));
    cpSync(join(root, 'test/release/app'), app, { recursive: true });
    const dependencies = { ...tools, ...peers, 'koota-camera': source };
    const appManifest = { private: true, type: 'module', dependencies };
    writeFileSync(join(app, 'package.json'), JSON.stringify(appManifest));
    await run(app, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund');
  });

  it('gives the package the versions that the app chose', () => {
    expect(existsSync(join(app, 'node_modules/koota-camera/node_modules'))).toBe(false);
    for (const [name, version] of Object.entries(peers)) {
      const installed = readFileSync(join(app, 'node_modules', name, 'package.json'), 'utf8');
      expect(JSON.parse(installed).version, name).toBe(version);
    }
  });

  // With `skipLibCheck`, a type that an old peer lacks would become `any` unseen.
  it("finds no error in the package's own declarations", () => {
    const files = Object.values(entries).map((module) =>
      join(app, `node_modules/koota-camera/dist/${module}.d.ts`)
    );
    const program = ts.createProgram(files, {
      strict: true,
      module: ts.ModuleKind.Node16,
      types: [],
    });
    const ours = program
      .getSourceFiles()
      .filter(({ fileName }) => fileName.includes('/koota-camera/dist/'));
    expect(ours.length).toBeGreaterThan(files.length);
    const errors = ours.flatMap((file) => program.getSemanticDiagnostics(file));
    expect(ts.formatDiagnostics(errors, ts.createCompilerHost({}))).toBe('');
  });

  it.each([
    ['bundler', 'esnext'],
    ['node16', 'node16'],
  ])('type-checks with %s resolution', async (resolution, module) => {
    expect(await run(app, 'npx', 'tsc', '--moduleResolution', resolution, '--module', module)).toBe(
      ''
    );
  });

  it('imports the entries in Node, and runs the core there', async () => {
    for (const entry of Object.keys(entries)) {
      expect(Number(await importInNode(app, entry))).toBeGreaterThan(0);
    }
    // 12 · (sin 45° sin 45°, cos 45°, sin 45° cos 45°)
    expect(await run(app, 'node', 'headless.mjs')).toBe('6.00 8.49 6.00');
  });

  it('runs its own camera’s test in plain Node, which fails once a jump is planted', async () => {
    const vitest = () => run(app, 'npx', 'vitest', 'run', '--reporter=json');
    expect(JSON.parse(await vitest())).toMatchObject({ numPassedTests: 1, success: true });
    const file = join(app, 'camera.spec.mjs');
    const jump = 'step(1); player.x += 30; handle.snap(); step(2,';
    writeFileSync(file, readFileSync(file, 'utf8').replace('step(2,', jump));
    await expect(vitest()).rejects.toThrow(/expected (29\.99|30)[\d.]* to be less than 0\.1/);
  });

  it('renders on a server', async () => {
    expect(await run(app, 'node', 'server.mjs')).toMatch(/<p>still<\/p>.*<canvas/);
  });

  it('builds, and its camera follows, turns and collides in Chromium', async () => {
    await run(app, 'npx', 'vite', 'build');
    const server = await serveDirectory(join(app, 'dist'));
    onTestFinished(server.close);
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 400, height: 300 } });
    const { errors } = watchPage(page);
    await page.goto(server.origin);
    const shown = () => expect.poll(() => page.title(), { timeout: 60_000 });

    await shown().toBe('3.00 0.00 10.00 10.00');
    await page.mouse.move(250, 150);
    await page.mouse.down();
    await page.mouse.move(150, 150, { steps: 4 });
    await page.mouse.up();
    // 100 px is 0.5 radians: (3 + 10 sin 0.5, 0, 10 cos 0.5)
    await shown().toBe('7.79 0.00 8.78 10.00');
    await page.mouse.down();
    await page.mouse.move(350, 150, { steps: 4 });
    await page.mouse.up();
    // At −0.5 radians the probe meets the wall 4.5 to the left: z = 4.5 / tan 0.5.
    await shown().toBe('-1.50 0.00 8.24 10.00');
    expect(errors).toEqual([]);
  });
});
