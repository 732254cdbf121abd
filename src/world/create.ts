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
import { type Content, readContent } from './content.js';
import type { CatalogInput, MapInput, PlayerDefinition } from './definitions.js';
import { type World, worldAround } from './world.js';

/** What a game gives every world, new or loaded. None of it is saved. */
export interface GameOptions<Kind extends string = string, Resource extends string = string> {
  readonly catalog: CatalogInput<Kind, Resource>;
  /** The custom rules that the catalog names. */
  readonly rules?: readonly CustomRule[];
  /** Messages by issue code, for translation. A rule's own `message` goes before them. */
  readonly messages?: Messages;
  readonly logger?: Logger;
}

/** What a new world is made from. */
export interface WorldOptions<Kind extends string = string, Resource extends string = string>
  extends GameOptions<Kind, Resource> {
  readonly map: MapInput;
  readonly players?: Readonly<Record<string, PlayerDefinition<NoInfer<Resource>>>>;
}

export function emptyCore(content: Content, header: MapHeader, { messages, logger }: GameOptions): Core {
  const core = new Core({ ...content, map: frozenCopy(header), messages, logger });
  core.hash.follow('map', new ValueTable(core.journal, core.map));
  return core;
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
    for (const { message } of core.execute(HOST, { type: 'place', ...building }).issues) {
      faults.add(['buildings', at], `"${building.kind}" at ${building.at.x},${building.at.y}: ${message}`);
    }
  });
  core.tx.trusted = false;
}

/** Makes a world. A bad catalog, map or list of players throws a `ContentError` that lists every fault. */
export function createWorld<Kind extends string, Resource extends string>(
  options: WorldOptions<Kind, Resource>,
): World<Kind, Resource> {
  const content = readContent(options.catalog, options.rules);
  const map = parseMap(options.map, content.names, content.fields);
  const players = readPlayers(options.players ?? {}, content);
  const core = emptyCore(content, map.header, options);
  const faults = new Faults();
  for (const section of core.sections) section.start?.({ map, players, faults });
  placeStanding(core, map.definition.buildings ?? [], faults);
  faults.throwIfAny('map');
  return worldAround(core) as World<Kind, Resource>;
}
