import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { genreFiles } from '../../playground/games/sandbox/genre-files.js';
import { root } from '../../scripts/project.js';

/** The catalog and the map on a genre's page. */
export function genreContent(name: string) {
  const { catalog, map } = genreFiles(readFileSync(join(root, 'docs/genres', `${name}.md`), 'utf8'));
  return { catalog: JSON.parse(catalog), map: JSON.parse(map) };
}

export const place = (kind, x, y, more = {}) => ({ type: 'place', kind, at: { x, y }, ...more });

/** Executes a command of the player "you", and gives the codes of what refuses it. */
export function refusals(world, command) {
  const { issues } = world.execute('you', command);
  return issues.filter(({ severity }) => severity !== 'warning').map(({ code }) => code);
}

/** Places a building that must be accepted, and gives its id. */
export function build(world, kind, x, y, more = {}) {
  const { issues, placed } = world.execute('you', place(kind, x, y, more));
  if (placed.length === 0) throw new Error(`${kind} at ${x},${y}: ${issues[0]?.message}`);
  return placed[0];
}
