// The package beside the oldest and the newest version of each peer that the manual claims.
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { entryPoints, newerNode, root } from '../../scripts/project.js';
import { ENGINE_CHECKS, ENGINE_PAGE } from '../adapters/engine-checks.js';
import { frames, ready } from '../browser/examples-support.js';
import { end, freePort, Processes } from '../net/processes.js';
import { Project } from './project.js';

const colyseus = (version: string) =>
  ['core', 'ws-transport', 'redis-presence', 'redis-driver', 'sdk'].map(
    (name) => `@colyseus/${name}@${version}`,
  );

const PEERS = {
  oldest: [
    ...[
      'typescript@5.4.2',
      'pixi.js@8.0.0',
      'phaser@3.90.0',
      'three@0.160.0',
      '@types/three@0.160.0',
      'koota@0.5.3',
    ],
    ...[
      '@colyseus/core@0.16.26',
      '@colyseus/ws-transport@0.16.5',
      '@colyseus/schema@3',
      'colyseus.js@0.16.22',
    ],
    ...[
      '@colyseus/redis-presence@0.16.4',
      '@colyseus/redis-driver@0.16.1',
      'ioredis@5.4.1',
      '@types/node@20.11',
    ],
    'pixi-viewport@6',
  ],
  newest: [
    ...['typescript@latest', 'pixi.js@8', 'phaser@4', 'three@latest', '@types/three@latest', 'koota@0.6'],
    ...[...colyseus('0.18'), 'ioredis@6', '@types/node@24', 'pixi-viewport@7', 'webpack@5', 'webpack-cli@6'],
  ],
  middle: [...colyseus('0.17'), 'express', 'ioredis@5'],
};
const NODES = { oldest: process.execPath, middle: newerNode, newest: newerNode };
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.mjs': 'text/javascript' };

const projects: Record<string, Project> = {};
const processes = new Processes();
let browser: Browser;
let redis: string;

beforeAll(async () => {
  const installs = Object.entries(PEERS).map(async ([age, packages]) => {
    projects[age] = await Project.with(packages);
    await projects[age].runTool('esbuild', 'rooms.ts', 'join.ts', 'entities.ts', '--outdir=.');
  });
  await Promise.all(installs);
  browser = await launchChromium();
  const port = await freePort();
  await processes.start(
    'redis-server',
    ['--port', `${port}`, '--bind', '127.0.0.1', '--save', ''],
    /Ready to/,
  );
  redis = `redis://127.0.0.1:${port}`;
});

afterAll(async () => {
  await browser?.close();
  await processes.endAll();
});

