import { type Building, defineFeature, HOST } from 'groundplan';
import { traitsOf } from './traits.js';

/** What one slot of spoils is worth. */
const SPOIL = { wood: 6, stone: 4 };

function worthOf(spoils: number): typeof SPOIL {
  return { wood: spoils * SPOIL.wood, stone: spoils * SPOIL.stone };
}

/** Version 0.1 kept a chest's spoils in its `data`. */
export function spoilsInData({ data }: Building): number {
  const spoils = typeof data === 'object' && data !== null && 'spoils' in data ? data.spoils : 0;
  return typeof spoils === 'number' && Number.isSafeInteger(spoils) ? Math.max(0, spoils) : 0;
}

/** Chests collect what fallen raiders drop, a slot for each. */
export const chests = defineFeature({
  name: 'survival:chests',
  state: { spoils: { per: 'building', type: 'count', default: 0 } },
  commands: {
    /** Fills a player's finished chests, oldest first. What does not fit is left lying. */
    'survival:stash': {
      hostOnly: true,
      params: { player: 'player', count: 'count' },
      run(tx, { player, count }) {
        let left = count;
        for (const chest of tx.buildings().filter(({ owner, active }) => owner === player && active)) {
          const held = tx.state.spoils.get(chest.id);
          const added = Math.min(left, (traitsOf(tx, chest).slots ?? 0) - held);
          if (added <= 0) continue;
          tx.state.spoils.set(chest.id, held + added);
          left -= added;
        }
      },
    },
    'survival:take': {
      params: { id: 'own-building' },
      run(tx, { id }) {
        const spoils = tx.state.spoils.get(id);
        if (spoils === 0) return tx.refuse({ code: 'survival:empty', message: 'It is empty' });
        tx.state.spoils.set(id, 0);
        tx.refund(tx.actor, worthOf(spoils));
      },
    },
    /** Moves the spoils that version 0.1 saved out of the chests' `data`. */
    'survival:carry-over': {
      hostOnly: true,
      run(tx) {
        for (const chest of tx.buildings().filter((building) => spoilsInData(building) > 0)) {
          tx.state.spoils.set(chest.id, tx.state.spoils.get(chest.id) + spoilsInData(chest));
          tx.execute(HOST, { type: 'set-data', id: chest.id, data: null });
        }
      },
    },
  },
  effects: {
    /** Raiders carry off what is in a chest that they break. Otherwise it goes to the owner. */
    removed(tx, { building, cause }) {
      const spoils = tx.state.spoils.get(building.id);
      if (spoils === 0) return;
      if (cause === 'destroyed') tx.emit({ type: 'survival:looted', ...worthOf(spoils) });
      else tx.refund(building.owner, worthOf(spoils));
    },
  },
  setup(tx) {
    tx.execute(HOST, { type: 'survival:carry-over' });
  },
});
