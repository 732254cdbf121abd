import { ContentError, type Fault, formatPath, quote } from '../../content/faults.js';
import { unknownName } from '../../content/suggest.js';
import type { CatalogInput } from '../../world/index.js';
import { looseName } from '../loose-name.js';
import { checkCatalog } from '../open-content.js';
import { type FileData, Source } from '../text/source.js';
import { type NumberStyle, readCell, typeOf } from './cells.js';
import { type Column, Columns, findKindColumn, isNoteHeading } from './columns.js';
import { isFormulaError, misreadingOf } from './misreadings.js';
import { provenMarks } from './numbers.js';
import { cellFault, isDashForZero, readTable, type SheetRow, type Table } from './table.js';
import { WrittenKinds } from './written-kinds.js';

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

/**
 * A copy of a catalog with the values of a CSV laid over it: a row for each kind, a column for each field. An empty
 * cell keeps the catalog's value. A row may be for an abstract kind, whose values reach the kinds that extend it.
 * Throws a `ContentError` whose faults name cells.
 *
 * A column's heading says what it sets:
 *
 * - `kind` (or `building`, `id`, `name`): which kind the row is for, by its key or its `name`.
 * - `gold` or `cost gold`: one resource of the cost. `yields food` or `capacity gold`: one resource of another field.
 * - `buildTime` (or `time`), `health` (or `hp`), `armor`, `payment`: any field that is one number, text or yes/no.
 * - `city radius` or `power demand`: a part of a field, or of a kind's role in a network.
 * - `rules[0].max` or `modifiers[0].percent.speed`: any single value, by its path. The index counts in the list that
 *   the kind itself has.
 * - `properties.range`: a property, which keeps the type that it has in the catalog. `range` alone will do when a
 *   kind already has it.
 * - `notes`, or anything that starts with `#`: nothing. A row whose kind starts with `#` is skipped too.
 *
 * Cells are read as a spreadsheet writes them:
 *
 * - For `1,200` or `1.200`, the sheet's other numbers show the decimal mark. Failing that, a comma-separated sheet
 *   has points, unless the number ends in 0 or the catalog's value is nearer the other reading. Otherwise it is a
 *   fault, which the `decimal` option settles.
 * - `25%` is 0.25 in a property whose values are at most 1, and 25 in a modifier's `percent` or `multiply`. Elsewhere
 *   it is a fault.
 * - `$5` is 5, `(5)` is -5, and the dash of the Accounting format is 0. A bare dash is an empty cell.
 * - `yes`, `WAHR` and `non` are yes or no, in the commonest languages.
 * - `#REF!` or another formula error is a fault.
 *
 * Cells may be parted by commas, semicolons, tabs or bars. Letter case, spaces, empty rows, a title above the header,
 * and rows of units or totals do not matter.
 *
 * A sheet is UTF-8, UTF-16 or Windows-1252. Text that shows signs of another code page is a fault, but an odd letter
 * of one may pass. Workbooks such as `.xlsx` are refused.
 */
