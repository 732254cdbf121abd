import { fieldsFor } from '../content/catalog.js';
import { Faults } from '../content/faults.js';
import { frozenCopy } from '../content/json.js';
import { type MapHeader, parseMap } from '../content/map.js';
import type { MapBuilding } from '../content/map-definition.js';
import { parse } from '../content/parse.js';
import * as s from '../content/schema.js';
import { playerName } from '../features/economy/index.js';
import type { CustomRule } from '../features/rules/custom.js';
import { Core } from '../kernel/core.js';
import type { Logger } from '../kernel/logger.js';
import { HOST, type Messages } from '../kernel/report.js';
import { ValueTable } from '../kernel/tables.js';
import { describeCell } from '../space/cell.js';
import { type Content, readContent } from './content.js';
import type { CatalogInput, MapInput, PlayerDefinition } from './definitions.js';
import type { Feature } from './feature-value.js';
import type { WithFeatures } from './with-features.js';
import { type World, worldAround } from './world.js';

/** What a game gives every world, new or loaded. None of it is saved. */
export interface GameOptions<
  Kind extends string = string,
  Resource extends string = string,
  Game extends Feature = never,
> {
  /** What can be built. It is checked, and an unknown key is a fault. */
  readonly catalog: CatalogInput<Kind, Resource>;
  /** The custom rules that the catalog names. */
  readonly rules?: readonly CustomRule[];
  /** The game's own mechanics, from `defineFeature`. Their effects run in this order. */
  readonly features?: readonly Game[];
  /** Messages by issue code, for translation. A rule's own `message` goes before them. */
  readonly messages?: Messages;
  /** Where the world's log goes. Without one, errors go to `console.error`. */
  readonly logger?: Logger;
}

/** What a new world is made from. */
export interface WorldOptions<
  Kind extends string = string,
  Resource extends string = string,
  Game extends Feature = never,
> extends GameOptions<Kind, Resource, Game> {
  /** The ground, and what stands on it from the start. */
  readonly map: MapInput;
  /** How each player starts, by name. More can join with `add-player`. */
  readonly players?: Readonly<Record<string, PlayerDefinition<NoInfer<Resource>>>>;
}

export function emptyCore(
  content: Content,
  header: MapHeader,
  { messages, logger }: Pick<GameOptions, 'messages' | 'logger'>,
): Core {
  const core = new Core({ ...content, map: frozenCopy(header), messages, logger });
  core.state.declare({ name: 'map', table: new ValueTable(core.journal, core.map), undo: 'none' });
  return core;
}

/** Lets the features set up a world that is otherwise whole. */
export function openWorld(core: Core): World {
  const faults = new Faults();
  for (const section of core.state.sections) section.open?.(faults);
  faults.throwIfAny('game');
  return worldAround(core);
}

function readPlayers(input: unknown, { fields }: Content): Record<string, object> {
  const faults = new Faults();
  const schema = s.record(playerName, s.object<object>(fieldsFor('player', fields)));
  const players = parse(schema, input, faults, ['players']);
  faults.throwIfAny('list of players');
  return players ?? {};
}

function placeStanding(core: Core, buildings: readonly MapBuilding[], faults: Faults): void {
  core.tx.trusted = true;
  buildings.forEach((building, at) => {
    for (const { message, severity } of core.execute(HOST, { type: 'place', ...building }).issues) {
      if (severity === 'warning') continue;
      faults.add(['buildings', at], `"${building.kind}" at ${describeCell(building.at)}: ${message}`);
    }
  });
  core.tx.trusted = false;
}

/** Makes a world. A bad catalog, map or list of players throws a `ContentError` that lists every fault. */
export function createWorld<Kind extends string, Resource extends string, Game extends Feature = never>(
  options: WorldOptions<Kind, Resource, Game>,
): WithFeatures<World<Kind, Resource>, Game> {
  const content = readContent(options.catalog, options);
  const map = parseMap(options.map, content.names, content.fields);
  const players = readPlayers(options.players ?? {}, content);
  const core = emptyCore(content, map.header, options);
  const faults = new Faults();
  for (const section of core.state.sections) section.start?.({ map, players, faults });
  placeStanding(core, map.definition.buildings ?? [], faults);
  faults.throwIfAny('map');
  return openWorld(core) as WithFeatures<World<Kind, Resource>, Game>;
}
