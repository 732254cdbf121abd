// Sorts dropped files, and gathers those of one map over several drops.

const MAP = /\.(tmx|tmj|ldtk|map)$/i;
const SETTINGS = /\.groundplan\.json$/i;
const PART = /\.(tsx|tsj|tx|tj|ldtkl|tiled-project|png|jpe?g|gif|bmp|webp)$/i;
const MAYBE_MAP = /\.(jsonc?|xml)$/i;

let held: readonly File[] = [];

export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1) as string;
}

export function isSettings(path: string): boolean {
  return SETTINGS.test(path);
}

/** Of the files with a path's name, the one whose folders agree furthest. */
export function findFile(files: readonly File[], path: string): File | undefined {
  const wanted = `/${path.toLowerCase()}`;
  const endings = [...wanted.matchAll(/\//g)].map(({ index }) => wanted.slice(index));
  for (const ending of endings) {
    const file = files.find(({ name }) => `/${name.toLowerCase()}`.endsWith(ending));
    if (file) return file;
  }
  return undefined;
}

async function isJsonMap(file: File): Promise<boolean> {
  if (!MAYBE_MAP.test(file.name) || isSettings(file.name)) return false;
  return /<map[\s>]|"(rows|defs)"\s*:|"type"\s*:\s*"(map|tilelayer)"/.test(await file.text());
}

async function isPart(file: File): Promise<boolean> {
  if (PART.test(file.name) || isSettings(file.name)) return true;
  return /<(tileset|template)[\s>]|"tilecount"|"(tileset|template)"/.test(await file.text());
}

/** The maps among some files. A lone file that is no part of a map counts, so that its fault is shown. */
export async function findMaps(files: readonly File[]): Promise<File[]> {
  const maps = files.filter(({ name }) => MAP.test(name));
  if (maps.length > 0) return maps;
  for (const file of files) if (await isJsonMap(file)) maps.push(file);
  const [lone] = files;
  return maps.length === 0 && lone && files.length === 1 && !(await isPart(lone)) ? [lone] : maps;
}

/** Adds files to those that came before, unless they are another map. So a map can be completed file by file. */
export async function gatherFiles(added: readonly File[]): Promise<readonly File[]> {
  const [[map], earlier] = await Promise.all([findMaps(added), findMaps(held)]);
  const isAnother = map && earlier.length > 0 && !findFile(earlier, baseName(map.name));
  const isReplaced = (file: File): boolean =>
    (map !== undefined && earlier.includes(file)) ||
    added.some(({ name }) => `/${file.name}`.endsWith(`/${name}`));
  held = [...(isAnother ? [] : held.filter((file) => !isReplaced(file))), ...added];
  return held;
}
