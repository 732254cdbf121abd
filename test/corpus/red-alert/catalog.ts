// Converts Red Alert's structures to a catalog, in which a unit of time is one of the game's ticks.
import { buildTicks, ENGINE, FACTIONS, lowPowerPercent, STRUCTURES, TECH_LEVELS, YARD } from './openra.js';

const QUEUES = [...new Set(STRUCTURES.flatMap(({ queue }) => queue ?? []))];
/** The engine's table of times by yards is a sixth more speed for each, rounded. */
const SPEED_BY_YARD = Math.round(100 / 6);

/** A captured yard keeps its faction's structures, so each faction has a kind of yard. */
export function kindOf({ name }, faction) {
  return name === YARD.name ? `${name}.${faction}` : name;
}

function prerequisiteRule(word) {
  if (word.startsWith('!')) return { rule: 'not', rules: [prerequisiteRule(word.slice(1))] };
  return { rule: 'requires', [TECH_LEVELS.at(-1).includes(word) ? 'flags' : 'tags']: [word] };
}

function rulesOf({ prerequisites, queue, limit, terrains, needsArea, adjacent, needsBase }) {
  const whileOrdered = { whenBroken: 'demolish', untilFinished: true };
  const base = {
    rule: 'near',
    id: 'base',
    tags: ['base'],
    distance: YARD.baseRange,
    metric: 'euclidean',
    owner: 'ally',
  };
  return [
    ...[...prerequisites, `makes.${queue}`].map((word) => ({ ...prerequisiteRule(word), ...whileOrdered })),
    ...(limit > 0 ? [{ rule: 'limit', max: limit }] : []),
    { rule: 'on-terrain', terrain: terrains },
    { rule: 'near', tags: needsArea.map((type) => `area.${type}`), distance: adjacent, owner: 'ally' },
    ...(needsBase ? [base] : []),
  ];
}

function powerOf({ power, stopsOnLowPower }) {
  if (power >= 0) return { supply: power };
  return { demand: -power, whenShort: stopsOnLowPower ? 'stop' : 'work' };
}

function convert(one, faction) {
  const { cost, value, health, queue, repairStep } = one;
  const provided = one.provides.filter(({ factions, needs }) =>
    factions.length > 0 ? factions.includes(faction) : needs.length === 0,
  );
  const ordering = {
    prebuilt: 'hold',
    queueName: queue,
    buildTime: queue && buildTicks(one),
    rules: queue && rulesOf(one),
  };
  return {
    footprint: one.rows.map((row) => row.replace(/X/g, 'x').replace(/\+/g, '=').replace(/_/g, '.')),
    rotatable: false,
    cost: { credits: cost },
    health,
    payment: 'gradual',
    tags: [
      ...provided.map(({ word }) => word),
      ...one.produces.map((type) => `makes.${type}`),
      ...one.givesArea.map((type) => `area.${type}`),
      ...(one.baseRange > 0 ? ['base'] : []),
      ...(queue ? [`queue.${queue}`] : []),
    ],
    ...(queue ? ordering : { placeable: false }),
    ...(one.lineRange > 0 && { connects: one.name }),
    ...(one.power !== 0 && { networks: { power: powerOf(one) } }),
    switchable: one.powersDown,
    ...(one.capacity > 0 && { capacity: { credits: one.capacity } }),
    ...(repairStep > 0 ? { repairTime: (health / repairStep) * ENGINE.repairPeriod } : { repairable: false }),
    demolishRefund: cost > 0 ? Math.round((ENGINE.refundPercent * value) / cost) : 0,
  };
}

const lowPower = QUEUES.map((queue) => ({
  when: { short: 'power' },
  to: { tags: [`queue.${queue}`] },
  multiply: { speed: Math.round(10_000 / lowPowerPercent(queue)) },
}));

function catalogOf(fieldsOf, modifiers) {
  const kinds = STRUCTURES.flatMap((one) =>
    (one === YARD ? FACTIONS : [undefined]).map((faction) => [
      kindOf(one, faction),
      fieldsOf(one, convert(one, faction)),
    ]),
  );
  return {
    resources: ['credits'],
    terrains: { Clear: {}, Road: {}, Rough: {}, Water: { buildable: false, walkable: false } },
    buildings: Object.fromEntries(kinds),
    modifiers,
    settings: {
      playerWideNetworks: ['power'],
      caps: { credits: 0 },
      refundByHealth: true,
      repairCost: ENGINE.repairPercent,
    },
  };
}

/** Each yard adds speed, and the first one's share is taken off again. */
export const dataAlone = catalogOf(
  (one, fields) => (one === YARD ? { ...fields, modifiers: [speedUp(1)] } : fields),
  [...lowPower, speedUp(-1)],
);

function speedUp(yards) {
  return { to: { tags: QUEUES.map((queue) => `queue.${queue}`) }, percent: { speed: yards * SPEED_BY_YARD } };
}

/** The same, less what the feature does exactly, and with the figures that it reads. */
export const withFeature = catalogOf(
  (one, { repairTime: _time, rules = [], ...fields }) => ({
    ...fields,
    rules: rules.map((rule) => (rule.id === 'base' ? { rule: 'ra:in-base' } : rule)),
    repairable: false,
    ...(one.value !== one.cost && { demolishRefund: 0, 'ra:sells-by-value': true }),
    'ra:value': one.value,
    'ra:centre': [one.centre.x, one.centre.y],
    'ra:base-range': one.baseRange,
    'ra:line-range': one.lineRange,
    'ra:repair-step': one.repairStep,
    'ra:power-by-health': one.powerByHealth,
  }),
  lowPower,
);
