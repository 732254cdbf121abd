import { type Building, HOST } from 'groundplan';
import { type Board, button, el } from '../../shell/index.js';
import { type Camp, PLAYER } from './camp.js';

/** What one slot of spoils is worth. */
const SPOIL = { wood: 6, stone: 4 };

function spoilsIn({ data }: Building): number {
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

function empty({ world }: Camp, chest: Building): void {
  const spoils = spoilsIn(chest);
  const resources = { wood: spoils * SPOIL.wood, stone: spoils * SPOIL.stone };
  world.execute(HOST, { type: 'set-data', id: chest.id, data: { spoils: 0 } });
  world.execute(HOST, { type: 'grant', player: PLAYER, resources });
  world.execute(HOST, { type: 'mark-used', id: chest.id });
}

/** Adds a chest's contents to the building panel. */
export function showChestsInPanel({ tool, ui, signal }: Board, camp: Camp): void {
  const count = el('span');
  const take = button('Take all', () => tool.state.selection && empty(camp, tool.state.selection));
  const row = ui.panel.appendChild(el('div', { className: 'chest' }, count, take));
  function refresh(): void {
    const { selection } = tool.state;
    const slots = selection && camp.traitsOf(selection).slots;
    row.hidden = !slots;
    if (!selection || !slots) return;
    count.textContent = `Spoils: ${spoilsIn(selection)} of ${slots} slots`;
    take.disabled = spoilsIn(selection) === 0;
  }
  signal.addEventListener('abort', tool.subscribe(refresh));
}
