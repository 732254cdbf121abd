import { execFileSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { examplePages, root } from './project.js';

rmSync(join(root, 'dist'), { recursive: true, force: true });

const tsc = join(root, 'node_modules/typescript/bin/tsc');
execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { cwd: root, stdio: 'inherit' });

if (existsSync(join(root, 'playground/index.html'))) {
  const shared = { configFile: join(root, 'vite.config.ts'), logLevel: 'warn' } as const;
  await build(shared);
  // Built from the top folder, each example lands in dist/playground/examples/NAME/.
  const input = examplePages();
  if (input.length > 0) await build({ ...shared, root, build: { rolldownOptions: { input } } });
}
