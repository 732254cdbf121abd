import type { MapDefinition } from '../content/map-definition.js';
import { type ImportedMap, readCatalog } from '../importers/index.js';
import { readInput, writeOutput } from './files.js';
import { importMapFile, MAP_HELP, MAP_OPTIONS, mapOptions } from './map-input.js';
import type { Subcommand } from './subcommand.js';
import { withProgress } from './terminal.js';

export const subcommand: Subcommand = {
  help: `Usage: groundplan import FILE [OPTIONS]

Prints a Tiled, LDtk or Moving AI map as Groundplan's JSON. Its "origin" holds the
editor's coordinates of cell 0,0.

${MAP_HELP}
  --catalog FILE     Objects named after this catalog's kinds become buildings
  --list             List the file's levels, layers and tiles instead
  -o, --out FILE     Write the map to a file`,
  options: {
    ...MAP_OPTIONS,
    catalog: { type: 'string' },
    list: { type: 'boolean' },
    out: { type: 'string', short: 'o' },
  },
  positionals: [1, 1],

  async run(invocation) {
    const file = invocation.positionals[0] as string;
    const catalogFile = invocation.option('catalog');
    const catalog =
      catalogFile === undefined ? undefined : readCatalog(readInput(catalogFile), { file: catalogFile });
    const { map, file: mapFile, ...found } = await importMapFile(file, catalog, mapOptions(invocation));
    if (invocation.flag('list')) {
      invocation.print(describe(found), found);
      return true;
    }
    const out = invocation.option('out');
    const lines = out === undefined ? mapLines(map) : withProgress('Writing', map.rows.length, mapLines(map));
    await writeOutput(out, lines, [file, mapFile, catalogFile]);
    if (out !== undefined) invocation.print(`Wrote ${out}`, { ok: true, out, ...found });
    return true;
  },
};

/** One row or field a line, so that a map reads and diffs well. */
function* mapLines({ rows, ...fields }: MapDefinition): Generator<string> {
  yield '{\n';
  for (const [key, value] of Object.entries(fields))
    yield `  ${JSON.stringify(key)}: ${JSON.stringify(value)},\n`;
  yield '  "rows": [\n';
  for (const [y, row] of rows.entries())
    yield `    ${JSON.stringify(row)}${y < rows.length - 1 ? ',' : ''}\n`;
  yield '  ]\n}\n';
}

function describe({ levels, layers, tiles }: Omit<ImportedMap, 'map'>): string {
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length === 0 ? [] : [title, ...lines.map((line) => `  ${line}`)];
  const tileLines = tiles.map(
    ({ id, terrain, count }) => `${String(count).padStart(8)}  ${id} -> ${terrain}`,
  );
  return [
    ...section('Levels:', levels),
    ...section('Layers, bottom first:', layers),
    ...section('Cells, tile and terrain:', tileLines),
  ].join('\n');
}
