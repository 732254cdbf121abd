import { defineFeature, HOST } from 'groundplan';
import { traitsOf } from './traits.js';

const ARMFUL = 10;

/** A tree or boulder holds as much as it has health, and gives it up by the armful. */
export const gathering = defineFeature({
  name: 'survival:gathering',
  commands: {
    'survival:gather': {
      params: { id: 'building' },
      run(tx, { id }) {
        const source = tx.building(id);
        const resource = source?.active && traitsOf(tx, source).gather;
        if (!resource) return tx.refuse({ code: 'survival:barren', message: 'There is nothing to gather' });
        const amount = Math.min(ARMFUL, source.health ?? ARMFUL);
        tx.execute(HOST, { type: 'damage', id, amount });
        tx.refund(tx.actor, { [resource]: amount });
      },
    },
  },
  effects: {
    /** A repair would put back more than it costs. */
    changed(tx, { building, cause }) {
      if (cause === 'repaired' && traitsOf(tx, building).gather)
        tx.refuse({ code: 'survival:no-regrowth', message: 'It does not grow back' });
    },
  },
});
