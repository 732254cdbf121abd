import type { Names } from '../../content/catalog.js';
import * as s from '../../content/schema.js';
import { forbidden, invalidCommand } from '../../kernel/commands.js';
import type { Core, Feature } from '../../kernel/core.js';
import { type Amounts, HOST } from '../../kernel/report.js';
import { loadAmounts, savedAmounts, withoutZeros } from './amounts.js';
import { type FlagsEvent, type PlayerRow, Players } from './players.js';
import { Supply } from './supply.js';
import { Wallets } from './wallets.js';

/** How a player starts. */
export interface PlayerFields<Resource extends string = string> {
  /** The opening balances, in whole numbers. The default is 0 of each. */
  readonly resources?: Readonly<Partial<Record<Resource, number>>>;
  /** Players with the same team are allies. Without one, a player is everyone's enemy. */
  readonly team?: string;
  /** Technologies, a faction or anything else that `requires`, adjacency and modifiers can ask for. */
  readonly flags?: readonly string[];
}

/** Adds to a wallet, takes from it (all or nothing), or sets the balances that it lists. `HOST` only. */
export interface ResourcesCommand<Resource extends string = string> {
  readonly type: 'grant' | 'spend' | 'set-resources';
  /** Whose wallet it is. */
  readonly player: string;
  /** Whole amounts. */
  readonly resources: Readonly<Partial<Record<Resource, number>>>;
}

/** Gives a player flags, and takes others away. `HOST` only. */
export interface SetFlagsCommand {
  readonly type: 'set-flags';
  /** Whose flags they are. */
  readonly player: string;
  /** The flags that the player gains. */
  readonly add?: readonly string[];
  /** The flags that the player loses. */
  readonly remove?: readonly string[];
}

/** What `add-player` takes, apart from the fields that other features add. */
export interface AddPlayerFields<Resource extends string = string> extends PlayerFields<Resource> {
  readonly type: 'add-player';
  /** The new player's name. */
  readonly player: string;
}

export interface Economy {
  readonly players: Players;
  readonly wallets: Wallets;
  readonly supply: Supply;
}

export const playerName: s.Schema<string> = s.checked(s.name, (name) =>
  name === HOST ? `the name "${HOST}" is reserved for the game itself; choose another` : undefined,
);

export function amountsOf(names: Names): s.Schema<Amounts> {
  return s.record(names.resource, s.amount);
}

function playerFields(names: Names): s.Fields<PlayerFields> {
  return {
    resources: s.optional(amountsOf(names)),
    team: s.optional(s.name),
    flags: s.optional(s.list(s.name)),
  };
}

function addPlayer({ players, wallets }: Economy, name: string, fields: PlayerFields): void {
  players.add(name, fields);
  wallets.open(name, (fields.resources ?? {}) as Amounts);
}

function defineWalletCommands(core: Core, { players, wallets }: Economy): void {
  function define(type: ResourcesCommand['type'], apply: (player: string, amounts: Amounts) => void): void {
    core.commands.define<ResourcesCommand>({
      type,
      hostOnly: true,
      fields: { player: s.text, resources: amountsOf(core.names) },
      handle({ player, resources }) {
        if (players.find(player)) apply(player, resources as Amounts);
      },
    });
  }
  define('grant', (player, amounts) => wallets.shift(player, amounts, 1, 'granted'));
  define('spend', (player, amounts) => wallets.charge(player, withoutZeros(amounts), 'spent'));
  define('set-resources', (player, amounts) => {
    const gaps = Object.entries(amounts).map(([name, amount]) => [
      name,
      amount - wallets.balance(player, name),
    ]);
    wallets.shift(player, Object.fromEntries(gaps), 1, 'set');
  });
}

function definePlayerCommands({ commands, names, tx }: Core, economy: Economy): void {
  const { players, wallets } = economy;
  commands.define<SetFlagsCommand>({
    type: 'set-flags',
    hostOnly: true,
    fields: { player: s.text, add: s.optional(s.list(s.name)), remove: s.optional(s.list(s.name)) },
    handle({ player, add = [], remove = [] }) {
      const row = players.find(player);
      if (!row) return;
      const removed = new Set(remove);
      players.setFlags(row, [...row.flags.filter((flag) => !removed.has(flag)), ...add]);
      tx.emit<FlagsEvent>({ type: 'flags', player, flags: [...players.require(player).flags] });
    },
  });
  commands.define<AddPlayerFields>({
    type: 'add-player',
    hostOnly: true,
    fields: { player: playerName, ...playerFields(names) },
    handle({ player, resources = {}, ...fields }) {
      if (players.get(player)) return tx.raise(invalidCommand('player', `"${player}" has already joined`));
      addPlayer(economy, player, fields);
      tx.irreversible.push(true);
      wallets.shift(player, resources as Amounts, 1, 'granted');
    },
  });
}

function addSection(core: Core, economy: Economy): void {
  const { players, wallets } = economy;
  const savePlayer = ({ name, team, flags }: PlayerRow): PlayerFields => ({
    resources: { ...withoutZeros(wallets.balances(name)) },
    ...(team !== null && { team }),
    flags: [...flags],
  });
  core.state.addSection<Record<string, PlayerFields>>({
    name: 'players',
    schema: () =>
      s.record(playerName, s.object<PlayerFields>({ ...playerFields(core.names), resources: savedAmounts })),
    start(setup) {
      for (const [name, fields] of Object.entries(setup.players)) addPlayer(economy, name, fields);
    },
    save: () =>
      Object.fromEntries(players.rows.names().map((name) => [name, savePlayer(players.require(name))])),
    load(saved, loader) {
      for (const [name, fields] of Object.entries(saved)) {
        const resources = loadAmounts(fields.resources as Amounts, loader, ['players', name, 'resources']);
        addPlayer(economy, name, { ...fields, resources });
      }
    },
  });
}

export const economyFeature: Feature<Economy> = {
  name: 'economy',
  fields: (names) => ({ player: playerFields(names) }),
  install(core) {
    const players = new Players(core);
    const economy: Economy = { players, wallets: new Wallets(core, players), supply: new Supply() };
    const { tx } = core;
    core.hooks.admit.push(() => {
      if (tx.isHost || economy.players.get(tx.actor)) return;
      const name = typeof tx.actor === 'string' ? `"${tx.actor}"` : 'The actor';
      tx.raise(forbidden('unknown-actor', `${name} is not a player of this world`));
    });
    core.hooks.conclude.push(() => economy.wallets.checkTotals());
    core.hooks.describe.push((report) => {
      if (report.issues.length > 1) economy.wallets.mergeShortfalls(report);
    });
    defineWalletCommands(core, economy);
    definePlayerCommands(core, economy);
    addSection(core, economy);
    return economy;
  },
};
