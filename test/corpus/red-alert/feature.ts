// What Red Alert does that a catalog cannot say.
import { defineFeature, getCaps, getKind, getPlayers, HOST } from 'groundplan';
import { ENGINE } from './openra.js';

/** More cells than any yard reaches. */
const YARD_SEARCH = 24;
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const mostHealth = (tx, { kind }) => getKind(tx, kind).health;

/** Fills the gap to the next wall of its kind in each direction, for nothing. */
function buildLines(tx, { kind, at, owner }) {
  for (const [dx, dy] of DIRECTIONS) {
    const gap = [];
    for (let step = 1; step < tx.fields.kind(kind)['ra:line-range']; step++) {
      const wall = { type: 'place', kind, at: { x: at.x + step * dx, y: at.y + step * dy }, player: owner };
      const isOnGround = getKind(tx, kind).definition.rules.some(({ terrain }) =>
        terrain?.includes(tx.terrainAt(wall.at)),
      );
      if (isOnGround && tx.preview(HOST, wall).ok) {
        gap.push(wall);
        continue;
      }
      if (tx.buildingAt(wall.at)?.kind === kind) for (const filler of gap) tx.execute(HOST, filler);
      break;
    }
  }
}

function scalePower(tx, building) {
  if (!tx.fields.kind(building.kind)['ra:power-by-health'] || !tx.building(building.id)) return;
  const supply = Math.floor((100 * building.health) / mostHealth(tx, building));
  const modifiers = [{ multiply: { supply } }];
  tx.execute(HOST, { type: 'set-modifiers', id: building.id, name: 'health', modifiers });
}

function countYards(tx, player) {
  const yards = tx
    .buildings()
    .filter(({ kind, owner }) => owner === player && tx.fields.kind(kind)['ra:base-range']);
  const buildTime = ENGINE.timeByYards[Math.min(Math.max(yards.length, 1), ENGINE.timeByYards.length) - 1];
  tx.execute(HOST, {
    type: 'set-modifiers',
    player,
    name: 'yards',
    modifiers: [{ multiply: { buildTime } }],
  });
}

/** Ore that no longer has room is lost. */
function spillOre(tx, player) {
  const excess = tx.state.ore.get(player) - getCaps(tx, player).credits;
  if (excess > 0) tx.charge(player, { credits: excess });
}

function takeStock(tx, { kind }, players) {
  for (const player of players) {
    if (tx.fields.kind(kind)['ra:base-range']) countYards(tx, player);
    if (getKind(tx, kind).definition.capacity) spillOre(tx, player);
  }
}

function repairStep(tx, { id }) {
  const building = tx.building(id);
  if (!building.owner) return;
  const { 'ra:repair-step': step, 'ra:value': value } = tx.fields.kind(building.kind);
  const most = mostHealth(tx, building);
  const amount = Math.min(step, most - building.health);
  const credits = Math.max(1, Math.floor((amount * ENGINE.repairPercent * value) / (most * 100)));
  const canPay = tx.resources(building.owner).credits >= credits;
  if (canPay && amount > 0) {
    tx.charge(building.owner, { credits });
    tx.execute(HOST, { type: 'heal', id, amount });
  }
  // The timer is not the building's own, since repairs go on without power.
  if (tx.building(id).health < most)
    tx.schedule(canPay ? ENGINE.repairPeriod : 2, { type: 'ra:repair-step', id }, { key: `repair ${id}` });
}

export const redAlert = defineFeature({
  name: 'ra:rules',
  fields: {
    kind: {
      'ra:value': 'count',
      'ra:sells-by-value': 'boolean',
      'ra:centre': 'number[]',
      'ra:base-range': 'number',
      'ra:line-range': 'count',
      'ra:repair-step': 'count',
      'ra:power-by-health': 'boolean',
    },
  },
  // How many of a player's credits are ore, which needs room and is spent first.
  state: { ore: { per: 'player', type: 'count', default: 0 } },
  rules: {
    'ra:in-base': {
      check({ kind, at, owner }, view) {
        const [x, y] = view.fields.kind(kind)['ra:centre'];
        const around = {
          x: at.x - YARD_SEARCH,
          y: at.y - YARD_SEARCH,
          width: 2 * YARD_SEARCH,
          height: 2 * YARD_SEARCH,
        };
        return view.buildingsIn(around).some((yard) => {
          const { 'ra:centre': centre, 'ra:base-range': range } = view.fields.kind(yard.kind);
          const [dx, dy] = [at.x + x - yard.at.x - centre[0], at.y + y - yard.at.y - centre[1]];
          return range > 0 && view.areAllies(owner, yard.owner) && dx * dx + dy * dy <= range * range;
        });
      },
    },
  },
  commands: {
    'ra:repair': {
      params: { id: 'own-building' },
      run(tx, { id }) {
        if (!tx.fields.kind(tx.building(id).kind)['ra:repair-step'])
          tx.refuse({ code: 'ra:no-repair', message: 'It cannot be repaired' });
        else if (!tx.timer({ key: `repair ${id}` })) repairStep(tx, { id });
      },
    },
    'ra:repair-step': { hostOnly: true, params: { id: 'building' }, run: repairStep },
    'ra:unload': {
      hostOnly: true,
      params: { player: 'player', ore: 'count' },
      run(tx, { player, ore }) {
        const credits = Math.min(ore, getCaps(tx, player).credits - tx.state.ore.get(player));
        tx.refund(player, { credits });
        tx.state.ore.set(player, tx.state.ore.get(player) + credits);
      },
    },
  },
  effects: {
    resources(tx, { player, delta: { credits = 0 } }) {
      if (credits < 0) tx.state.ore.set(player, Math.max(0, tx.state.ore.get(player) + credits));
    },
    added(tx, { building }) {
      if (building.owner) takeStock(tx, building, [building.owner]);
    },
    changed(tx, { building, cause }) {
      if (cause === 'placed') buildLines(tx, building);
      if (cause === 'damaged' || cause === 'healed') scalePower(tx, building);
      if (cause === 'captured')
        takeStock(
          tx,
          building,
          getPlayers(tx).map(({ name }) => name),
        );
    },
    removed(tx, { building, cause }) {
      const { id, kind, owner, health } = building;
      const { 'ra:value': value, 'ra:sells-by-value': sellsByValue } = tx.fields.kind(kind);
      tx.cancelTimer({ key: `repair ${id}` });
      if (!owner) return;
      takeStock(tx, building, [owner]);
      if (cause !== 'demolished' || !sellsByValue) return;
      const credits = Math.floor((value * ENGINE.refundPercent * health) / (100 * mostHealth(tx, building)));
      tx.refund(owner, { credits });
    },
  },
});
