import Papa from 'papaparse';
import type { Fault } from '../../content/faults.js';
import { IMPORT_LIMITS } from '../limits.js';
import type { Source } from '../text/source.js';

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_TITLE_ROWS = 50;

export interface SheetRow {
  /** As a spreadsheet numbers it, from 1. */
  readonly number: number;
  /** Where it starts in the text. */
  readonly offset: number;
  readonly cells: readonly string[];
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
      rows.push({ number: rows.length + 1, offset, cells: data.map(tidy) });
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

/** A fault whose path is the cell's name in a spreadsheet, such as `C4`. */
export function cellFault(source: Source, row: SheetRow, column: number, message: string): Fault {
  let letters = '';
  for (let rest = column + 1; rest > 0; rest = Math.floor((rest - 1) / 26)) {
    letters = String.fromCharCode(65 + ((rest - 1) % 26)) + letters;
  }
  return { ...source.fault(message, row.offset, `cell ${letters}${row.number}`), column: column + 1 };
}
