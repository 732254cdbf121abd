import { Faults, type Path } from '../../content/faults.js';
import { frozenCopy, sameJson } from '../../content/json.js';
import type { RouteDefinition } from '../../content/map-definition.js';
import * as s from '../../content/schema.js';
import { unknownName } from '../../content/suggest.js';
import { invalidCommand } from '../../kernel/commands.js';
import type { Core } from '../../kernel/core.js';
import { SINGLE } from '../../kernel/state.js';
import type { Board } from '../../space/board.js';
import { type Cell, onStorey, storeyOf } from '../../space/cell.js';
import { buildingsFeature } from '../buildings/index.js';
import { offMapMessage } from '../terrain/areas.js';
import { routeDefinitionFields, routeSchema } from './fields.js';
import { NO_ROUTES, type Routes } from './routes.js';
import { hasLinks } from './toolkit.js';
import { type Unit, unitSchema } from './units.js';
import type { RouteBook } from './walkways.js';

/**
 * Says where all the live units are now, in place of the last list. The list is saved, and holds up to 100,000. Those
 * off the map are left out. `HOST` only.
 */
export interface SetUnitsCommand {
  readonly type: 'set-units';
  /** Every live unit. */
  readonly units: readonly Unit[];
}

/** Adds a route, or replaces the one with this name. It may be closed from the start. `HOST` only. */
export interface SetRouteCommand extends RouteDefinition {
  readonly type: 'set-route';
  /** The route's name. */
  readonly route: string;
}

/** Removes a route. Its units stay, as units with no route. `HOST` only. */
export interface RemoveRouteCommand {
  readonly type: 'remove-route';
  /** The route's name. */
  readonly route: string;
}

/** A route was added, replaced or removed. */
export interface RouteChangeEvent {
  readonly type: 'route';
  readonly route: string;
}

interface SavedRoutes {
  readonly routes: RouteBook;
  readonly units: readonly Unit[];
}

const MOST_UNITS = 100_000;
/** Each cell holds a bit for each spawn, checkpoint and goal. This many bits are 512 MB. */
const MOST_BITS = 2 ** 32;

const unitList: s.Schema<Unit[]> = s.list(unitSchema, MOST_UNITS);

/** Adding zero turns negative zero, which a save would not keep, into zero. */
function plainCell({ x, y, z }: Cell): Cell {
  return onStorey({ x: x + 0, y: y + 0 }, z);
}

function whyOffMap(board: Board, cell: Cell): string | undefined {
  if (!board.contains(cell)) return offMapMessage(board);
  if (board.hasStorey(storeyOf(cell))) return undefined;
  return `is on storey ${cell.z}, but the map's storeys are 0 to ${board.storeys - 1}`;
}

/** Checks routes that join a book, and gives the new book. Each route's faults lie below `pathOf` its name. */
function withRoutes(
  core: Core,
  routes: Routes,
  added: RouteBook,
  faults: Faults,
  pathOf: (name: string) => Path,
): RouteBook {
  const { board } = core;
  const book = { ...routes.book.get() };
  for (const [name, { from, via = [], to, player }] of Object.entries(added)) {
    for (const [field, cells] of Object.entries({ from, via, to })) {
      cells.forEach((cell, at) => {
        const problem = whyOffMap(board, cell);
        if (problem) faults.add([...pathOf(name), field, at], problem);
      });
    }
    if (player !== undefined && !routes.players.get(player)) {
      faults.add([...pathOf(name), 'player'], unknownName('player', player, routes.players.rows.names()));
    }
    book[name] = frozenCopy({
      from: from.map(plainCell),
      via: via.map(plainCell),
      to: to.map(plainCell),
      player,
    });
  }
  const points = Object.values(book).reduce(
    (sum, { from, via = [], to }) => sum + from.length + via.length + to.length,
    0,
  );
  // With edges or storeys, the loop check has four nodes for each cell.
  const most = Math.floor(MOST_BITS / (hasLinks(core) ? 4 * board.size : board.size));
  if (points > most) {
    const path = pathOf(Object.keys(added)[0] as string);
    faults.add(path, `a map of this size takes at most ${most} spawns, checkpoints and goals in all`);
  }
  return Object.freeze(book);
}

