// The package by itself, and beside versions that it does not support.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { entryPoints, manifest, root } from '../../scripts/project.js';
import { Project, tarball } from './project.js';

let bare: Project;
beforeAll(async () => {
  bare = await Project.with([]);
});

async function expectToWork(project: Project) {
  const peers = Object.keys(manifest.peerDependencies);
  expect(peers.filter((peer) => existsSync(project.path(`node_modules/${peer}`)))).toEqual([]);
  for (const file of ['playground/index.html', 'playground/dist/bundles/groundplan.global.js']) {
    expect(existsSync(project.path(`node_modules/groundplan/dist/${file}`)), file).toBe(true);
  }
  await project.runTool('tsc', '--strict', '--module', 'nodenext', '--target', 'es2022', 'world.ts');
  expect(JSON.parse(await project.run(process.execPath, 'world.js'))).toEqual({ kind: 'wall', wood: 40 });

  project.write('tiny.map', 'type octile\nheight 2\nwidth 3\nmap\n...\n.@.\n');
  expect(JSON.parse(await project.run('npx', '--no', 'groundplan', 'import', 'tiny.map')).rows).toHaveLength(
    2,
  );
}

test('every export has its files, and types under every kind of module resolution', async () => {
  await bare.runTool('publint', '--strict', tarball);
  // The package is ESM only, by design.
  await bare.runTool('attw', '--ignore-rules', 'cjs-resolves-to-esm', '--format', 'ascii', tarball);
});

test('it installs from its tarball', () => expectToWork(bare));

test('it installs from git, as of the last commit', async () => {
  const commit = execFileSync('git', ['rev-parse', 'HEAD'], { cwd: root, encoding: 'utf8' }).trim();
  await expectToWork(await Project.with([], `git+${pathToFileURL(root).href.replace(/\/$/, '')}#${commit}`));
});

// The others import their engine as they load.
const STANDALONE = entryPoints.map(({ name }) => name).filter((name) => !/\/(pixi|three|koota)$/.test(name));

test.each(['cjs', 'esm'])(
  'with no peer, the entries load in Node, and in a %s bundle for Node',
  async (format) => {
    const imports = STANDALONE.map((name, index) => `export * as entry${index} from '${name}';`);
    bare.write('everything.js', `${imports.join('\n')}\nimport './importing.ts';`);
    bare.write('plain.js', imports.join('\n'));
    await bare.run(process.execPath, 'plain.js');
    const file = `bundle.${format === 'cjs' ? 'cjs' : 'mjs'}`;
    await bare.runTool(
      'esbuild',
      'everything.js',
      '--bundle',
      '--platform=node',
      `--format=${format}`,
      `--outfile=${file}`,
    );
    expect(await bare.run(process.execPath, file)).toBe('true');
  },
);

test('with no Colyseus, both sides say what to install', async () => {
  await expect(bare.runTool('tsx', 'rooms.ts')).rejects.toThrow(/Run: npm install @colyseus\/core@0\.1[68] /);
  expect(await bare.runTool('tsx', 'join.ts', 'ws://127.0.0.1')).toContain('npm install @colyseus/sdk');
});

test('it installs beside versions that are too old, and each adapter names what it needs', async () => {
  const old = ['pixi.js@7', 'ioredis@4', '@colyseus/core@0.15'];
  const project = await Project.with([...old, '@colyseus/schema@2']);
  await expect(project.runTool('tsx', 'rooms.ts')).rejects.toThrow('Rooms need Colyseus 0.16 to 0.18');
  project.write(
    'old.js',
    "import { attachPixi } from 'groundplan/pixi'; attachPixi({ app: { stage: {} } });",
  );
  await expect(project.run(process.execPath, 'old.js')).rejects.toThrow(/needs Pixi 8, and this is 7\./);
});
