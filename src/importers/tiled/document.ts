import { XmlElement } from '@rgrove/parse-xml';
import { LIMITS } from '../../content/limits.js';
import { Fields, OFFSET } from '../text/fields.js';
import { parseSavedJson } from '../text/json.js';
import type { Source } from '../text/source.js';
import { looksLikeXml, parseXmlRoot } from '../text/xml.js';

type Converted = Record<string | symbol, unknown>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['group', 'group'],
]);

/** Parses a map, tileset or template. XML is given the shape of Tiled's JSON, so that one reader serves both. */
export function parseTiledDocument(source: Source): Fields {
  if (!looksLikeXml(source)) return new Fields(parseSavedJson(source), source);
  const root = parseXmlRoot(source);
  return new Fields({ ...convert(root, source, 0), type: root.name }, source);
}

function elementsOf(parent: XmlElement, name?: string): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement =>
      child instanceof XmlElement && (name === undefined || child.name === name),
  );
}

function convert(element: XmlElement, source: Source, depth: number): Converted {
  if (depth > 2 * LIMITS.nesting) source.fail('is nested too deeply', element.start);
  const result: Converted = { ...element.attributes, [OFFSET]: element.start };
  const nested = (child: XmlElement): Converted => convert(child, source, depth + 1);
  const append = (key: string, value: Converted): void => {
    const list = result[key];
    if (Array.isArray(list)) list.push(value);
    else result[key] = [value];
  };

  for (const child of elementsOf(element)) {
    const { name } = child;
    if (LAYER_TYPES.has(name)) append('layers', { ...nested(child), type: LAYER_TYPES.get(name) });
    else if (element.name === 'template' && /^(object|tileset)$/.test(name)) result[name] = nested(child);
    else if (name === 'tileset' || name === 'tile' || name === 'object') append(`${name}s`, nested(child));
    else if (name === 'properties') result.properties = elementsOf(child, 'property').map(nested);
    else if (name === 'item') append('items', nested(child));
    else if (name === 'data') Object.assign(result, convertData(child));
    else if (name === 'polygon' || name === 'polyline') result[name] = convertPoints(child);
    else if (['point', 'ellipse', 'capsule', 'text'].includes(name)) result[name] = true;
  }
  if (element.name === 'property' || element.name === 'item') {
    result.value ??= result.properties || result.items ? undefined : element.text;
  }
  return result;
}

function convertData(data: XmlElement): Converted {
  const { encoding, compression } = data.attributes;
  const content = (element: XmlElement): unknown =>
    encoding ? element.text : elementsOf(element, 'tile').map((tile) => Number(tile.attributes.gid ?? 0));
  const chunks = elementsOf(data, 'chunk').map((chunk) => ({
    ...chunk.attributes,
    [OFFSET]: chunk.start,
    data: content(chunk),
  }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: content(data) }) };
}

function convertPoints(shape: XmlElement): Converted[] {
  return (shape.attributes.points?.match(/\S+/g) ?? []).map((pair) => {
    const [x, y] = pair.split(',');
    return { x, y, [OFFSET]: shape.start };
  });
}
