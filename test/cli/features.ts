import { defineFeature } from 'groundplan';

export const tolls = defineFeature({
  name: 'game:tolls',
  fields: { kind: { 'game:toll': 'count' } },
  commands: {
    'game:tip': { params: { gold: 'count' }, run: (tx, { gold }) => tx.charge(tx.actor, { gold }) },
  },
  effects: {
    added: (tx, { building }) =>
      tx.charge(building.owner, { gold: tx.fields.kind(building.kind)['game:toll'] }),
  },
});

export const features = [tolls];
