import type { Amounts, Aura, ModifierLine } from '../../index.js';
import { type Child, h } from './view.js';
import { formatNumber, formatSigned, type Wording } from './wording.js';

type Reached = Aura['reached'][number];

const MOST_AURA_LINES = 6;

function englishPlural(name: string): string {
  if (/s$/.test(name)) return name;
  if (/[^aeiou]y$/.test(name)) return `${name.slice(0, -1)}ies`;
  return /(x|ch|sh)$/.test(name) ? `${name}es` : `${name}s`;
}

/** Such as "+60 for 2 towns" or "−15% for Masonry". */
function shareText({ label, count, percent, multiply, change }: ModifierLine, words: Wording): string {
  const name = words.name('yield', label);
  const giver = count > 1 ? words.text('givers', { count, name, names: englishPlural(name) }) : name;
  let share = formatSigned(change);
  if (percent !== undefined) share = `${formatSigned(percent)}%`;
  if (multiply !== undefined) share = `×${formatNumber((multiply / 100) ** count)}`;
  return words.text('modifierShare', { share, giver });
}

/** The plain number, if the result is known, and then each share. */
function sumText(result: number | undefined, lines: readonly ModifierLine[], words: Wording): string {
  const shares = lines.map((line) => shareText(line, words));
  if (result === undefined) return shares.join(', ');
  return [formatNumber(lines.reduce((rest, { change }) => rest - change, result)), ...shares].join(', ');
}

/** The numbers that modifiers have led to. */
export interface Results {
  readonly cost?: Amounts;
  readonly buildTime?: number;
  readonly properties?: Readonly<Record<string, unknown>>;
}

/** A text for each number that modifiers change, such as "100, +60 for 2 towns, −15% for Masonry". */
export function modifierTexts(
  lines: readonly ModifierLine[] = [],
  results: Results,
  words: Wording,
): string[] {
  const { cost = {}, buildTime, properties = {} } = results;
  const byNumber = new Map<string, ModifierLine[]>();
  for (const line of lines) {
    const key = `${line.field} ${line.name}`;
    byNumber.set(key, [...(byNumber.get(key) ?? []), line]);
  }
  return [...byNumber.values()].map((own) => {
    const { field, name = '' } = own[0] as ModifierLine;
    const named = (subject: string, result?: number): string =>
      words.text('modified', { name: subject, sum: sumText(result, own, words) });
    if (field === 'buildTime') return named(words.text('time'), buildTime);
    if (field === 'speed') return named(words.text('speed'));
    if (field !== 'cost') {
      const result = Number(properties[name]);
      return named(`${words.name('yield', name)} ${formatNumber(result)}`, result);
    }
    const isWholePrice = lines.every((line) => line.field === 'cost') && Object.keys(cost).join() === name;
    return isWholePrice
      ? sumText(cost[name], own, words)
      : named(words.name('resource', name), cost[name] ?? 0);
  });
}

export function modifiersView(
  lines: readonly ModifierLine[] | undefined,
  results: Results,
  words: Wording,
): Child {
  return modifierTexts(lines, results, words).map((text) =>
    h('span', { part: 'effect note modifiers' }, text),
  );
}

function propertiesText({ properties }: Reached, words: Wording): string {
  return Object.entries(properties)
    .map(([name, value]) => `${words.name('yield', name)} ${formatNumber(value)}`)
    .join(', ');
}

/** What the ghost's own properties would be, and whom it would reach, such as "Reaches Basic × 2: range 5". */
export function auraView({ own, reached }: Aura, words: Wording): Child {
  const alike = new Map<string, Reached[]>();
  for (const building of reached) {
    const key = `${building.kind} ${propertiesText(building, words)}`;
    if (!alike.has(key)) alike.set(key, []);
    alike.get(key)?.push(building);
  }
  const reaches = [...alike.values()].map((buildings) => {
    const first = buildings[0] as Reached;
    const [name, count] = [words.name('kind', first.kind), buildings.length];
    const who = words.text('reaches', { names: count > 1 ? words.text('count', { name, count }) : name });
    const sum = propertiesText(first, words);
    return sum ? words.text('modified', { name: who, sum }) : who;
  });
  const here = own.map((building) => words.text('here', { values: propertiesText(building, words) }));
  return [...new Set([...here, ...reaches])]
    .slice(0, MOST_AURA_LINES)
    .map((text) => h('span', { part: 'effect aura' }, text));
}