function setUnits(core: Core, routes: Routes, units: readonly Unit[]): void {
  const { board } = core;
  const onMap = units.filter(({ at }) => board.contains(at) && board.hasStorey(storeyOf(at)));
  routes.units.list.set(
    onMap.map(({ at, route, leg, player }) => ({ at: plainCell(at), route, leg: leg || undefined, player })),
  );
  if (!core.tx.loading) for (const react of core.use(buildingsFeature).crowd.moved) react();
}

export function defineCommands(core: Core, routes: Routes): void {
  const { commands, tx } = core;
  const exists = (route: string, path: string): boolean => {
    const book = routes.book.get();
    if (!Object.hasOwn(book, route))
      tx.raise(invalidCommand(path, unknownName('route', route, Object.keys(book))));
    return tx.report.ok;
  };

  commands.define<SetUnitsCommand>({
    type: 'set-units',
    hostOnly: true,
    fields: { units: unitList },
    handle({ units }) {
      const sound = units.every(
        ({ route, player }, at) =>
          (route === undefined ||
            Object.hasOwn(routes.book.get(), route) ||
            exists(route, `units[${at}].route`)) &&
          (player === undefined || routes.players.find(player)),
      );
      if (sound) setUnits(core, routes, units);
    },
  });
  commands.define<SetRouteCommand>({
    type: 'set-route',
    hostOnly: true,
    fields: { route: s.name, ...routeDefinitionFields },
    handle({ route, from, via, to, player }) {
      const faults = new Faults();
      const book = withRoutes(core, routes, { [route]: { from, via, to, player } }, faults, () => []);
      for (const { path, message } of faults.list) tx.raise(invalidCommand(path, message));
      if (!tx.report.ok) return;
      routes.setBook(book);
      tx.emit<RouteChangeEvent>({ type: 'route', route });
    },
  });
  commands.define<RemoveRouteCommand>({
    type: 'remove-route',
    hostOnly: true,
    fields: { route: s.text },
    handle({ route }) {
      if (!exists(route, 'route')) return;
      const others = Object.entries(routes.book.get()).filter(([name]) => name !== route);
      routes.setBook(Object.freeze(Object.fromEntries(others)));
      tx.emit<RouteChangeEvent>({ type: 'route', route });
    },
  });
}

function routeEvents(before: RouteBook, after: RouteBook): RouteChangeEvent[] {
  const names = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...names]
    .filter((route) => !sameJson(before[route], after[route]))
    .map((route) => ({ type: 'route', route }));
}

export function declareRoutes(core: Core, routes: Routes): void {
  const offMap = (cells: readonly Cell[]): string | undefined =>
    cells.map((cell) => whyOffMap(core.board, cell)).find((problem) => problem !== undefined);
  const { book, units } = routes;
  const isEmpty = (): boolean => book.get() === NO_ROUTES && units.isEmpty;
  core.state.declare<number, RouteBook, RouteBook>({
    name: 'routes',
    table: book,
    encode: (all) => (all === NO_ROUTES ? undefined : all),
    keys: SINGLE,
    decoder: {
      schema: () =>
        s.checked(s.record(s.name, routeSchema), (all) =>
          offMap(Object.values(all).flatMap(({ from, via = [], to }) => [...from, ...via, ...to])),
        ),
    },
    undo: 'restore',
    restore: (_key, all = NO_ROUTES) => routes.setBook(all),
    announce: (changes) =>
      changes.flatMap(({ before = NO_ROUTES, after = NO_ROUTES }) => routeEvents(before, after)),
  });
  core.state.declare<number, readonly Unit[], Unit[]>({
    name: 'units',
    table: units.list,
    encode: (all) => (all.length === 0 ? undefined : all),
    keys: SINGLE,
    decoder: { schema: () => unitList },
    undo: 'restore',
    restore: (_key, all = []) => setUnits(core, routes, all),
  });
  core.state.addSection<SavedRoutes>({
    name: 'routes',
    schema: () => s.object<SavedRoutes>({ routes: s.record(s.name, routeSchema), units: unitList }),
    start({ map, faults }) {
      routes.setBook(
        withRoutes(core, routes, map.definition.routes ?? {}, faults, (name) => ['routes', name]),
      );
    },
    save: () =>
      isEmpty() ? undefined : JSON.parse(JSON.stringify({ routes: book.get(), units: units.list.get() })),
    load(saved, { faults }) {
      routes.setBook(withRoutes(core, routes, saved.routes, faults, (name) => ['routes', 'routes', name]));
      setUnits(core, routes, saved.units);
    },
  });
}
