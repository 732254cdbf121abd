import { defineCatalog, defineMap, defineRule } from 'groundplan';

export const catalog = defineCatalog({
  resources: ['wood'],
  terrains: { grass: {}, water: { buildable: false, walkable: false } },
  buildings: {
    wall: { cost: { wood: 10 }, connects: 'wall', health: 50, movable: true, upgrades: ['tower'] },
    tower: { cost: { wood: 30 }, buildTime: 2 },
    stone: {},
  },
  settings: { demolishRefund: 50, undoWindow: 'unlimited' },
});

export function field(side: number) {
  return defineMap({ grid: 'square', legend: { '.': 'grass' }, rows: Array(side).fill('.'.repeat(side)) });
}

export const players = { red: { resources: { wood: 1000 } }, blue: { resources: { wood: 1000 } } };
export const game = { catalog, map: field(8), players };

export function place(x: number, y: number, kind = 'wall') {
  return { type: 'place', kind, at: { x, y } } as const;
}

/** A batch of the largest size, on a map 100 cells wide. */
export function fullBatch() {
  const commands = Array.from({ length: 10_000 }, (_, at) => ({
    ...place(at % 100, Math.floor(at / 100), 'stone'),
    rotation: 270,
    mirrored: true,
  }));
  return { type: 'batch', commands } as const;
}

/** The game with a `shrine`, which a custom rule judges. */
export function withRule(check: () => unknown) {
  const buildings = { ...catalog.buildings, shrine: { rules: [{ rule: 'game:omen' }] } };
  return { catalog: { ...catalog, buildings }, rules: [defineRule({ name: 'game:omen', check })] };
}

export function recordingLogger() {
  const lines: string[] = [];
  return {
    lines,
    level: 'error' as const,
    write: ({ message, error }) => lines.push(`${message} ${error ?? ''}`),
  };
}
