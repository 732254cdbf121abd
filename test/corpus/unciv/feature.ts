// All of Unciv's building rules that a catalog cannot say.
import {
  defineFeature,
  getCityAt,
  getGrid,
  getKind,
  getPlayers,
  getQueue,
  getYields,
  HOST,
} from 'groundplan';

const grid = getGrid('hex-odd-r');
const within = (at, radius) => Array.from({ length: radius + 1 }, (_, ring) => grid.ring(at, ring)).flat();
const fieldsOf = (tx, { kind }) => tx.fields.kind(kind);
const hasTag = (tx, { kind }, tag) => getKind(tx, kind).tags.includes(tag);
const finishedOf = (tx, owner) => tx.buildings().filter((one) => one.owner === owner && one.work !== 'build');
const citiesOf = (tx, owner) => finishedOf(tx, owner).filter(({ kind }) => kind === 'City center');
const setList = (tx, id, name, ...modifiers) =>
  tx.execute(HOST, { type: 'set-modifiers', id, name, modifiers });

function closestCity(tx, { owner, at }) {
  return citiesOf(tx, owner).sort((a, b) => grid.distance(a.at, at) - grid.distance(b.at, at))[0];
}

/** A free building costs no maintenance, even if the city had it before. */
function giveFree(tx, { id: city, owner }, wanted) {
  const { flags } = getPlayers(tx).find(({ name }) => name === owner);
  const variants = tx.fields.kind(wanted)['unciv:variants'];
  const kind = flags.map((nation) => variants[nation]).find(Boolean) ?? wanted;
  const had = finishedOf(tx, owner).find((one) => one.city === city && hasTag(tx, one, kind));
  const id = had?.id ?? tx.execute(HOST, { type: 'place', kind, city, player: owner }).placed[0];
  setList(tx, id, 'Free', { multiply: { upkeep: 0 } });
}

/** The centre's minimum applies after what buildings add to its tile, and before percentages. */
function topUp(tx, city) {
  const lines = getYields(tx, city.id).lines.filter(
    ({ modifier }) => modifier?.label !== 'Minimum' && !modifier?.percent,
  );
  const lacking = Object.entries(fieldsOf(tx, city)['unciv:minimum']).map(([stat, least]) => {
    const has = lines.reduce((sum, { yields }) => sum + (yields[stat] ?? 0), 0);
    return [stat, Math.max(0, least - has)];
  });
  setList(tx, city.id, 'Minimum', { add: { yields: Object.fromEntries(lacking) } });
}

function refreshCities(tx, owner) {
  const buildings = finishedOf(tx, owner);
  const everywhere = buildings.flatMap((one) => fieldsOf(tx, one)['unciv:free-everywhere'] ?? []);
  for (const city of citiesOf(tx, owner)) {
    const here = buildings.filter((one) => one.city === city.id).map((one) => fieldsOf(tx, one));
    for (const wanted of [...everywhere, ...here.flatMap((fields) => fields['unciv:free-here'] ?? [])])
      giveFree(tx, city, wanted);
    const [order] = getQueue(tx, { city: city.id });
    const bonus = here.reduce((sum, fields) => sum + (fields['unciv:building-bonus'] ?? 0), 0);
    const percent = { yields: { production: order && hasTag(tx, order, 'building') ? bonus : 0 } };
    setList(tx, city.id, 'Building', { scope: 'city', percent });
    topUp(tx, city);
  }
}

function giveTimber(tx, building, timber) {
  const city = closestCity(tx, building);
  const [order] = city ? getQueue(tx, { city: city.id }) : [];
  if (!order) return;
  const away = grid.distance(city.at, building.at);
  const isOurs = tx.building(getCityAt(tx, building.at) ?? 0)?.owner === building.owner;
  const time = Math.floor(timber * (away === 1 ? 1 : (6 - away) / 4) * (isOurs ? 1 : 2 / 3));
  if (time > 0) tx.execute(HOST, { type: 'add-work', id: order.id, time });
}

