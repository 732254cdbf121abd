import { expect } from 'vitest';
import { type Command, createWorld, HOST, loadWorld, type World } from '../../src/index.js';

export const PLAYERS = {
  red: { team: 'a', resources: { gold: 10_000, wood: 1000 }, workers: 4 },
  pink: { team: 'a', resources: { gold: 10_000, wood: 1000 } },
  blue: { resources: { gold: 10_000, wood: 1000 } },
};

/** A world of 40 by 20 cells of grass, with ways to play in it. */
export function gameOf(buildings: object, more: object = {}, options: object = {}) {
  const catalog = {
    resources: ['gold', 'wood', 'production'],
    terrains: { grass: {}, hill: {} },
    buildings,
    ...more,
  } as never;
  const map = { grid: 'square', legend: { '.': 'grass' }, rows: new Array(20).fill('.'.repeat(40)) };
  const world = createWorld({ catalog, map, players: PLAYERS, ...options } as never) as World;

  /** Runs a command that must be accepted, and must come out as its preview did. */
  function run(actor: string, command: object) {
    const preview = world.preview(actor, command as Command);
    const report = world.execute(actor, command as Command);
    expect(report.issues.filter(({ severity }) => severity === 'error')).toEqual([]);
    if (!('settings' in more && (more.settings as { fog?: boolean }).fog)) expect(report).toEqual(preview);
    return report;
  }
  const place = (actor: string, kind: string, x: number, y: number, rest: object = {}) =>
    run(actor, { type: 'place', kind, at: { x, y }, ...rest });
  return {
    world,
    catalog,
    run,
    place,
    host: (command: object) => run(HOST, command),
    /** Gives a finished building, and its id. */
    give: (player: string, kind: string, x: number, y: number) =>
      place(HOST, kind, x, y, { player }).placed[0] as number,
    advance: (time: number) => run(HOST, { type: 'advance', time }),
    reload() {
      const loaded = loadWorld(JSON.stringify(world.save()), { catalog, ...options }) as World;
      expect(loaded.hash()).toBe(world.hash());
      return loaded;
    },
  };
}
