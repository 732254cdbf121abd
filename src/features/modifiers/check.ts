import { type Catalog, kindEntries } from '../../content/catalog.js';
import type { Faults, Path } from '../../content/faults.js';
import type { JsonObject } from '../../content/json.js';
import { unknownName } from '../../content/suggest.js';
import { forEachKind } from '../buildings/kind-fields.js';
import { type Factors, type ModifierDefinition, type ModifierFields, STAGES } from './fields.js';
import { type Holder, scopeOf } from './modifier.js';

/** Hears what is wrong, and where in a list. */
type Complain = (path: Path, message: string) => void;

/** The names that a catalog's kinds define in passing. */
export interface Vocabulary {
  readonly networks: ReadonlySet<string>;
  readonly properties: ReadonlySet<string>;
  readonly hasCities: boolean;
  readonly hasEnclosures: boolean;
}

interface NamingFields {
  readonly networks?: object;
  readonly properties?: JsonObject;
  readonly city?: object;
  readonly encloses?: boolean;
}

export function vocabularyOf(catalog: Catalog): Vocabulary {
  const kinds = kindEntries<NamingFields>(catalog).map(([, fields]) => fields);
  const numeric = kinds.flatMap(({ properties = {} }) =>
    Object.keys(properties).filter((name) => typeof properties[name] === 'number'),
  );
  return {
    networks: new Set(kinds.flatMap(({ networks = {} }) => Object.keys(networks))),
    properties: new Set(numeric),
    hasCities: kinds.some(({ city }) => city),
    hasEnclosures: kinds.some(({ encloses }) => encloses),
  };
}

function checkReach(modifier: ModifierDefinition, holder: Holder, complain: Complain): void {
  const scope = scopeOf(modifier, holder);
  if (holder === 'catalog' || holder === 'player') {
    const needsGiver = 'needs a building to give it; move the modifier to one';
    for (const field of ['distance', 'sites'] as const)
      if (modifier[field] !== undefined) complain([field], needsGiver);
    if (scope === 'self' || scope === 'city' || scope === 'enclosure') complain(['scope'], needsGiver);
    else if (holder === 'catalog' && scope !== 'player')
      complain(['scope'], 'is not needed, since every player has this modifier; remove it');
  } else if (scope === 'self' && modifier.distance !== undefined) {
    complain(['distance'], 'does not go with scope: "self"; remove one');
  }
  if (modifier.metric && modifier.distance === undefined) complain(['metric'], 'needs a "distance"');
  if (modifier.to?.owner === 'enemy' && ['self', 'player', 'team'].includes(scope))
    complain(['to', 'owner'], `no enemy is within scope: "${scope}"; add scope: "world"`);
}

function checkValues(modifier: ModifierDefinition, holder: Holder, complain: Complain): void {
  const isList = holder === 'player' || (holder === 'building' && scopeOf(modifier, holder) === 'self');
  let count = 0;
  for (const stage of STAGES) {
    for (const [value, given] of Object.entries(modifier[stage] ?? {})) {
      const amounts: number[] = typeof given === 'number' ? [given] : Object.values(given);
      const isDiscount = amounts.some((amount) => amount < (stage === 'multiply' ? 100 : 0));
      const path = [stage, value];
      count++;
      if (modifier.sites && (value !== 'cost' || isDiscount))
        complain(path, 'with "sites", a modifier may only raise a cost, since a site can be cancelled');
      if (value === 'cost' && modifier.to?.owner === 'enemy')
        complain(path, "an enemy's costs cannot be changed");
      if (value !== 'supply' && value !== 'demand') continue;
      if (!isList)
        complain(path, 'only "set-modifiers" can change it, for a player or for the building itself');
      else if (modifier.when?.short) complain(path, 'cannot depend on "short", which it decides');
    }
  }
  if (count === 0) complain([], 'changes nothing; give it "add", "percent" or "multiply"');
}

function checkNames(modifier: ModifierDefinition, known: Vocabulary, complain: Complain): void {
  function need(noun: string, name: string, names: ReadonlySet<string>, path: Path): void {
    if (!names.has(name)) complain(path, unknownName(noun, name, names));
  }
  const { when, scope } = modifier;
  if (when?.short) need('network', when.short, known.networks, ['when', 'short']);
  if (scope === 'city' && !known.hasCities) complain(['scope'], 'no kind is a "city"');
  if (scope === 'enclosure' && !known.hasEnclosures) complain(['scope'], 'no kind "encloses"');
  for (const stage of STAGES) {
    const values: Factors = modifier[stage] ?? {};
    for (const name of Object.keys(values.properties ?? {}))
      need('numeric property', name, known.properties, [stage, 'properties', name]);
    for (const value of ['supply', 'demand'] as const)
      for (const name of Object.keys(values[value] ?? {}))
        need('network', name, known.networks, [stage, value, name]);
  }
}

/** Finds the fields of a list's modifiers that contradict one another and, given `known`, names that nothing has. */
export function checkList(
  list: readonly ModifierDefinition[],
  holder: Holder,
  known: Vocabulary | undefined,
  complain: Complain,
): void {
  list.forEach((modifier, at) => {
    const here: Complain = (path, message) => complain([at, ...path], message);
    checkReach(modifier, holder, here);
    checkValues(modifier, holder, here);
    if (known) checkNames(modifier, known, here);
  });
}

export function checkModifiers(catalog: Catalog, faults: Faults): void {
  let known: Vocabulary | undefined;
  function check({ modifiers }: ModifierFields, holder: Holder, start: Path): void {
    if (!modifiers) return;
    // A faulty kind is left out of the catalog, and with it the names that it defines.
    if (!catalog.isPartial) known ??= vocabularyOf(catalog);
    checkList(modifiers, holder, known, (path, message) =>
      faults.add([...start, 'modifiers', ...path], message),
    );
  }
  forEachKind<ModifierFields>(catalog, (fields, kind) => check(fields, 'kind', ['buildings', kind]));
  if (!catalog.isPartial) check(catalog as ModifierFields, 'catalog', []);
}
