import { catalogFor } from './game.js';

/** The catalog of the laws, with every sort of modifier on top. */
export function modifiedCatalog(settings) {
  const catalog = catalogFor(settings);
  const given = {
    city: [
      { to: { kinds: ['city'] }, sites: true, scope: 'team', add: { cost: { gold: 3 } } },
      {
        scope: 'city',
        to: { owner: 'ally' },
        when: { flags: ['plough'] },
        percent: { speed: 30, cost: -10 },
      },
    ],
    granary: [
      { scope: 'city', percent: { yields: { food: 25 }, upkeep: -20 } },
      { distance: 2, to: { kinds: ['wall'] }, add: { yields: { wood: 0.5 }, properties: { reach: 1 } } },
    ],
    farm: [{ distance: 2, metric: 'euclidean', stacks: false, scope: 'team', multiply: { yields: 110 } }],
    keep: [
      { scope: 'self', when: { short: 'power' }, add: { yields: { gold: -1 } } },
      { sites: true, multiply: { cost: { wood: 105 } } },
    ],
    forge: [{ distance: 3, add: { buildTime: -0.25 }, percent: { cost: -20, speed: 50 } }],
    generator: [{ to: { terrain: ['hill'] }, when: { notFlags: ['plough'] }, add: { yields: { gold: 1 } } }],
    wall: [{ scope: 'enclosure', stacks: false, percent: { properties: { reach: 50 } } }],
    tree: [
      {
        scope: 'world',
        distance: 4,
        percent: { yields: -10, speed: -25, buildTime: 10, properties: { reach: -10 } },
      },
    ],
    sign: [{ scope: 'world', to: { owner: 'enemy' }, stacks: false, multiply: { yields: 90, speed: 80 } }],
    bridge: [{ scope: 'enclosure', add: { yields: { food: 0.25 } } }],
  };
  const more = {
    city: { city: { radius: 3, buildsWith: 'food' }, yields: { food: 1.5 } },
    wall: { properties: { reach: 2 }, encloses: true },
    farm: { properties: { reach: 0.5 } },
  };
  const buildings = Object.entries(catalog.buildings).map(([kind, fields]) => [
    kind,
    { ...fields, ...more[kind], modifiers: given[kind] },
  ]);
  const modifiers = [
    { when: { flags: ['plough'] }, to: { zones: ['rich'] }, percent: { yields: 50, cost: 15 } },
    { when: { short: 'power' }, multiply: { speed: 50 } },
  ];
  return { ...catalog, buildings: Object.fromEntries(buildings), modifiers };
}
