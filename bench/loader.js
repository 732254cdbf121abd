// Runs the benchmarks' TypeScript as plain JavaScript. The usual runner names every closure at run time, which
// doubles the cost of a preview, and no user's build does that.
import { existsSync, readFileSync } from 'node:fs';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { transform } from 'esbuild';

const root = new URL('../', import.meta.url);
const { paths } = JSON.parse(readFileSync(new URL('tsconfig.json', root), 'utf8')).compilerOptions;

if (isMainThread) register(import.meta.url);

export function resolve(specifier, context, next) {
  if (Object.hasOwn(paths, specifier)) return next(new URL(paths[specifier][0], root).href, context);
  if (specifier.startsWith('.') && context.parentURL?.endsWith('.ts')) {
    const source = new URL(specifier.replace(/\.js$/, '.ts'), context.parentURL);
    if (existsSync(source)) return next(source.href, context);
  }
  return next(specifier, context);
}

export async function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const { code } = await transform(readFileSync(fileURLToPath(url), 'utf8'), {
    loader: 'ts',
    target: 'es2022',
  });
  return { format: 'module', source: code, shortCircuit: true };
}
