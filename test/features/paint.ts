import { defineFeature, HOST } from 'groundplan';
import { worldWith } from '../core/example.js';

export const paint = defineFeature({
  name: 'game:paint',
  state: {
    color: { per: 'building', default: 'white' },
    coats: { per: 'player', default: 0, undo: 'amount' },
  },
  commands: {
    'game:paint': {
      params: { id: 'own-building', color: 'string' },
      run(tx, { id, color }) {
        if (color === 'gold') return tx.refuse({ code: 'game:no-gold', message: 'We are out of gold paint' });
        tx.charge(tx.actor, { wood: 5 });
        tx.state.color.set(id, color);
        tx.state.coats.set(tx.actor, tx.state.coats.get(tx.actor) + 1);
      },
    },
  },
  effects: {
    removed(tx, { building, cause }) {
      if (cause === 'demolished')
        tx.execute(HOST, { type: 'set-terrain', at: building.at, terrain: 'rubble' });
    },
  },
});

export const UNDO = { type: 'undo' };
export const REDO = { type: 'redo' };
export const DO = { type: 'game:do' };

/** A feature with one command, `game:do`. */
export function doing(run, more = {}) {
  return defineFeature({ name: 'game:test', ...more, commands: { 'game:do': { run }, ...more.commands } });
}

/** The example world with a `hut` that is built at once, and an undo that never runs out. */
export function worldOf(features, { kinds = {}, settings = {}, ...options } = {}) {
  const hut = { movable: true, health: 10 };
  const all = {
    settings: { undoWindow: 'unlimited', ...settings },
    terrains: { rubble: {} },
    features: [features].flat(),
  };
  return worldWith({ hut, ...kinds }, { ...all, ...options });
}
