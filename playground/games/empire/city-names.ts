import { type Building, defineFeature, HOST } from 'groundplan';

const NAMES = ['Aldmoor', 'Brightwater', 'Caldera', 'Dunmere', 'Eastwatch', 'Fernhollow', 'Greyhaven'];

export function isCity({ kind, work }: Building): boolean {
  return kind === 'city' && work === null;
}

/** A city takes the next name when it is finished, and keeps it whoever owns it. */
export const cityNames = defineFeature({
  name: 'empire:city-names',
  state: {
    name: { per: 'building', default: '', visible: 'all' },
    founded: { per: 'world', type: 'count', default: 0 },
  },
  commands: {
    /** Names the cities that have no name yet, oldest first. */
    'empire:name-cities': {
      hostOnly: true,
      run(tx) {
        const { name, founded } = tx.state;
        for (const { id } of tx.buildings().filter((one) => isCity(one) && !name.get(one.id))) {
          const count = founded.get();
          name.set(id, NAMES[count] ?? `City ${count + 1}`);
          founded.set(count + 1);
        }
      },
    },
  },
  effects: {
    added(tx, { building }) {
      if (isCity(building)) tx.execute(HOST, { type: 'empire:name-cities' });
    },
    changed(tx, { building, cause }) {
      if (cause === 'completed' && isCity(building)) tx.execute(HOST, { type: 'empire:name-cities' });
    },
  },
  /** Version 0.1 saved no names, and showed them in this same order. */
  setup(tx) {
    tx.execute(HOST, { type: 'empire:name-cities' });
  },
});
