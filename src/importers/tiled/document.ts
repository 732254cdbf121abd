import { XmlElement } from '@rgrove/parse-xml';
import { LIMITS } from '../../content/limits.js';
import { Fields, OFFSET } from '../text/fields.js';
import { parseSavedJson } from '../text/json.js';
import type { Source } from '../text/source.js';
import { looksLikeXml, XmlFile } from '../text/xml.js';

type Converted = Record<string | symbol, unknown>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);
/** Elements that JSON holds in a list, with the list's name. */
const LISTS = new Map([
  ['tileset', 'tilesets'],
  ['tile', 'tiles'],
  ['object', 'objects'],
  ['item', 'items'],
  ['wangtile', 'wangtiles'],
  ['wangcolor', 'colors'],
  ['wangedgecolor', 'edgecolors'],
  ['wangcornercolor', 'cornercolors'],
]);

/** Parses a map, tileset or template. XML is given the shape of Tiled's JSON, so that one reader serves both. */
export function parseTiledDocument(source: Source): Fields {
  if (!looksLikeXml(source)) return new Fields(parseSavedJson(source), source);
  const file = new XmlFile(source);
  return new Fields({ ...convert(file.root, file, 0), type: file.root.name }, source);
}

function elementsOf(parent: XmlElement, name?: string): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement =>
      child instanceof XmlElement && (name === undefined || child.name === name),
  );
}

function convert(element: XmlElement, file: XmlFile, depth: number): Converted {
  const offset = file.offsetInFile(element.start);
  if (depth > 2 * LIMITS.nesting) file.source.fail('is nested too deeply', offset);
  const result: Converted = { ...element.attributes, [OFFSET]: offset };
  const nested = (child: XmlElement): Converted => convert(child, file, depth + 1);
  const append = (key: string, value: Converted): void => {
    const list = result[key];
    if (Array.isArray(list)) list.push(value);
    else result[key] = [value];
  };

  for (const child of elementsOf(element)) {
    const { name } = child;
    if (element.name === 'tile' && name === 'objectgroup') result.objectgroup = nested(child);
    else if (LAYER_TYPES.has(name)) append('layers', { ...nested(child), type: LAYER_TYPES.get(name) });
    else if (element.name === 'template' && /^(object|tileset)$/.test(name)) result[name] = nested(child);
    else if (LISTS.has(name)) append(LISTS.get(name) as string, nested(child));
    else if (name === 'properties') result.properties = elementsOf(child, 'property').map(nested);
    else if (name === 'wangsets') result.wangsets = elementsOf(child, 'wangset').map(nested);
    else if (name === 'terraintypes') result.terrains = elementsOf(child, 'terrain').map(nested);
    else if (name === 'tileoffset') result.tileoffset = nested(child);
    else if (name === 'image') Object.assign(result, convertImage(child));
    else if (name === 'data') Object.assign(result, convertData(child, file));
    else if (name === 'polygon' || name === 'polyline') result[name] = convertPoints(child, offset);
    else if (['point', 'ellipse', 'capsule', 'text'].includes(name)) result[name] = true;
  }
  if (element.name === 'property' || element.name === 'item') {
    result.value ??= result.properties || result.items ? undefined : element.text;
  }
  return result;
}

function convertImage({ attributes: { source, width, height, trans } }: XmlElement): Converted {
  return { image: source, imagewidth: width, imageheight: height, transparentcolor: trans };
}

function convertData(data: XmlElement, file: XmlFile): Converted {
  const { encoding, compression } = data.attributes;
  const content = (element: XmlElement): unknown => {
    const bulk = file.bulkOf(element);
    if (encoding) return bulk ?? element.text;
    if (bulk !== undefined) return readTileTags(bulk);
    return elementsOf(element, 'tile').map((tile) => Number(tile.attributes.gid ?? 0));
  };
  const chunks = elementsOf(data, 'chunk').map((chunk) => ({
    ...chunk.attributes,
    [OFFSET]: file.offsetInFile(chunk.start),
    data: content(chunk),
  }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: content(data) }) };
}

function readTileTags(tags: string): number[] {
  const gids: number[] = [];
  for (const [, attributes = ''] of tags.matchAll(/<tile([^<]*)/g)) {
    const gid = /^\s*(?:gid\s*=\s*["'](\d+)["']\s*)?\/>\s*$/.exec(attributes);
    gids.push(gid ? Number(gid[1] ?? 0) : Number.NaN);
  }
  return gids;
}

function convertPoints(shape: XmlElement, offset: number): Converted[] {
  return (shape.attributes.points?.match(/\S+/g) ?? []).map((pair) => {
    const [x, y] = pair.split(',');
    return { x, y, [OFFSET]: offset };
  });
}
