import { hashJson } from '../../kernel/hash.js';
import type { Kind, Kinds, Lineage } from '../buildings/kinds.js';
import type { Scope } from '../rules/scopes.js';
import { lineageMatches } from '../rules/selector.js';
import { type Factors, type ModifierDefinition, type ModifierFields, STAGES } from './fields.js';

/** Where a modifier is written: in the catalog, or in a list that the game has set. */
export type Holder = 'kind' | 'catalog' | 'building' | 'player';

/** Bits for what a modifier can change. */
export const COST = 1;
export const TIME = 2;
export const SPEED = 4;
export const INCOME = 8;
export const PROPERTIES = 16;
export const LOAD = 32;

const BITS: Readonly<Record<keyof Factors, number>> = {
  cost: COST,
  buildTime: TIME,
  speed: SPEED,
  yields: INCOME,
  upkeep: INCOME,
  properties: PROPERTIES,
  supply: LOAD,
  demand: LOAD,
};

/** How a building finds the givers of a modifier. */
export type Lookup = 'self' | 'distance' | 'city' | 'enclosure' | 'owner';

export function scopeOf({ scope, distance }: ModifierDefinition, holder: Holder): Scope {
  return scope ?? (holder === 'building' && distance === undefined ? 'self' : 'player');
}

/** A modifier, ready for use. */
export class Modifier {
  readonly label: string;
  readonly scope: Scope;
  readonly lookup: Lookup;
  /** The bits of what it changes. */
  readonly changes: number;
  private readonly matches: (boolean | undefined)[] = [];

  constructor(
    readonly definition: ModifierDefinition,
    readonly holder: Holder,
    /** Modifiers apply in the order of their keys, and those with one key count as one. */
    readonly key: string,
    label: string,
  ) {
    const scope = scopeOf(definition, holder);
    const isNarrow = scope === 'self' || scope === 'city' || scope === 'enclosure';
    const values = STAGES.flatMap((stage) => Object.keys(definition[stage] ?? {})) as (keyof Factors)[];
    this.label = definition.name ?? label;
    this.scope = scope;
    this.lookup = definition.distance !== undefined ? 'distance' : isNarrow ? scope : 'owner';
    this.changes = values.reduce((bits, value) => bits | BITS[value], 0);
  }

  /** Whether the kinds and tags of `to` match. */
  isFor(lineage: Lineage): boolean {
    this.matches[lineage.index] ??= lineageMatches(this.definition.to ?? {}, lineage);
    return this.matches[lineage.index] as boolean;
  }
}

function rank(index: number): string {
  return String(index).padStart(7, '0');
}

/** Each kind's modifiers. One that does not stack, and that kinds share by `extends`, has one key for them all. */
export function compileKinds(kinds: Kinds): (kind: Kind) => readonly Modifier[] {
  const inherited = new Set<string>();
  for (const { fields } of kinds.all) {
    const { modifiers = [] } = fields as ModifierFields;
    if ('extends' in fields) for (const definition of modifiers) inherited.add(hashJson(definition));
  }
  const sharedKeys = new Map<string, string>();
  let count = 0;
  return kinds.derive(({ modifiers = [] }: ModifierFields, kind) =>
    modifiers.map((definition) => {
      const text = hashJson(definition);
      const key = sharedKeys.get(text) ?? `a${rank(count++)}`;
      if (definition.stacks === false && inherited.has(text)) sharedKeys.set(text, key);
      return new Modifier(definition, 'kind', key, kind.label);
    }),
  );
}

export function compileCatalog({ modifiers = [] }: ModifierFields): Modifier[] {
  return modifiers.map((definition, at) => {
    const { flags = [], short } = definition.when ?? {};
    const label = flags.join(' and ') || (short ? `lack of ${short}` : 'everyone');
    return new Modifier(definition, 'catalog', `b${rank(at)}`, label);
  });
}

/** Equal lists of one name share their keys, whoever holds them. */
export function compileList(list: readonly ModifierDefinition[], name: string, holder: Holder): Modifier[] {
  return list.map((definition, at) => {
    const key = `c${hashJson([name, holder])}${rank(at)}${hashJson(definition)}`;
    return new Modifier(definition, holder, key, name);
  });
}
