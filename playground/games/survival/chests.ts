import { type Building, HOST } from 'groundplan';
import { type Camp, PLAYER } from './camp.js';

/** What one slot of spoils is worth. */
const SPOIL = { wood: 6, stone: 4 };

export function spoilsIn({ data }: Building): number {
  return Number((data as { spoils?: unknown } | null)?.spoils) || 0;
}

/** Puts the spoils of fallen raiders into chests, one slot each. What does not fit is lost. */
export function stash(camp: Camp, count: number): void {
  let left = count;
  for (const [chest, slots] of left > 0 ? camp.having('slots') : []) {
    const added = Math.min(left, slots - spoilsIn(chest));
    if (added <= 0) continue;
    camp.world.execute(HOST, { type: 'set-data', id: chest.id, data: { spoils: spoilsIn(chest) + added } });
    left -= added;
  }
}

export function empty({ world }: Camp, chest: Building): void {
  const spoils = spoilsIn(chest);
  const resources = { wood: spoils * SPOIL.wood, stone: spoils * SPOIL.stone };
  world.execute(HOST, { type: 'set-data', id: chest.id, data: { spoils: 0 } });
  world.execute(HOST, { type: 'grant', player: PLAYER, resources });
  world.execute(HOST, { type: 'mark-used', id: chest.id });
}
