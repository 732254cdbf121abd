import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { reasonFor, writeOutput } from './files.js';
import { MAP_HELP, MAP_OPTIONS, mapOptions } from './map-input.js';
import { type Starter, startFromMap } from './map-starter.js';
import { starterFiles } from './starter-files.js';
import { Failure, type Subcommand, UsageError } from './subcommand.js';

const MAP_NAME = /\.(tmx|tmj|ldtk|map|jsonc?|xml)$/i;

export const subcommand: Subcommand = {
  help: `Usage: groundplan init [MAP] [FOLDER] [OPTIONS]

With a map, reads it with --guess, and writes a catalog.json with its terrains and a
NAME.groundplan.json that holds the choices. Every command then reads the map that way.
Without one, writes a starter catalog.json, map.json and rules.test.json.

  --force            Replace files that are already there
${MAP_HELP}`,
  options: { ...MAP_OPTIONS, force: { type: 'boolean' } },
  positionals: [0, 2],

  async run(invocation) {
    const { positionals, flag, print } = invocation;
    const [map, folder = '.'] =
      positionals.length === 2 || isMap(positionals[0]) ? positionals : [undefined, ...positionals];
    const stray = Object.keys(MAP_OPTIONS).find(
      (name) => flag(name) || invocation.option(name) !== undefined,
    );
    if (map === undefined && stray) throw new UsageError(`--${stray} needs a map`);
    // A package manager may link the package from a store whose path changes with every version.
    const installed = join('node_modules', 'groundplan', 'schemas');
    const schemas = existsSync(installed)
      ? installed
      : fileURLToPath(new URL('../../schemas', import.meta.url));
    const fromFolder = (path: string): string => relative(folder, path).split(sep).join('/');
    const { texts, advice, details } =
      map === undefined
        ? startAfresh(folder, fromFolder(schemas))
        : await startFromMap(map, mapOptions(invocation), { folder, schemas, fromFolder });

    const files = Object.keys(texts).map((name) => join(folder, name));
    const existing = files.filter((file) => existsSync(file));
    if (existing.length > 0 && !flag('force')) {
      throw new Failure(
        `nothing was written, as this would replace ${existing.join(', ')}; name another folder, or pass --force`,
      );
    }
    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      throw new Failure(`cannot make the folder ${folder}: ${reasonFor(error)}`);
    }
    for (const [name, text] of Object.entries(texts)) await writeOutput(join(folder, name), [text], [map]);
    print(advice(`Wrote ${files.join(', ')}.`), { ok: true, files, ...details });
    return true;
  },
};

/** A missing map must not be taken for a folder to make. */
function isMap(path: string | undefined): boolean {
  if (path === undefined) return false;
  return existsSync(path) ? statSync(path).isFile() : MAP_NAME.test(path);
}

function startAfresh(folder: string, schemas: string): Starter {
  const texts = starterFiles(schemas);
  const [catalog, map, test] = Object.keys(texts).map((name) => join(folder, name));
  const advice = (wrote: string): string => `${wrote} Try:
  npx groundplan check ${catalog} ${map}
  npx groundplan run ${test}
  npx groundplan render ${map} --catalog ${catalog} --kind farm --out map.svg`;
  return { texts, advice };
}
