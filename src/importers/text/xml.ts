import { parseXml, type XmlElement, XmlError } from '@rgrove/parse-xml';
import { IMPORT_LIMITS } from '../limits.js';
import type { Source } from './source.js';

/** Stands where a bulk was lifted out. XML allows it, and no tile data holds it. */
const PLACEHOLDER = '\uE000';

interface Bulk {
  readonly text: string;
  /** Where its placeholder ends in the markup. */
  readonly end: number;
  /** How much shorter the markup is than the file, from there on. */
  readonly shift: number;
}

export function looksLikeXml(source: Source): boolean {
  return /^\s*</.test(source.text);
}

/**
 * A parsed XML file. No entity is expanded but XML's own five, and no DTD is read. Tile data is nearly all of a
 * map and would cost the parser hundreds of bytes a cell, so it is lifted out first.
 */
export class XmlFile {
  readonly root: XmlElement;
  private readonly bulks: Bulk[] = [];

  constructor(readonly source: Source) {
    // XML forbids space before the declaration, which a paste often leaves. Blanking it keeps every offset.
    const markup = this.liftBulks().replace(/^\s+<\?xml[^>]*>/, (start) => ' '.repeat(start.length));
    const { xmlSize, xmlTags } = IMPORT_LIMITS;
    if (markup.length > xmlSize || (markup.match(/<[^/]/g)?.length ?? 0) > xmlTags) {
      source.fail(`is too large: apart from tile data, the limit is ${xmlSize >> 20} MB and ${xmlTags} tags`);
    }
    try {
      this.root = parseXml(markup, { includeOffsets: true }).root as XmlElement;
    } catch (error) {
      if (error instanceof RangeError) source.fail('is nested too deeply');
      if (!(error instanceof XmlError)) throw error;
      const reason = error.message.replace(/ \(line \d+[\s\S]*/, '').slice(0, 200);
      const hint = /<\/(map|tileset|template)>\s*$/.test(markup.slice(-200)) ? '' : ', and may be cut short';
      source.fail(`is not well-formed XML${hint}: ${reason}`, this.offsetInFile(error.pos));
    }
  }

  /** What stands between an element's tags, if it was lifted out. */
  bulkOf({ text }: XmlElement): string | undefined {
    return text.startsWith(PLACEHOLDER) ? this.bulks[Number(text.slice(1))]?.text : undefined;
  }

  offsetInFile(offset: number): number {
    let low = 0;
    let high = this.bulks.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.bulks[middle] as Bulk).end <= offset) low = middle + 1;
      else high = middle;
    }
    return offset + (this.bulks[low - 1]?.shift ?? 0);
  }

  /** Lifts the content of each `data` and `chunk` that holds only text and empty `tile` tags. */
  private liftBulks(): string {
    const { text } = this.source;
    const opening = /<(data|chunk)(?:\s[^<>]{0,500})?(?<!\/)>/g;
    const otherMarkup = /&|--|]]|<(?!tile[\s/])|$/g;
    let markup = '';
    let copied = 0;
    for (
      let tag = opening.exec(text);
      tag && this.bulks.length < IMPORT_LIMITS.xmlTags;
      tag = opening.exec(text)
    ) {
      const start = opening.lastIndex;
      otherMarkup.lastIndex = start;
      const end = otherMarkup.exec(text)?.index ?? text.length;
      if (end < text.length - '</chunk>'.length && !text.startsWith(`</${tag[1]}`, end)) continue;
      markup += text.slice(copied, start) + PLACEHOLDER + this.bulks.length;
      this.bulks.push({ text: text.slice(start, end), end: markup.length, shift: end - markup.length });
      copied = end;
      opening.lastIndex = end;
    }
    return markup + text.slice(copied);
  }
}
