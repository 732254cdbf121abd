import { getState } from 'groundplan';
import type { BuildingAction } from 'groundplan/ui';
import { type Board, showMessage } from '../../shell/index.js';
import type { Camp } from './camp.js';
import { chests } from './chests.js';

/** Offers a chest's contents in the building panel, and tells of those that raiders carry off. */
export function showChests({ ui, signal }: Board, camp: Camp): void {
  const { spoils } = getState(camp.world, chests);
  ui.panel.actions = (building): BuildingAction<typeof chests>[] => {
    const { id } = building;
    const { slots } = camp.traitsOf(building);
    if (!slots) return [];
    return [{ label: `Take spoils (${spoils.get(id)} of ${slots})`, command: { type: 'survival:take', id } }];
  };
  const stop = camp.world.on('survival:looted', ({ wood, stone }) =>
    showMessage(`Raiders broke a chest, and carried off ${wood} wood and ${stone} stone.`),
  );
  signal.addEventListener('abort', stop);
}
