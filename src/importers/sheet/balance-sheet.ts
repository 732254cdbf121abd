import { ContentError, type Fault, formatPath, quote } from '../../content/faults.js';
import type { Json } from '../../content/json.js';
import { unknownName } from '../../content/suggest.js';
import type { CatalogInput } from '../../world/index.js';
import { looseName } from '../loose-name.js';
import { checkCatalog } from '../open-content.js';
import { type FileData, Source } from '../text/source.js';
import { type Column, Columns, findKindColumn, isNoteHeading } from './columns.js';
import { type DecimalMark, provenMarks, readNumber } from './numbers.js';
import { cellFault, readTable, type SheetRow, type Table } from './table.js';

/** How to read a balance sheet. */
export interface SheetOptions {
  /** The sheet's name, for faults. */
  readonly file?: string;
  /** The decimal mark. It is only needed when the sheet itself cannot tell what `1,200` means. */
  readonly decimal?: '.' | ',';
}

type Kinds = Record<string, Record<string, unknown>>;
type Complain = (row: SheetRow, column: number, message: string) => void;

const MOST_FAULTS = 200;
const BLANK = /^[-–—]?$/;
const FLAGS = new Map([
  ...['true', 'yes', 'y', 'x', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', '0'].map((word) => [word, false] as const),
]);

/**
 * A copy of a catalog with the values of a CSV laid over it: a row for each kind, a column for each field. An
 * empty cell keeps the catalog's value. Throws a `ContentError` whose faults name cells.
 */
export function applyBalanceSheet<C extends CatalogInput>(
  catalog: C,
  data: FileData,
  options: SheetOptions = {},
): C {
  const known = new Columns(checkCatalog(catalog).catalog);
  const source = new Source(data, 'balance sheet', options.file);
  const score = (cells: readonly string[]): number =>
    findKindColumn(cells) < 0 ? 0 : 1 + cells.filter((cell) => known.find(cell)).length;
  const table = readTable(source, score) ?? source.fail('has no header row with a column called "kind"');
  const faults: Fault[] = [];
  const complain: Complain = (row, column, message) => {
    if (faults.length < MOST_FAULTS) faults.push(cellFault(source, row, column, message));
  };

  const kindColumn = findKindColumn(table.header.cells);
  const columns = readHeader(table, kindColumn, known, complain);
  findShiftedRows(table, complain);
  const mark = options.decimal ?? decimalMarkOf(table, columns);
  const result = JSON.parse(JSON.stringify(catalog)) as C & { buildings: Kinds };
  const origins = new Map<string, [row: SheetRow, column: number]>();

  for (const [kind, row] of matchRows(table, kindColumn, result.buildings, complain)) {
    const fields = result.buildings[kind] as Kinds[string];
    row.cells.forEach((text, index) => {
      const column = columns.get(index);
      if (BLANK.test(text)) return;
      if (!column) {
        const remedy = 'add one, or put quotes round a value that holds the delimiter';
        if (!table.header.cells[index] && index > kindColumn)
          complain(row, index, `has no heading; ${remedy}`);
        return;
      }
      const { field, key } = column;
      const value = readCell(text, column, mark, (message) => complain(row, index, message));
      if (value === undefined) return;
      fields[field] = key === undefined ? value : { ...(fields[field] as object), [key]: value };
      origins.set(formatPath(['buildings', kind, field, ...(key === undefined ? [] : [key])]), [row, index]);
    });
  }

  try {
    checkCatalog(result);
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    for (const { path, message } of error.faults) {
      const origin = origins.get(path);
      if (origin) complain(...origin, `${path} ${message}`);
      else faults.push(source.fault(message, undefined, path));
    }
  }
  if (faults.length > 0) throw new ContentError(source.subject, faults);
  return result;
}

function readHeader(
  { header }: Table,
  kindColumn: number,
  known: Columns,
  complain: Complain,
): Map<number, Column> {
  const columns = new Map<number, Column>();
  const taken = new Map<string, string>();
  header.cells.forEach((heading, index) => {
    if (index === kindColumn || heading === '') return;
    const column = known.find(heading);
    if (!column) {
      const problem = unknownName('column', heading, known.headings);
      if (!isNoteHeading(heading)) complain(header, index, `${problem} (start a heading with # to skip it)`);
      return;
    }
    const target = `${column.field}.${column.key}`;
    const earlier = taken.get(target);
    if (earlier !== undefined) complain(header, index, `sets the same value as the column ${quote(earlier)}`);
    taken.set(target, heading);
    columns.set(index, column);
  });
  return columns;
}

/** A sheet whose cells are parted by commas has decimal points, unless its numbers show otherwise. */
function decimalMarkOf(
  { rows, delimiter }: Table,
  columns: ReadonlyMap<number, Column>,
): DecimalMark | undefined {
  const isNumeric = (index: number): boolean => ['number', 'any'].includes(columns.get(index)?.type ?? '');
  const marks = provenMarks(rows.flatMap(({ cells }) => cells.filter((_, index) => isNumeric(index))));
  if (marks.length === 0) return delimiter === ',' ? '.' : undefined;
  return marks.length === 1 ? marks[0] : undefined;
}

/** A row names its kind by key or by `name`, in any letter case. */
function matchRows(table: Table, column: number, kinds: Kinds, complain: Complain): Map<string, SheetRow> {
  const keys = Object.keys(kinds);
  const byKey = groupBy(keys, looseName);
  const byName = groupBy(keys, (key) => looseName(String(kinds[key]?.name ?? key)));
  const rows = new Map<string, SheetRow>();
  let misses = 0;
  for (const row of table.rows) {
    const text = row.cells[column] ?? '';
    if (/^(#|\/\/)/.test(text || (row.cells[0] as string)) || text === table.header.cells[column]) continue;
    const loose = looseName(text);
    const [kind, other] = Object.hasOwn(kinds, text) ? [text] : (byKey.get(loose) ?? byName.get(loose) ?? []);
    if (kind === undefined) {
      if (isSummaryOrUnits(text, row)) continue;
      if (misses++ > MOST_FAULTS) break;
      const problem = text === '' ? 'names no kind' : unknownName('building', text, keys);
      complain(row, column, `${problem} (start a row with # to skip it)`);
    } else if (other !== undefined) {
      complain(row, column, `${quote(text)} could be ${quote(kind)} or ${quote(other)}; write one of them`);
    } else if (rows.has(kind)) {
      complain(row, column, `${quote(kind)} is in row ${rows.get(kind)?.number} already; remove one`);
    } else {
      rows.set(kind, row);
    }
  }
  return rows;
}

function isSummaryOrUnits(kind: string, { cells }: SheetRow): boolean {
  return kind === '' ? !cells.some((cell) => /\d/.test(cell)) : /^(total|sum|average):?$/i.test(kind);
}

/** An unquoted `1,5` pushes the rest of its row along. When the last cell was empty, only the length shows it. */
function findShiftedRows({ delimiter, header, rows }: Table, complain: Complain): void {
  const longer = rows.filter(({ cells }) => cells.length > header.cells.length);
  if (delimiter !== ',' || longer.length === rows.length) return;
  for (const row of longer.filter(({ cells }) => cells[header.cells.length] === '')) {
    complain(
      row,
      header.cells.length,
      'the row is longer than the header; put quotes round a value with a comma',
    );
  }
}

function groupBy(keys: readonly string[], nameOf: (key: string) => string): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const key of keys) groups.set(nameOf(key), [...(groups.get(nameOf(key)) ?? []).slice(0, 1), key]);
  return groups;
}

function readCell(
  text: string,
  { type }: Column,
  mark: DecimalMark | undefined,
  complain: (message: string) => void,
): Json | undefined {
  if (type === 'string') return text;
  if (type === 'any' && /^(true|false)$/i.test(text)) return FLAGS.get(text.toLowerCase());
  if (type === 'any' && typeof readNumber(text, '.') !== 'number') return text;
  const value = type === 'boolean' ? FLAGS.get(text.toLowerCase()) : readNumber(text, mark);
  if (value !== undefined && typeof value !== 'object') return value;
  complain(value?.problem ?? `expected yes or no, not ${quote(text)}`);
  return undefined;
}
