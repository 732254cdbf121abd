import { parseXml, type XmlElement, XmlError } from '@rgrove/parse-xml';
import { IMPORT_LIMITS } from '../limits.js';
import type { Source } from './source.js';

export function looksLikeXml(source: Source): boolean {
  return /^\s*</.test(source.text);
}

/** The root element. No entity is expanded but XML's own five, and no DTD is read. */
export function parseXmlRoot(source: Source): XmlElement {
  const { xmlParts } = IMPORT_LIMITS;
  if (source.text.length > xmlParts && source.count('<=') > xmlParts) {
    source.fail(`is too large: the limit is ${xmlParts} tags and attributes; save layers as CSV or Base64`);
  }
  // XML forbids space before the declaration, which a paste often leaves. Blanking it keeps every offset.
  const text = source.text.replace(/^\s+<\?xml[^>]*>/, (start) => ' '.repeat(start.length));
  try {
    return parseXml(text, { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    if (error instanceof RangeError) source.fail('is nested too deeply');
    if (!(error instanceof XmlError)) throw error;
    const reason = error.message.replace(/ \(line \d+[\s\S]*/, '').slice(0, 200);
    const isCut = !/<\/(map|tileset|template)>\s*$/.test(text.slice(-200));
    return source.fail(
      `is not well-formed XML${isCut ? ', and may be cut short' : ''}: ${reason}`,
      error.pos,
    );
  }
}