/** Opens a page from a project's folder, as a static host would serve it. The test fails if the page throws. */
async function open(project: Project, path: string) {
  const server = createServer(({ url }, response) => {
    const file = project.path(new URL(url, 'http://127.0.0.1').pathname);
    if (!existsSync(file)) response.writeHead(404).end();
    else response.writeHead(200, { 'Content-Type': TYPES[extname(file)] }).end(readFileSync(file));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const page = await openUrl(`http://127.0.0.1:${server.address().port}/${path}`);
  onTestFinished(() => void server.close());
  return page;
}

async function openUrl(url: string) {
  const page = await browser.newPage({ viewport: ENGINE_PAGE.viewport, hasTouch: true });
  onTestFinished(async () => {
    const errors = await page.pageErrors();
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** Starts the project's `groundplan serve`, and gives its URL. */
async function serve(age: string) {
  const project = projects[age];
  project.write('catalog.json', JSON.stringify({ terrains: { grass: {} }, buildings: { wall: {} } }));
  project.write('map.json', JSON.stringify({ rows: [['grass']] }));
  const files = ['node_modules/groundplan/dist/cli/main.js', 'catalog.json', 'map.json', 'rooms'];
  const [main, catalog, map, data] = files.map((file) => project.path(file));
  const args = [main, 'serve', catalog, map, '--port', '0', '--data', data];
  const { child, match } = await processes.start(NODES[age], args, /Rooms are at (\S+)\n/);
  onTestFinished(() => end(child, 'SIGTERM'));
  return match;
}

async function expectToJoin(project: Project, scripts: string, url: string) {
  project.write('join.html', scripts);
  await expectJoined(await open(project, `join.html#${url}`));
}

async function expectJoined(page: Page) {
  const lines = async () => (await page.consoleMessages()).map((message) => message.text());
  await expect.poll(lines).toContain('joined: live');
}

describe.each(['oldest', 'newest'])('beside the %s peers', (age) => {
  test("every entry's types compile, and fit the engines' own", async () => {
    const project = projects[age];
    project.write(
      'all.ts',
      entryPoints.map(({ name }, at) => `export * as entry${at} from '${name}';`).join('\n'),
    );
    // A syntax error in any declaration would stop the compiler before it came to this.
    project.write('mistake.ts', 'export const mistake: string = 1;');
    const options = ['--noEmit', '--strict', '--target', 'es2022', '--module', 'preserve', '--types', 'node'];
    const files = ['all.ts', 'mistake.ts', 'world.ts', 'rooms.ts', 'entities.ts', 'engine-types.ts'];
    // Declarations are checked too. The faults that the engines' own have are not ours to mend.
    const output = await project
      .run('npx', '--no', '--', 'tsc', ...options, ...files)
      .catch((error) => error.message);
    const faults = output.split('\n').filter((line) => /error TS\d+/.test(line));
    expect(faults.filter((line) => !/^node_modules\/(?!groundplan\/)/.test(line))).toEqual([
      expect.stringMatching(/^mistake\.ts/),
    ]);
  });

  test.each(['pixi', 'phaser', 'three'])('%s passes the adapter checks', async (engine) => {
    const project = projects[age];
    if (!existsSync(project.path('page'))) {
      cpSync(join(root, 'test/adapters/page'), project.path('page'), { recursive: true });
      cpSync(join(root, 'test/adapters/stage.ts'), project.path('stage.ts'));
      await project.runTool(
        'esbuild',
        'page/main.ts',
        '--bundle',
        '--splitting',
        '--format=esm',
        '--outdir=page',
      );
      project.write(
        'page/index.html',
        readFileSync(project.path('page/index.html'), 'utf8').replace('.ts', '.js'),
      );
    }
    const page = await ready(await open(project, `page/index.html?engine=${engine}`));
    // The checkout has recent versions, and its own tests run all the checks on those.
    const checks = age === 'oldest' ? ENGINE_CHECKS[engine] : ENGINE_CHECKS[engine].slice(0, 1);
    for (const check of checks) await check(page);
  });

  test('koota mirrors buildings', async () => {
    expect(await projects[age].run(process.execPath, 'entities.js')).toBe('1.5 0.5 0 1 0');
  });

  test('a bundled server runs, and a page joins it from esbuild, Vite and its development server', async () => {
    const project = projects[age];
    await project.runTool('esbuild', 'rooms.ts', '--bundle', '--platform=node', '--outfile=server.cjs');
    expect(await project.run(NODES[age], 'server.cjs')).toBe('placed 1');

    const url = await serve(age);
    await project.runTool('esbuild', 'join.ts', '--bundle', '--format=esm', '--outfile=by-esbuild.js');
    await expectToJoin(project, '<script type="module" src="by-esbuild.js"></script>', url);
    project.write('index.html', '<script type="module" src="./join.ts"></script>');
    await project.runTool('vite', 'build', '--base', '/by-vite/', '--outDir', 'by-vite');
    await expectToJoin(project, readFileSync(project.path('by-vite/index.html'), 'utf8'), url);

    const vite = [
      join(root, 'node_modules/vite/bin/vite.js'),
      project.path('dev'),
      '--host',
      '127.0.0.1',
      '--port',
    ];
    mkdirSync(project.path('dev'));
    for (const file of ['index.html', 'join.ts']) cpSync(project.path(file), project.path(`dev/${file}`));
    const port = await freePort();
    const { child } = await processes.start(process.execPath, [...vite, `${port}`], /(ready) in/);
    onTestFinished(() => end(child, 'SIGTERM'));
    await expectJoined(await openUrl(`http://127.0.0.1:${port}/#${url}`));
  });
});

test.each(Object.keys(PEERS))('rooms run on the %s Colyseus, with and without Redis', async (age) => {
  expect(await projects[age].run(NODES[age], 'rooms.js')).toBe('placed 1');
  expect(await projects[age].run(NODES[age], 'rooms.js', redis)).toBe('placed 1');
});

test('a client for another Colyseus says which one to install', async () => {
  const joinFrom = async (age: string, server: string) =>
    projects[age].run(NODES[age], 'join.js', await serve(server));
  expect(await joinFrom('oldest', 'newest')).toMatch(/^refused: .*npm install @colyseus\/sdk$/);
  expect(await joinFrom('newest', 'oldest')).toMatch(/^refused: .*npm install colyseus\.js@0\.16$/);
});

test('a page that webpack bundled joins a room', async () => {
  const { newest } = projects;
  await newest.run('npx', '--no', '--', 'webpack', './join.js', '--mode', 'development', '-o', 'by-webpack');
  await expectToJoin(newest, '<script src="by-webpack/main.js"></script>', await serve('newest'));
});

describe('with no bundler', () => {
  const BUNDLES = './node_modules/groundplan/dist/bundles';
  const script = (path: string) => `<script src="${path}"></script>`;

  test('the example runs straight from the disk', async () => {
    const file = projects.newest.path('node_modules/groundplan/examples/script-tag/index.html');
    const page = await ready(await openUrl(pathToFileURL(file).href));
    await page.locator('groundplan-menu').getByText('Tent', { exact: true }).click();
    await page.mouse.click(350, 200);
    expect(await page.evaluate('example.world.buildings().at(-1)')).toMatchObject({
      kind: 'tent',
      work: 'build',
    });
  });

  test.each(['script-tags.html', 'modules.html'])('%s shows a building in each engine', async (file) => {
    const page = await ready(await open(projects.newest, file));
    await frames(page);
    expect(await page.evaluate('example.map((isShown) => isShown())')).toEqual([true, true]);
  });

  test("a room is joined through Colyseus's own script", async () => {
    const joining = `Groundplan.joinRoom({ url: location.hash.slice(1), room: 'camp', catalog })`;
    const catalog = 'const catalog = { terrains: { grass: {} }, buildings: { wall: {} } }';
    for (const [age, library] of [
      ['oldest', 'colyseus.js'],
      ['newest', '@colyseus/sdk'],
    ]) {
      const scripts = [
        script(`node_modules/${library}/dist/colyseus.js`),
        script(`${BUNDLES}/groundplan.global.js`),
      ];
      scripts.push(
        `<script>${catalog}; ${joining}.then(({ status }) => console.log('joined: ' + status))</script>`,
      );
      await expectToJoin(projects[age], scripts.join(''), await serve(age));
    }
  });
});
