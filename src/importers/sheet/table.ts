import Papa from 'papaparse';
import type { Fault } from '../../content/faults.js';
import { IMPORT_LIMITS } from '../limits.js';
import type { Source } from '../text/source.js';
import { isWorkbook } from './misreadings.js';
import { withoutCurrency } from './numbers.js';

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_TITLE_ROWS = 50;

export interface SheetRow {
  /** As a spreadsheet numbers it, from 1. */
  readonly number: number;
  /** Where it starts in the text. */
  readonly offset: number;
  readonly cells: readonly string[];
  /** The cells with the spaces round them. */
  readonly padded: readonly string[];
}

export interface Table {
  readonly delimiter: string;
  readonly header: SheetRow;
  /** The rows below the header that are not empty. */
  readonly rows: readonly SheetRow[];
}

function parseRows(
  source: Source,
  delimiter: string,
  most: number,
): { rows: SheetRow[]; badQuoteAt?: number } {
  const rows: SheetRow[] = [];
  let badQuoteAt: number | undefined;
  let offset = 0;
  Papa.parse<string[]>(source.text, {
    delimiter,
    newline: '\n',
    preview: most,
    step({ data, errors, meta }) {
      if (errors.length > 0) badQuoteAt ??= offset;
      rows.push({ number: rows.length + 1, offset, cells: data.map(tidy), padded: data });
      offset = meta.cursor;
    },
  });
  return { rows, badQuoteAt };
}

/** A quote that follows a space is not CSV's, but is meant as one. */
function tidy(cell: string): string {
  return cell
    .replace(/[\u200B\uFEFF]/g, '')
    .trim()
    .replace(/^"([^"]*)"$/, '$1');
}

/** Finds the delimiter and the header together: they are the pair under which most headings make sense. */
export function readTable(
  source: Source,
  scoreHeader: (cells: readonly string[]) => number,
): Table | undefined {
  if (isWorkbook(source.text))
    source.fail('is a workbook such as .xlsx or .ods; save the sheet as "CSV UTF-8"');
  if (source.text.length > IMPORT_LIMITS.sheetSize) {
    source.fail(`is too large: the limit is ${IMPORT_LIMITS.sheetSize >> 20} MB`);
  }
  let best = { score: 0, delimiter: ',', number: 0 };
  for (const delimiter of DELIMITERS) {
    for (const { cells, number } of parseRows(source, delimiter, MOST_TITLE_ROWS).rows) {
      const score = scoreHeader(cells);
      if (score > best.score) best = { score, delimiter, number };
    }
  }
  if (best.score === 0) return undefined;
  const { rows, badQuoteAt } = parseRows(source, best.delimiter, 0);
  if (badQuoteAt !== undefined) source.fail('a quote in this row is stray or never closed', badQuoteAt);
  return {
    delimiter: best.delimiter,
    header: rows[best.number - 1] as SheetRow,
    rows: rows.slice(best.number).filter(({ cells }) => cells.some((cell) => cell !== '')),
  };
}

/**
 * The Accounting and Comma formats show zero as a dash, with a currency sign or spaces on both sides. A sheet that was
 * lined up by hand has spaces too, but its rows do not start with one.
 */
export function isDashForZero({ delimiter }: Table, { cells, padded }: SheetRow, column: number): boolean {
  const text = cells[column] as string;
  if (text.length > 1) return text.length < 20 && withoutCurrency(text) === '-';
  const isLinedUp = delimiter === '|' || /^\S.*\s$/.test(padded[0] as string);
  return text === '-' && !isLinedUp && /^\s.*\s$/.test(padded[column] as string);
}

/** A fault whose path is the cell's name in a spreadsheet, such as `C4`. */
export function cellFault(source: Source, row: SheetRow, column: number, message: string): Fault {
  let letters = '';
  for (let rest = column + 1; rest > 0; rest = Math.floor((rest - 1) / 26)) {
    letters = String.fromCharCode(65 + ((rest - 1) % 26)) + letters;
  }
  return { ...source.fault(message, row.offset, `cell ${letters}${row.number}`), column: column + 1 };
}
