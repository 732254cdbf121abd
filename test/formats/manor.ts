// The game's own code behind the files in fixtures/2. Their logs replay it, so what it does must never change.
import { defineFeature, HOST } from 'groundplan';

export const manor = defineFeature({
  name: 'game:manor',
  version: 2,
  fields: {
    kind: { 'game:cloth': 'count' },
    terrain: { 'game:depth': 'count' },
    settings: { 'game:tithe': 'count' },
  },
  state: {
    season: { per: 'world', default: 0 },
    fame: { per: 'player', default: 0, undo: 'amount' },
    cloth: { per: 'building', default: 0, undo: 'amount', visible: 'all' },
    rug: { per: 'cell', default: null, type: 'string?' },
  },
  commands: {
    'game:weave': {
      params: { id: 'building' },
      hostOnly: true,
      run(tx, { id }) {
        tx.state.cloth.set(id, tx.state.cloth.get(id) + tx.fields.kind('loom')['game:cloth']);
        tx.schedule(5, { type: 'game:weave', id }, { key: 'weave', building: id });
      },
    },
    'game:lay-rug': {
      params: { at: 'cell', color: 'string' },
      run(tx, { at, color }) {
        tx.charge(tx.actor, { gold: tx.fields.settings['game:tithe'] });
        tx.state.rug.set(at, color);
        tx.state.fame.set(tx.actor, tx.state.fame.get(tx.actor) + 1);
        tx.schedule(20, { type: 'grant', player: tx.actor, resources: { wood: 7 } });
      },
    },
    /** Runs commands as `HOST`, so that a player's step can hold any sort of state. */
    'game:decree': {
      params: { commands: 'json[]' },
      run(tx, { commands }) {
        for (const command of commands) tx.execute(HOST, command);
        tx.state.season.set(tx.state.season.get() + 1);
      },
    },
  },
  effects: {
    added(tx, { building: { id, kind } }) {
      if (kind === 'loom') tx.execute(HOST, { type: 'game:weave', id });
    },
  },
});

export const players = {
  red: { resources: { gold: 150, wood: 100 }, workers: 1 },
  blue: { resources: { gold: 20, wood: 20 } },
};
