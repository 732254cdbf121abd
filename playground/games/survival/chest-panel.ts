import { getState, watchWorld } from 'groundplan';
import { type Board, button, el, showMessage } from '../../shell/index.js';
import { type Camp, PLAYER } from './camp.js';
import { chests } from './chests.js';

/** Adds a chest's contents to the building panel, and tells of those that raiders carry off. */
export function showChests({ tool, ui, signal }: Board, camp: Camp): void {
  const { world } = camp;
  const { spoils } = getState(world, chests);
  const count = el('span');
  const take = button('Take all', () => {
    const { selection } = tool.state;
    if (selection) world.execute(PLAYER, { type: 'survival:take', id: selection.id });
  });
  const row = ui.panel.appendChild(el('div', { className: 'chest' }, count, take));
  function refresh(): void {
    const { selection } = tool.state;
    const slots = selection && camp.traitsOf(selection).slots;
    row.hidden = !slots;
    if (!selection || !slots) return;
    const { ok, refund } = world.preview(PLAYER, { type: 'survival:take', id: selection.id });
    count.textContent = `Spoils: ${spoils.get(selection.id)} of ${slots} slots`;
    take.textContent = ok ? `Take ${refund.wood} wood and ${refund.stone} stone` : 'Empty';
    take.disabled = !ok;
  }
  const stops = [
    tool.subscribe(refresh),
    watchWorld(world, refresh),
    world.on('survival:looted', ({ wood, stone }) =>
      showMessage(`Raiders broke a chest, and carried off ${wood} wood and ${stone} stone.`),
    ),
  ];
  for (const stop of stops) signal.addEventListener('abort', stop);
}
