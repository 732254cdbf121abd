import { type Board, button, el } from '../../shell/index.js';
import type { Camp } from './camp.js';
import { empty, spoilsIn } from './chests.js';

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
