import { defineFeature, getBuildingsIn, getQuote, HOST } from 'groundplan';

/** Uses every sort of state, timers, effects and rules, and runs every command that a feature may. */
export const estate = defineFeature({
  name: 'test:estate',
  state: {
    color: { per: 'building', default: 'white' },
    stock: { per: 'building', default: 2, undo: 'amount', visible: 'all' },
    fame: { per: 'player', default: 0, undo: 'amount' },
    pantry: { per: 'player', default: {}, undo: 'amount' },
    dug: { per: 'cell', default: null, type: 'terrain?' },
    season: { per: 'world', default: 0 },
  },
  commands: {
    'test:paint': {
      params: { id: 'own-building', color: 'string' },
      run(tx, { id, color }) {
        tx.charge(tx.actor, { wood: 2 });
        tx.state.color.set(id, color);
        tx.state.fame.set(tx.actor, tx.state.fame.get(tx.actor) + 1);
      },
    },
    'test:dig': {
      params: { area: 'area', terrain: 'terrain' },
      run(tx, { area, terrain }) {
        const cells = tx.cellsIn(area);
        tx.mark(cells);
        tx.charge(tx.actor, { gold: cells.length });
        for (const at of cells) {
          tx.state.dug.set(at, terrain);
          tx.execute(HOST, { type: 'set-terrain', at, terrain });
        }
        tx.execute(HOST, { type: 'set-zone', zone: 'rich', add: area });
      },
    },
    'test:give': {
      params: { to: 'player', gold: 'count' },
      run(tx, { to, gold }) {
        if (tx.charge(tx.actor, { gold })) tx.refund(to, { gold });
        tx.state.pantry.set(to, { gold: (tx.state.pantry.get(to).gold ?? 0) + 1 });
        tx.execute(HOST, { type: 'set-flags', player: to, add: ['plough'] });
        tx.execute(HOST, { type: 'set-workers', player: to, workers: gold % 5 });
      },
    },
    'test:raid': {
      params: { id: 'building', amount: 'count' },
      run(tx, { id, amount }) {
        tx.state.stock.set(id, tx.state.stock.get(id) + 1);
        if (amount === 0 && tx.actor !== HOST) tx.execute(HOST, { type: 'capture', id, player: tx.actor });
        else tx.execute(HOST, { type: 'damage', id, amount });
      },
    },
    'test:survey': {
      params: { at: 'cell', city: 'own-building?' },
      run(tx, { at, city }) {
        if (tx.actor === HOST) return tx.refuse({ code: 'test:nobody', message: 'Whose survey?' });
        tx.execute(HOST, { type: 'reveal', player: tx.actor, visible: [{ ...at, radius: 1 }] });
        tx.execute(HOST, { type: 'set-units', units: [{ at }] });
        if (city) tx.execute(HOST, { type: 'set-territory', city, add: [at] });
        if (
          getQuote(tx, tx.actor, 'wall').affordable &&
          tx.preview(tx.actor, { type: 'place', kind: 'wall', at }).ok
        ) {
          const [id] = tx.execute(tx.actor, { type: 'place', kind: 'wall', at }).placed;
          if (id) tx.state.color.set(id, 'new');
        }
        tx.emit({ type: 'test:surveyed', found: getBuildingsIn(tx, { ...at, width: 3, height: 3 }).length });
      },
    },
    'test:order': {
      params: { id: 'own-building', time: 'count' },
      run(tx, { id, time }) {
        if (time === 0) tx.cancelTimer({ key: 'order', building: id });
        else tx.schedule(time / 2, { type: 'test:deliver', id }, { key: 'order', building: id });
        if (time === 3) tx.schedule(0, { type: 'grant', player: 'red', resources: { wood: 1 } });
      },
    },
    'test:forage': {
      params: { id: 'building' },
      run(tx, { id }) {
        tx.noUndo();
        tx.state.stock.set(id, tx.state.stock.get(id) - 1);
        tx.refund(tx.actor, { food: 1 });
      },
    },
    'test:deliver': {
      params: { id: 'building' },
      hostOnly: true,
      run(tx, { id }) {
        tx.charge(tx.building(id).owner, { gold: 3 });
        tx.state.stock.set(id, tx.state.stock.get(id) + 2);
      },
    },
    'test:turn': {
      hostOnly: true,
      run(tx) {
        tx.state.season.set((tx.state.season.get() + 1) % 4);
        tx.schedule(1.7, { type: 'test:turn' }, { key: 'season' });
      },
    },
  },
  effects: {
    added(tx, { building: { id, kind, owner } }) {
      if (kind === 'city') tx.charge(owner, { wood: 3 });
      if (kind === 'generator' && tx.building(id))
        tx.schedule(1, { type: 'test:deliver', id }, { building: id });
    },
    changed(tx, { building, cause }) {
      if (cause === 'completed' && building.kind === 'farm') tx.refund(building.owner, { food: 2 });
    },
    removed(tx, { building, cause }) {
      tx.refund(building.owner, { wood: tx.state.stock.get(building.id) });
      if (cause === 'demolished' && building.kind === 'wall') {
        tx.execute(HOST, { type: 'place', kind: 'wall', at: building.at });
      }
    },
  },
  rules: { 'test:in-season': { anywhere: true, check: (_candidate, { state }) => state.season.get() !== 3 } },
  setup: (tx) => tx.schedule(1, { type: 'test:turn' }, { key: 'season' }),
});

/** A catalog in which one kind has the feature's rule. */
export function withEstate(catalog) {
  const { pump } = catalog.buildings;
  const rules = [...(pump.rules ?? []), { rule: 'test:in-season' }];
  return { ...catalog, buildings: { ...catalog.buildings, pump: { ...pump, rules } } };
}
