import { OPEN_NAMES } from '../../content/catalog.js';
import { formatPath, type Path } from '../../content/faults.js';
import { frozenCopy, sameJson, sizeOfJson } from '../../content/json.js';
import * as s from '../../content/schema.js';
import { invalidCommand } from '../../kernel/commands.js';
import type { Core } from '../../kernel/core.js';
import type { Loader } from '../../kernel/feature.js';
import { WORK } from '../../kernel/meter.js';
import type { Decoder, Table } from '../../kernel/state.js';
import { IdTable, NameTable } from '../../kernel/tables.js';
import { buildingsFeature } from '../buildings/index.js';
import { BUILDING_KEYS } from '../buildings/saved-row.js';
import { economyFeature } from '../economy/index.js';
import { checkList, type Vocabulary, vocabularyOf } from './check.js';
import { type Factors, MOST_MODIFIERS, type ModifierDefinition, modifierList, STAGES } from './fields.js';
import { compileList, type Holder, type Modifier } from './modifier.js';

/**
 * Sets a named list of modifiers for a player or for one building. Lists are saved. A player or a building holds at
 * most 1,000 modifiers. `HOST` only.
 */
export interface SetModifiersCommand<Kind extends string = string, Resource extends string = string> {
  readonly type: 'set-modifiers';
  /**
   * The player who holds the list, whose `scope` may be `player` (the default), `team` or `world`. Give this or `id`.
   */
  readonly player?: string;
  /**
   * The building that holds the list, which goes with it. Its modifiers with the scope `self` always apply, and the
   * others while it is active.
   */
  readonly id?: number;
  /** It replaces the list of this name, and is what reports call its modifiers. */
  readonly name: string;
  /** An empty list removes the list of this name. */
  readonly modifiers: readonly ModifierDefinition<Kind, Resource>[];
}

/** One holder's lists, by name. */
type Named = Readonly<Record<string, readonly ModifierDefinition[]>>;

const NONE: readonly Modifier[] = [];

/** A saved modifier in today's names, or nothing if all that it was for is gone. */
function renamed(saved: ModifierDefinition, loader: Pick<Loader, 'need'>, path: Path): ModifierDefinition[] {
  const modifier = JSON.parse(JSON.stringify(saved));
  for (const [field, noun] of [
    ['kinds', 'kinds'],
    ['terrain', 'terrains'],
  ] as const) {
    const names = saved.to?.[field]?.flatMap((name) => loader.need(noun, name, path) ?? []);
    if (names?.length === 0) return [];
    if (names) modifier.to[field] = names;
  }
  for (const stage of STAGES) {
    for (const value of ['cost', 'yields', 'upkeep'] as const) {
      const amounts = (saved[stage] as Factors | undefined)?.[value];
      if (typeof amounts !== 'object') continue;
      modifier[stage][value] = {};
      for (const name in amounts) {
        const resource = loader.need('resources', name, path);
        if (resource !== undefined) modifier[stage][value][resource] = amounts[name];
      }
    }
  }
  return [modifier];
}

function decoderFor<Key>(holder: Holder): Decoder<Key, Named, Named> {
  function problemOf(list: readonly ModifierDefinition[]): string | undefined {
    let problem: string | undefined;
    checkList(list, holder, undefined, (path, message) => {
      problem ??= `${formatPath(path)} ${message}`;
    });
    return problem;
  }
  return {
    schema: () => s.record(s.name, s.checked(modifierList(OPEN_NAMES), problemOf)),
    rename(saved, loader, path) {
      const lists = Object.entries(saved)
        .map(([name, list]) => [name, list.flatMap((one) => renamed(one, loader, [...path, name]))] as const)
        .filter(([, list]) => list.length > 0);
      return lists.length > 0 ? Object.fromEntries(lists) : undefined;
    },
  };
}

/** The lists that the game has set. */
export class Lists {
  private readonly ofPlayers: NameTable<Named>;
  private readonly ofBuildings: IdTable<Named>;
  private readonly compiled = new WeakMap<object, readonly Modifier[]>();
  private known: Vocabulary | undefined;

