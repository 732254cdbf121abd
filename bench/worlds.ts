import {
  type CatalogInput,
  type Cell,
  type Command,
  createWorld,
  type GridType,
  HOST,
  type World,
} from 'groundplan';

export const RICH = { resources: { gold: 1e12 } };

/** An all-grass world with the players `red` and `blue`. The catalog gets the terrains and `gold`. */
export function grassWorld(
  side: number,
  catalog: CatalogInput,
  extras: { grid?: GridType; routes?: object } = {},
  create = createWorld,
): World {
  return create<string, string>({
    catalog: { resources: ['gold'], terrains: { grass: {}, water: { buildable: false } }, ...catalog },
    map: { legend: { '.': 'grass' }, rows: new Array<string>(side).fill('.'.repeat(side)), ...extras },
    players: { red: RICH, blue: RICH },
  });
}

/** Runs a command that a benchmark depends on, and throws if it is refused. */
export function must(world: World, actor: string, command: Command): void {
  const { ok, issues } = world.execute(actor, command);
  if (!ok) throw new Error(`The benchmark's set-up was refused: ${issues[0]?.message}`);
}

/** The `at`th cell of a lattice with this spacing. */
export function latticeCell(at: number, spacing: number, side: number): Cell {
  const perRow = Math.floor(side / spacing);
  return { x: (at % perRow) * spacing, y: Math.floor(at / perRow) * spacing };
}

/** Gives red `count` finished buildings, wherever `cellOf` says. */
export function populate(world: World, kind: string, count: number, cellOf: (at: number) => Cell): World {
  for (let at = 0; at < count; at++)
    must(world, HOST, { type: 'place', kind, at: cellOf(at), player: 'red' });
  return world;
}

/** Throws unless a preview is accepted, so that no benchmark times a refusal by mistake. */
export function accepted(world: World, command: Command): unknown {
  const report = world.preview('red', command);
  if (!report.ok) throw new Error(`The benchmark's preview was refused: ${report.issues[0]?.message}`);
  return report;
}
