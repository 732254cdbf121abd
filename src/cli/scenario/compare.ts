import { isDeepStrictEqual } from 'node:util';
import type { Path } from '../../content/faults.js';
import { type Amounts, getPlayers, type Report, type World } from '../../world/index.js';
import type { Expectation } from './script.js';

export interface Mismatch {
  /** Below the step's `expect`. */
  readonly path: Path;
  readonly message: string;
}

function withoutZeros(amounts: Amounts): Amounts {
  return Object.fromEntries(Object.entries(amounts).filter(([, amount]) => amount !== 0));
}

/** Where a report, and the world after it, differ from what was expected. By default it must be accepted. */
export function compare(expect: Expectation, report: Report, world: World): Mismatch[] {
  const mismatches: Mismatch[] = [];
  function same(path: Path, expected: unknown, actual: unknown, note = ''): void {
    if (expected === undefined || isDeepStrictEqual(expected, actual)) return;
    const message = `expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual) ?? 'nothing'}${note}`;
    mismatches.push({ path, message });
  }
  const distinct = (codes: readonly string[]): string[] => [...new Set(codes)].sort();
  const reasons = report.issues.map(({ code, message }) => `\n    ${code}: ${message}`).join('');

  same(['ok'], expect.ok ?? (expect.issues?.length ? undefined : true), report.ok, reasons);
  same(
    ['issues'],
    expect.issues && distinct(expect.issues),
    distinct(report.issues.map(({ code }) => code)),
    reasons,
  );
  same(['cost'], expect.cost && withoutZeros(expect.cost), { ...report.cost });
  same(['refund'], expect.refund && withoutZeros(expect.refund), { ...report.refund });
  same(['yields'], expect.yields && withoutZeros(expect.yields), { ...report.yields?.total });
  same(['placed'], expect.placed, report.placed);
  for (const [player, amounts] of Object.entries(expect.resources ?? {})) {
    const balances = getPlayers(world).some(({ name }) => name === player) ? world.resources(player) : {};
    for (const [resource, amount] of Object.entries(amounts)) {
      same(['resources', player, resource], amount, balances[resource]);
    }
  }
  for (const [id, fields] of Object.entries(expect.buildings ?? {})) {
    const building = world.building(Number(id));
    if (!fields || !building) {
      same(['buildings', id], fields, building?.kind ?? null);
      continue;
    }
    const actual = JSON.parse(JSON.stringify(building));
    for (const [field, value] of Object.entries(fields)) same(['buildings', id, field], value, actual[field]);
  }
  return mismatches;
}