export function applyBalanceSheet<C extends CatalogInput>(
  catalog: C,
  data: FileData,
  options: SheetOptions = {},
): C {
  const { catalog: checked, inheritance } = checkCatalog(catalog);
  const known = new Columns(checked);
  const source = new Source(data, 'balance sheet', options.file);
  const score = (cells: readonly string[]): number =>
    findKindColumn(cells) < 0 ? 0 : 1 + cells.filter((cell) => known.find(cell)).length;
  const table = readTable(source, score) ?? source.fail('has no header row with a column called "kind"');
  const faults: Fault[] = [];
  const complain: Complain = (row, column, message) => {
    if (faults.length < MOST_FAULTS) faults.push(cellFault(source, row, column, message));
  };

  const kindColumn = findKindColumn(table.header.cells);
  const columns = readHeader(table, kindColumn, known, source.isLegacy, complain);
  findShiftedRows(table, complain);
  const style = options.decimal
    ? { mark: options.decimal, assumesPoint: false }
    : numberStyleOf(table, columns);
  const rows = soundRows(table, kindColumn, columns, source.isLegacy, complain);
  const result = JSON.parse(JSON.stringify(catalog)) as C & { buildings: Kinds };
  const origins = new Map<string, [row: SheetRow, column: number]>();

  const kinds = new WrittenKinds(result.buildings, inheritance);
  // Parents go first, so that an heir starts from their new values.
  const matched = [...matchRows({ ...table, rows }, kindColumn, result.buildings, complain)].sort(
    ([a], [b]) => inheritance.lineOf(a).length - inheritance.lineOf(b).length,
  );
  for (const [kind, row] of matched) {
    row.cells.forEach((shown, index) => {
      const column = columns.get(index);
      const present = column && kinds.get(kind, column.path);
      const isNumeric = column && typeOf(column, present) === 'number';
      const text = isNumeric && isDashForZero(table, row, index) ? '0' : shown;
      if (BLANK.test(text)) return;
      if (!column) {
        const remedy = 'add one, or put quotes round a value that holds the delimiter';
        if (!table.header.cells[index] && index > kindColumn)
          complain(row, index, `has no heading; ${remedy}`);
        return;
      }
      const cell = readCell(text, column, present, style);
      const problem = 'problem' in cell ? cell.problem : kinds.set(kind, column.path, cell.value);
      if (problem) complain(row, index, problem);
      else origins.set(formatPath(['buildings', kind, ...column.path]), [row, index]);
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
  isLegacy: boolean,
  complain: Complain,
): Map<number, Column> {
  const columns = new Map<number, Column>();
  const taken = new Map<string, string>();
  header.cells.forEach((heading, index) => {
    if (index === kindColumn || heading === '') return;
    const column = known.find(heading);
    if (!column) {
      const problem = unknownName('column', heading, known.headings);
      if (isNoteHeading(heading) && !isFormulaError(heading)) return;
      complain(
        header,
        index,
        misreadingOf(heading, isLegacy) ?? `${problem} (start a heading with # to skip it)`,
      );
      return;
    }
    const target = formatPath(column.path);
    const earlier = taken.get(target);
    if (earlier !== undefined) complain(header, index, `sets the same value as the column ${quote(earlier)}`);
    taken.set(target, heading);
    columns.set(index, column);
  });
  return columns;
}

function numberStyleOf({ rows, delimiter }: Table, columns: ReadonlyMap<number, Column>): NumberStyle {
  const isNumeric = (index: number): boolean => ['number', 'any'].includes(columns.get(index)?.type ?? '');
  const texts = rows.flatMap(({ cells }) => cells.filter((_, index) => isNumeric(index)));
  const marks = provenMarks(texts.map((text) => text.replace(/\s?%$/, '')));
  return {
    mark: marks.length === 1 ? marks[0] : undefined,
    assumesPoint: marks.length === 0 && delimiter === ',',
  };
}

/** Complains of each cell that is read and does not hold what it should, and gives the rows that have none. */
function soundRows(
  table: Table,
  kindColumn: number,
  columns: ReadonlyMap<number, Column>,
  isLegacy: boolean,
  complain: Complain,
): SheetRow[] {
  return table.rows.filter((row) => {
    if (isSkipped(row, kindColumn)) return false;
    const problems = row.cells.map((text, index) =>
      index === kindColumn || columns.has(index) ? misreadingOf(text, isLegacy) : undefined,
    );
    for (const [index, problem] of problems.entries()) if (problem) complain(row, index, problem);
    return problems.every((problem) => problem === undefined);
  });
}

/** A row whose kind starts with `#` or `//` is a comment, unless that is a formula's error. */
function isSkipped({ cells }: SheetRow, kindColumn: number): boolean {
  const text = cells[kindColumn] || (cells[0] as string);
  return /^(#|\/\/)/.test(text) && !isFormulaError(text);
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
    if (text === table.header.cells[column]) continue;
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
