import { quote } from '../../content/faults.js';

export type DecimalMark = '.' | ',';

export interface Problem {
  readonly problem: string;
}

const CURRENCY = /^(R\$|CHF)\s*|\s*\p{Sc}\s*|\s*(zł|kr\.?|Kč|Ft|руб\.|р\.|円|元)$/u;
const WRITTEN: Readonly<Record<DecimalMark, RegExp>> = {
  '.': /^[+-]?(?=\.?\d)(\d*|[1-9]\d{0,2}([,\s'’]\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d*)?(e[+-]?\d+)?$/i,
  ',': /^[+-]?(?=,?\d)(\d*|[1-9]\d{0,2}([.\s'’]\d{3})+)(,\d*)?(e[+-]?\d+)?$/i,
};

export function withoutCurrency(text: string): string {
  return text.replace(CURRENCY, '');
}

function readWith(text: string, mark: DecimalMark): number | undefined {
  if (text.length > 60) return undefined;
  // Accountants put a debt in brackets.
  const plain = withoutCurrency(text.normalize('NFKC'))
    .replace('\u2212', '-')
    .replace(/^\((.+)\)$/, '-$1');
  if (plain.length > 40 || !WRITTEN[mark].test(plain)) return undefined;
  return Number(plain.replace(mark === '.' ? /[,\s'’]/g : /[.\s'’]/g, '').replace(',', '.'));
}

/** The decimal marks that some cells prove, as `1,5` proves the comma. */
export function provenMarks(texts: readonly string[]): DecimalMark[] {
  const proves = (mark: DecimalMark, other: DecimalMark): boolean =>
    texts.some((text) => readWith(text, mark) !== undefined && readWith(text, other) === undefined);
  return [...(proves('.', ',') ? ['.' as const] : []), ...(proves(',', '.') ? [',' as const] : [])];
}

/** A cell's number, or why it has none. `1,200` means two things, so it needs the sheet's decimal mark. */
export function readNumber(text: string, mark: DecimalMark | undefined): number | Problem {
  const point = readWith(text, '.');
  const comma = readWith(text, ',');
  if (point === undefined || comma === undefined || point === comma) {
    return point ?? comma ?? { problem: `expected a number, not ${quote(text)}` };
  }
  if (mark) return mark === '.' ? point : comma;
  const remedy = 'write it without a thousands separator, or give the "decimal" option';
  return { problem: `${quote(text)} could be ${point} or ${comma}; ${remedy}` };
}