/** A modifier's speed is for building and upgrading. Unciv's workers repair and remove faster too. */
function hurry(tx, { id, owner, job }) {
  const bonus = finishedOf(tx, owner).reduce(
    (sum, one) => sum + (fieldsOf(tx, one)['unciv:labour-bonus'] ?? 0),
    0,
  );
  if (bonus > 0) tx.execute(HOST, { type: 'add-work', id, time: (job.timeLeft * bonus) / (100 + bonus) });
}

function finish(tx, building) {
  const { id, at, owner, layer } = building;
  // An order that takes no time is both added finished and completed.
  if (tx.state.finished.get(id)) return;
  tx.state.finished.set(id, true);
  const fields = fieldsOf(tx, building);
  if (fields['unciv:provides']) tx.refund(owner, fields['unciv:provides']);
  for (const feature of fields['unciv:clears'] ?? []) {
    const terrain = tx.fields.terrain(tx.terrainAt(at))['unciv:without'][feature];
    if (terrain) tx.execute(HOST, { type: 'set-terrain', at, terrain });
    const above = tx.buildingAt(at, 'structure');
    if (above && fieldsOf(tx, above)['unciv:needs']?.includes(feature))
      tx.execute(HOST, { type: 'destroy', id: above.id });
  }
  if (fields['unciv:timber']) giveTimber(tx, building, fields['unciv:timber']);
  if (layer === 'clearing') tx.execute(HOST, { type: 'destroy', id });
  if (!fields['unciv:claims']) return;
  const isFree = (cell) => tx.building(getCityAt(tx, cell) ?? 0)?.owner !== owner;
  const add = within(at, fields['unciv:claims']).filter(
    (cell) => isFree(cell) && tx.buildingAt(cell)?.kind !== 'City center',
  );
  tx.execute(HOST, { type: 'set-territory', city: closestCity(tx, building).id, add });
}

export const unciv = defineFeature({
  name: 'unciv:rules',
  state: { finished: { per: 'building', default: false } },
  fields: {
    terrain: { 'unciv:without': 'json' },
    kind: {
      'unciv:variants': 'json',
      'unciv:free-here': 'kind',
      'unciv:free-everywhere': 'kind',
      'unciv:provides': 'amounts',
      'unciv:lost-on-capture': 'boolean',
      'unciv:building-bonus': 'count',
      'unciv:labour-bonus': 'count',
      'unciv:minimum': 'amounts',
      'unciv:clears': 'string[]',
      'unciv:needs': 'string[]',
      'unciv:timber': 'count',
      'unciv:claims': 'count',
    },
  },
  rules: {
    'unciv:owns-near': {
      description: 'Needs your own land nearby',
      params: { distance: 'count', terrain: 'terrain[]?' },
      check: ({ owner, cells: [at] }, view, { distance, terrain }) =>
        within(at, distance).some(
          (cell) => view.cityAt(cell)?.owner === owner && (terrain?.includes(view.terrainAt(cell)) ?? true),
        ),
    },
  },
  effects: {
    added(tx, { building }) {
      if (building.work === null) finish(tx, building);
      if (building.city || building.kind === 'City center') refreshCities(tx, building.owner);
    },
    changed(tx, { building, cause }) {
      const { id, owner, city } = building;
      if (!tx.building(id)) return;
      if (cause === 'completed') finish(tx, building);
      if (cause === 'damaged') setList(tx, id, 'Pillaged', { multiply: { yields: 0, upkeep: 0 } });
      if (cause === 'repairing' || cause === 'demolishing') hurry(tx, building);
      if (cause === 'repaired') setList(tx, id, 'Pillaged');
      if (cause === 'captured' && fieldsOf(tx, building)['unciv:lost-on-capture'])
        tx.execute(HOST, { type: 'destroy', id });
      if (city) refreshCities(tx, owner);
    },
    removed(tx, { building }) {
      if (building.city) refreshCities(tx, building.owner);
    },
    flags: (tx, { player }) => refreshCities(tx, player),
    terrain: refreshCentre,
    zone(tx, { added, removed }) {
      for (const at of [...added, ...removed]) refreshCentre(tx, { at });
    },
  },
});

function refreshCentre(tx, { at }) {
  const city = tx.buildingAt(at, 'structure');
  if (city?.kind === 'City center') topUp(tx, city);
}
