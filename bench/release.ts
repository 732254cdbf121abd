import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { createWorld } from 'groundplan';

/** The `createWorld` of another checkout. */
export async function createWorldOf(checkout: string): Promise<typeof createWorld> {
  const source = pathToFileURL(resolve(checkout, 'src/index.ts')).href;
  const release: { createWorld: typeof createWorld } = await import(source);
  return release.createWorld;
}
