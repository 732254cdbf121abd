import * as s from '../../content/schema.js';
import type { Feature } from '../../kernel/core.js';
import { coreOf, type WorldHandle } from '../../kernel/handle.js';
import type { Building } from '../buildings/building.js';
import { buildingsFeature } from '../buildings/index.js';
import type { WorldReader } from '../buildings/reader.js';
import { economyFeature } from '../economy/index.js';
import type { StockField } from '../placement/stockroom.js';
import { checkStock, stockFields } from './fields.js';
import { type PrebuildFields, Stock, type StoreCommand } from './stock.js';

export const stockFeature: Feature<Stock> = {
  name: 'stock',
  requires: ['placement'],
  // `prebuild` takes the fields that these add to `place`.
  after: ['territory', 'construction'],
  fields: () => ({ kind: stockFields }),
  check: checkStock,
  install(core) {
    const { commands } = core;
    const stock = new Stock(core);
    const { at: _at, rotation: _rotation, mirrored: _mirrored, ...fields } = commands.fieldsOf('place');
    commands.define<PrebuildFields>({
      type: 'prebuild',
      fields: fields as s.Fields<Omit<PrebuildFields, 'type' | 'group'>>,
      handle: (command) => stock.prebuild(command),
    });
    commands.extend<StockField>('place', { id: s.optional(s.id) });
    commands.define<StoreCommand>({
      type: 'store',
      fields: { id: s.id },
      handle: (command) => stock.store(command),
    });
    return stock;
  },
};

/** Which of a player's stock to list. The fields combine with "and". */
export interface StockFilter<Kind extends string = string> {
  readonly kind?: Kind;
  /** Those that can be placed or, if false, those that are still being built. */
  readonly ready?: boolean;
}

/** The buildings in a player's stock, oldest first, with those that are still being built into it. */
export function getStock<Kind extends string>(
  world: WorldReader<Kind>,
  player: string,
  filter: StockFilter<NoInfer<Kind>> = {},
): Building<Kind>[] {
  const core = coreOf(world);
  const { kinds, view, announcer } = core.use(buildingsFeature);
  const { shelves } = core.use(stockFeature);
  core.use(economyFeature).players.require(player);
  const wanted = filter.kind === undefined ? kinds.all : [kinds.require(filter.kind)];
  const stages = filter.ready === undefined ? [true, false] : [filter.ready];
  return wanted
    .flatMap((kind) => stages.flatMap((ready) => shelves.get(player, kind, ready)?.ids() ?? []))
    .sort((a, b) => a - b)
    .flatMap((id) => view.get(id) ?? [])
    .map((row) => announcer.snapshot(row) as Building<Kind>);
}

/** Whether a player has one of a kind ready to place. */
export function hasStock(world: WorldHandle, player: string, kind: string): boolean {
  const core = coreOf(world);
  const wanted = core.use(buildingsFeature).kinds.require(kind);
  return core.use(stockFeature).shelves.get(player, wanted, true)?.oldest !== undefined;
}