  /** `changed` hears the name of a player, or the id of a building, whose lists have changed. */
  constructor(
    private readonly core: Core,
    private readonly changed: (holder: string | number) => void,
  ) {
    this.ofPlayers = new NameTable(core.journal);
    this.ofBuildings = new IdTable(core.journal);
    core.state.declare<string, Named, Named>({
      name: 'playerModifiers',
      table: this.ofPlayers,
      keys: core.use(economyFeature).players.keys,
      decoder: decoderFor('player'),
      hasSection: true,
      verify: () => this.announceAll(this.ofPlayers),
      undo: 'restore',
      restore: (player, lists) => this.write(player, lists),
    });
    core.state.declare<number, Named, Named>({
      name: 'buildingModifiers',
      table: this.ofBuildings,
      keys: BUILDING_KEYS,
      decoder: decoderFor('building'),
      hasSection: true,
      verify: () => this.announceAll(this.ofBuildings),
      undo: 'restore',
      restore: (id, lists) => this.write(id, lists),
    });
    core.commands.define<SetModifiersCommand>({
      type: 'set-modifiers',
      hostOnly: true,
      fields: {
        player: s.optional(s.text),
        id: s.optional(s.id),
        name: s.name,
        modifiers: modifierList(core.names),
      },
      handle: (command) => this.set(command),
    });
  }

  get isEmpty(): boolean {
    return this.ofPlayers.size + this.ofBuildings.size === 0;
  }

  has(id: number): boolean {
    return this.ofBuildings.get(id) !== undefined;
  }

  /** All the modifiers of a player, by name, or of a building, by id. Those of an unchanged list stay the same objects. */
  of(holder: string | number): readonly Modifier[] {
    const lists = this.read(holder);
    if (!lists) return NONE;
    return Object.entries(lists).flatMap(([name, list]) => {
      const modifiers =
        this.compiled.get(list) ??
        compileList(list, name, typeof holder === 'string' ? 'player' : 'building');
      this.compiled.set(list, modifiers);
      return modifiers;
    });
  }

  /** A removed building takes its lists along. */
  drop(id: number): void {
    this.ofBuildings.set(id, undefined);
  }

  private announceAll<Key extends string | number>(table: Table<Key, Named>): void {
    table.forEach((_lists, holder) => {
      this.changed(holder);
    });
  }

  private read(holder: string | number): Named | undefined {
    return typeof holder === 'string' ? this.ofPlayers.get(holder) : this.ofBuildings.get(holder);
  }

  private write(holder: string | number, lists: Named | undefined): void {
    if (typeof holder === 'string') this.ofPlayers.set(holder, lists);
    else this.ofBuildings.set(holder, lists);
    this.changed(holder);
  }

  private findHolder({ player, id }: SetModifiersCommand): string | number | undefined {
    const { core } = this;
    if (id === undefined && player !== undefined) return core.use(economyFeature).players.find(player)?.name;
    if (id !== undefined && player === undefined) return core.use(buildingsFeature).find(id)?.id;
    core.tx.raise(invalidCommand('player', 'give either a "player" or a building\'s "id"'));
    return undefined;
  }

  private set(command: SetModifiersCommand): void {
    const { tx, meter, catalog } = this.core;
    const { name, modifiers } = command;
    const holder = this.findHolder(command);
    if (holder === undefined) return;
    this.known ??= vocabularyOf(catalog);
    checkList(modifiers, typeof holder === 'string' ? 'player' : 'building', this.known, (path, message) =>
      tx.raise(invalidCommand(formatPath(['modifiers', ...path]), message)),
    );
    const { [name]: earlier = [], ...others } = this.read(holder) ?? {};
    const count = Object.values(others).reduce((sum, list) => sum + list.length, modifiers.length);
    meter.spend(count * WORK.cell + sizeOfJson(modifiers) * WORK.value);
    if (count > MOST_MODIFIERS)
      tx.raise(invalidCommand('modifiers', `a player or a building holds at most ${MOST_MODIFIERS}`));
    if (!tx.report.ok || sameJson(earlier, modifiers)) return;
    const lists = modifiers.length > 0 ? { ...others, [name]: frozenCopy(modifiers) } : others;
    this.write(holder, count > 0 ? lists : undefined);
  }
}
