import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importMap } from 'groundplan/importers';

export const CORPUS = process.env.GROUNDPLAN_CORPUS ?? '';

/** The paths below a folder of the corpus that match. */
export function listFiles(folder, pattern) {
  return readdirSync(join(CORPUS, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => pattern.test(path))
    .sort();
}

export function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'));
}

export function importFile(file, options = {}) {
  const readFile = (path) => (existsSync(path) ? readFileSync(path) : undefined);
  return importMap(readFileSync(file), { file, readFile, ...options });
}
