import { quote } from '../../content/faults.js';
import type { Json } from '../../content/json.js';
import { looseName } from '../loose-name.js';
import type { Column } from './columns.js';
import { type DecimalMark, type Problem, readNumber } from './numbers.js';

/** What a spreadsheet writes for a true or false value, in its own language. */
const TRUE =
  'true wahr vrai verdadero vero verdadeiro waar prawda sant sand sann tosi pravda igaz doğru истина';
const FALSE =
  'false falsch faux falso onwaar fałsz falskt falsk usann epätosi nepravda hamis yanliş yanlış ложь';
const BOOLEANS = toFlags(TRUE, FALSE);
const FLAGS = toFlags(
  `${TRUE} yes y x 1 on ✓ ✔ ja oui sí si sì sim tak да 是 はい`,
  `${FALSE} no n 0 off nein non não nee nej nie нет 否 いいえ`,
);

function toFlags(yes: string, no: string): Map<string, boolean> {
  const entries = (words: string, value: boolean): [string, boolean][] =>
    words.split(' ').map((word) => [word, value]);
  return new Map([...entries(yes, true), ...entries(no, false)]);
}

/** How the sheet as a whole writes numbers. */
export interface NumberStyle {
  /** The decimal mark that an option gives or the sheet's numbers prove. */
  readonly mark: DecimalMark | undefined;
  /** Whether nothing speaks against decimal points, in a sheet whose cells are parted by commas. */
  readonly assumesPoint: boolean;
}

/** A property has the type that the kind's own value has, or else that of the other kinds'. */
export function typeOf({ type, examples = [] }: Column, present: unknown): Column['type'] {
  if (type !== 'any') return type;
  const [found, other] = new Set((present === undefined ? examples : [present]).map((value) => typeof value));
  return other === undefined && (found === 'number' || found === 'boolean' || found === 'string')
    ? found
    : 'any';
}

/**
 * Google Sheets parts cells by commas in every language, so decimal points are only assumed. That is not safe for
 * `1.000`, whose zeros a plain number would not show, or where the catalog's value is nearer the other reading.
 */
function readAssumingPoint(text: string, present: unknown): number | Problem {
  const [point, comma] = [readNumber(text, '.'), readNumber(text, ',')];
  if (typeof point !== 'number' || typeof comma !== 'number' || point === comma) return point;
  const distance = (reading: number): number => Math.abs(Math.log(Math.abs(reading / Number(present))));
  // A thousandfold rise of a whole number is likelier than three decimals.
  const isThousands = text.includes(',') && (Number.isInteger(present) || /0$/.test(text));
  const isDoubtful = /\.\d\d0\D*$/.test(text) || (!isThousands && distance(comma) < distance(point));
  return isDoubtful ? readNumber(text, undefined) : point;
}

function readAmount(text: string, column: Column, present: unknown, style: NumberStyle): number | Problem {
  const digits = text.replace(/\s*[%％]$|^%\s*/, '');
  const value = style.assumesPoint ? readAssumingPoint(digits, present) : readNumber(digits, style.mark);
  const isPercentage =
    column.path[0] === 'modifiers' && ['percent', 'multiply'].includes(column.path[2] as string);
  if (digits === text || isPercentage || typeof value !== 'number') return value;
  const share = Number((value / 100).toPrecision(15));
  const isFraction = column.examples?.every(
    (example) => typeof example !== 'number' || Math.abs(example) <= 1,
  );
  return isFraction
    ? share
    : { problem: `${quote(text)} could be ${share} or ${value}; write it without the percent sign` };
}

/** A cell's value, or why it has none. `present` is the value that it replaces. */
export function readCell(
  text: string,
  column: Column,
  present: unknown,
  style: NumberStyle,
): { value: Json } | Problem {
  const type = typeOf(column, present);
  const word = text.toLowerCase();
  const choice = column.words?.find((known) => looseName(known) === looseName(text));
  if (choice !== undefined || type === 'string') return { value: choice ?? text };
  if (type === 'boolean') {
    const value = FLAGS.get(word);
    const allowed = [...(column.words ?? []).map(quote), 'yes or no'].join(', ');
    return value === undefined ? { problem: `expected ${allowed}, not ${quote(text)}` } : { value };
  }
  if (/^#{3,}$/.test(text)) return { problem: 'holds only #, as a column does that is too narrow; widen it' };
  if (/^=./.test(text)) return { problem: 'holds a formula; save its value instead' };
  if (type === 'any' && BOOLEANS.has(word)) return { value: BOOLEANS.get(word) as boolean };
  if (type === 'any' && typeof readNumber(text.replace(/[%％]/, '').trim(), '.') !== 'number')
    return { value: text };
  const value = readAmount(text, column, present, style);
  return typeof value === 'number' ? { value } : value;
}
