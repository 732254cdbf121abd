// Turns Unciv's ruleset into a catalog. With `withFeature`, the catalog also has the fields that feature.ts reads.
import { isLeftToTheGame, STATS, tileName, tilesOf } from './source.js';

/** A building that is bought with gold is a second kind, with the first one's tags. */
export const bought = (name) => `${name} (bought)`;

const statsOf = (entry = {}) =>
  Object.fromEntries(STATS.filter((stat) => entry[stat]).map((stat) => [stat, entry[stat]]));

/** Reads "+1 Food, +2 Gold". */
const readStats = (text) =>
  Object.fromEntries(
    text.split(', ').map((part) => [part.split(' ')[1].toLowerCase(), Number.parseInt(part, 10)]),
  );

const known = (...flags) => ({ rule: 'requires', flags: flags.filter(Boolean) });
const setting = (flag) => ({ ...known(flag), hides: true });
const on = (...terrain) => ({ rule: 'on-terrain', terrain });
const notOn = (...terrain) => ({ rule: 'not-on-terrain', terrain });
const any = (...rules) => ({ rule: 'any', rules });
const all = (...rules) => ({ rule: 'all', rules });
const not = (rule, more = {}) => ({ rule: 'not', rules: [rule], ...more });
const inCity = (tag) => ({ rule: 'requires', tags: [tag], scope: 'city' });
const CANCELS = { whenBroken: 'demolish', untilFinished: true };

/** The group of the tiles that one of Unciv's filters matches. */
const tiles = (filter) => `${filter} tiles`;
/** The group of the tiles whose topmost terrain is this one. */
const topped = (terrain) => `open ${terrain}`;

const improversOf = (resource) => resource.improvedBy ?? [resource.improvement].filter(Boolean);
const goldPrice = ({ hurryCostModifier = 0 }, cost, percent = 0) =>
  10 * Math.floor(((30 * cost) ** 0.75 * (1 + hurryCostModifier / 100) * (1 + percent / 100)) / 10);

class Converter {
  constructor(ruleset, withFeature) {
    Object.assign(this, ruleset, { withFeature, tiles: tilesOf(ruleset) });
    this.groups = {};
    this.kinds = {};
    this.removals = ruleset.improvements
      .map(({ name, techRequired }) => ({ feature: name.replace('Remove ', ''), tech: techRequired }))
      .filter(({ feature }) => this.terrain(feature));
    this.terrainFields = Object.fromEntries(
      this.tiles.map((tile) => [tileName(tile), this.convertTile(tile)]),
    );
  }

  terrain(name) {
    return this.terrains.find((terrain) => terrain.name === name);
  }

  resource(name) {
    return this.resources.find((resource) => resource.name === name);
  }

  /** Fields that only the feature knows. */
  code(fields) {
    return this.withFeature ? fields : {};
  }

  /** Defines a group, and gives a list with its name, or with nothing if it would be empty. */
  group(name, matches) {
    const members = this.tiles.filter(matches).map(tileName);
    if (members.length > 0) this.groups[name] = members;
    return members.length > 0 ? [name] : [];
  }

  convertTile(tile) {
    const layers = tile.terrains.map((name) => this.terrain(name));
    const hidesLower = ({ overrideStats, uniques = [] }) =>
      overrideStats || uniques.some((unique) => unique.startsWith('Nullifies'));
    const yields = {};
    for (const layer of layers.slice(Math.max(0, layers.findLastIndex(hidesLower))))
      for (const [stat, amount] of Object.entries(statsOf(layer)))
        yields[stat] = (yields[stat] ?? 0) + amount;

    const filters = [...tile.terrains, layers[0].type];
    const having = (unique) => layers.some(({ uniques }) => uniques?.some((text) => text.startsWith(unique)));
    if (having('Fresh water')) filters.push('Fresh water');
    if (having('Nullifies')) filters.push('Barren');
    if (layers.some(({ impassable }) => impassable)) filters.push('Impassable');
    if (tile.resource) filters.push(tile.resource, `${this.resource(tile.resource).resourceType} resource`);
    for (const name of [...filters.map(tiles), topped(tile.terrains.at(-1))])
      this.groups[name] = [...(this.groups[name] ?? []), tileName(tile)];

    const without = ({ feature }) => [
      feature,
      tileName({ ...tile, terrains: tile.terrains.filter((name) => name !== feature) }),
    ];
    const cleared = this.removals.filter(({ feature }) => tile.terrains.includes(feature)).map(without);
    return { yields, ...this.code({ 'unciv:without': Object.fromEntries(cleared) }) };
  }

  /** What a worked tile earns beyond its terrains' own yields. */
  workedTile() {
    const resources = this.resources.filter(({ name }) => this.groups[tiles(name)]);
    return {
      abstract: true,
      tags: ['worked'],
      adjacency: [
        { when: { zones: ['River'] }, yields: statsOf(this.terrain('River')) },
        ...resources.map((resource) => ({ when: this.seen(resource), yields: statsOf(resource) })),
      ],
    };
  }

  seen({ name, revealedBy }) {
    return { terrain: [tiles(name)], flags: revealedBy ? [revealedBy] : [] };
  }

  /** Modifiers for "[stats] from [filter] tiles [in this city]". */
  fromTiles(stats, filter, without) {
    const modifier = (where, flags = []) => ({
      scope: 'city',
      to: { tags: ['worked'], ...where },
      when: { flags },
      add: { yields: readStats(stats) },
    });
    if (filter === 'River') return [modifier({ zones: ['River'] })];
    if (this.resource(filter))
      return [modifier({ terrain: [tiles(filter)] }, this.seen(this.resource(filter)).flags)];
    if (filter === 'Water resource') {
      return this.resources.flatMap((resource) => {
        const isMatch = (tile) =>
          tile.resource === resource.name && this.groups[tiles('Water')].includes(tileName(tile));
        return this.group(`${resource.name} at sea`, isMatch).map((name) =>
          modifier({ terrain: [name] }, this.seen(resource).flags),
        );
      });
    }
    if (!without) return [modifier({ terrain: [tiles(filter)] })];
    const isMatch = ({ terrains }) => terrains.includes(filter) && !terrains.includes(without);
    return [modifier({ terrain: this.group(`${filter} without ${without}`, isMatch) })];
  }

  /** A percentage of a city's gross income. An improvement's loss, unlike maintenance, is part of that. */
  percentOf(percent, scope) {
    return [
      { scope, percent: { yields: percent } },
      { scope, to: { tags: ['improvement'] }, percent: { upkeep: percent } },
    ];
  }

  productionCost({ cost, requiredTech, isWonder, isNationalWonder }) {
    const column = this.columns.find(({ techs }) => techs.some(({ name }) => name === requiredTech));
    return cost ?? (isWonder || isNationalWonder ? column.wonderCost : column.buildingCost);
  }

  get purchasable() {
    return this.buildings.filter(
      ({ isWonder, isNationalWonder, uniques = [] }) =>
        !isWonder &&
        !isNationalWonder &&
        !uniques.includes('Unbuildable') &&
        !uniques.includes('Cannot be hurried'),
    );
  }

  /** Each pattern gives the fields of a building that has a matching unique. */
  buildingUniques(name) {
    const rule = (...rules) => ({ rules });
    const modifier = (...modifiers) => ({ modifiers });
    return [
      ['[] from [] tiles [in this city]', (stats, filter) => modifier(...this.fromTiles(stats, filter))],
      ['[] from [] tiles without [] [in this city]', (...params) => modifier(...this.fromTiles(...params))],
      [
        '[] [in this city] <after discovering []>',
        (stats, tech) => ({ adjacency: [{ when: { flags: [tech] }, yields: readStats(stats) }] }),
      ],
      [
        '[]% [] [in all cities]',
        (n, stat) => modifier(...this.percentOf({ [stat.toLowerCase()]: +n }, 'player')),
      ],
      [
        '[] [in all cities]',
        (stats) => modifier({ to: { kinds: ['City center'] }, add: { yields: readStats(stats) } }),
      ],
      [
        '[] from every []',
        (stats, tag) => modifier({ to: { tags: [tag] }, add: { yields: readStats(stats) } }),
      ],
      [
        '[] from every specialist [in all cities]',
        (stats) => modifier({ to: { kinds: ['Specialist'] }, add: { yields: readStats(stats) } }),
      ],
      [
        '[]% [Gold] from Trade Routes',
        (n) => modifier({ to: { kinds: ['Trade'] }, multiply: { yields: 100 + +n } }),
      ],
      [
        '[] per [] population [in this city]',
        (stats, n) => ({ properties: { per: { population: +n, yields: readStats(stats) } } }),
      ],
      [
        '[] per [] social policies adopted',
        (stats, n) => ({ properties: { per: { policies: +n, yields: readStats(stats) } } }),
      ],
      [
        'Can build [all] improvements at a []% rate',
        (n) => ({
          ...modifier({ to: { tags: ['labour'] }, percent: { speed: +n } }),
          ...this.code({ 'unciv:labour-bonus': +n }),
        }),
      ],
      [
        '[]% Production when constructing [All] buildings [in this city]',
        // A modifier's speed multiplies the city's production, where Unciv adds this to its other percentages.
        (n) =>
          this.withFeature
            ? { 'unciv:building-bonus': +n }
            : modifier({ scope: 'city', to: { tags: ['building'] }, percent: { speed: +n } }),
      ],
      [
        '[Gold] cost of purchasing items in cities []%',
        // Unciv rounds down to tens after the discount, so each price gets its own.
        (n) =>
          modifier(
            ...this.purchasable.map((other) => {
              const cost = this.productionCost(other);
              const gold = goldPrice(other, cost, +n) - goldPrice(other, cost);
              return { to: { kinds: [bought(other.name)] }, add: { cost: { gold } } };
            }),
          ),
      ],
      [
        'Cost increases by [] per owned city',
        (n) => this.add('City center', modifier({ to: { kinds: [name] }, add: { buildTime: +n } })),
      ],
      ['Must be on [River]', () => rule({ rule: 'in-zone', zone: 'River' })],
      ['Must not be on []', (filter) => rule(notOn(tiles(filter)))],
      ['Must be next to [Fresh water]', () => rule({ rule: 'in-zone', zone: 'Fresh water' })],
      ['Must be next to []', (filter) => rule({ rule: 'near', terrain: [tiles(filter)], distance: 1 })],
      [
        'Must have an owned [{non-[Natural Wonder]} {Mountain}] within [] tiles',
        (n) =>
          rule({
            rule: this.withFeature ? 'unciv:owns-near' : 'near',
            terrain: [topped('Mountain')],
            distance: +n,
          }),
      ],
      [
        'Only available <if [] is constructed in all [non-[Puppeted]] cities>',
        (needed) => {
          const tags = [`${needed} or a puppet ruler`];
          for (const other of this.buildings)
            if ([other.name, other.replaces].includes(needed)) this.add(`${other.name} (any)`, { tags });
          this.add('Puppeted', { tags });
          return rule({ rule: 'requires', tags, scope: 'every-city' });
        },
      ],
      ['Only available <in cities without a []>', (other) => rule(not(inCity(other), { hides: true }))],
      ['Only available <when [] Victory is enabled>', (victory) => rule(setting(victory))],
      ['Only available <when religion is enabled>', () => rule(setting('religion'))],
      ['Only available <when espionage is enabled>', () => rule(setting('espionage'))],
      [
        'Only available <when nuclear weapons are enabled> <hidden from users>',
        () => rule(setting('nuclear weapons')),
      ],
      [
        'Unavailable <when number of [Completed Policy branches] is less than []>',
        (n) => rule(setting(`${n} policy branches`)),
      ],
      [
        'Can only be built <in [] cities>',
        (status) => rule({ rule: 'requires', kinds: [status], scope: 'city' }),
      ],
      ['Limited to [] per Civilization', (n) => rule({ rule: 'limit', max: +n, tags: [name], hides: true })],
      ['Unbuildable', () => ({ placeable: false })],
      ['Cannot be hurried', () => ({})],
      ['Gain a free [] [in this city]', (tag) => this.code({ 'unciv:free-here': tag })],
      ['Gain a free [] [in all cities]', (tag) => this.code({ 'unciv:free-everywhere': tag })],
      ['Provides [] []', (n, resource) => this.code({ 'unciv:provides': { [resource]: +n } })],
      ['Destroyed when the city is captured', () => this.code({ 'unciv:lost-on-capture': true })],
    ];
  }

  /** Adds fields to a kind: lists grow, and anything else is set. */
  add(kind, fields = {}) {
    this.kinds[kind] ??= {};
    for (const [field, value] of Object.entries(fields))
      this.kinds[kind][field] = Array.isArray(value) ? [...(this.kinds[kind][field] ?? []), ...value] : value;
  }

  addUniques(kind, uniques, patterns) {
    for (const unique of uniques.filter((text) => !isLeftToTheGame(text))) {
      const matchers = patterns.map(([pattern, fields]) => {
        const escaped = pattern.replace(/[[\]{}()+]/g, '\\$&').replaceAll('\\[\\]', '\\[([^\\]]+)\\]');
        return [new RegExp(`^${escaped}$`).exec(unique), fields];
      });
      const [match, fields] = matchers.find(([found]) => found) ?? [];
      if (!match) throw new Error(`${kind}: no pattern for "${unique}"`);
      this.add(kind, fields(...match.slice(1)));
    }
  }

  nearImproved(name) {
    const resource = this.resource(name);
    const great = this.improvements.filter(({ uniques }) => uniques.includes('Great Improvement'));
    const kinds = [...improversOf(resource), 'City center'];
    if (resource.resourceType === 'Strategic') kinds.push(...great.map((improvement) => improvement.name));
    return { rule: 'near', kinds, terrain: [tiles(name)], owner: 'self', finished: true, distance: 3 };
  }

  addBuilding(building) {
    const {
      name,
      replaces,
      uniqueTo,
      requiredTech,
      requiredBuilding,
      requiredResource,
      maintenance = 0,
    } = building;
    const kind = `${name} (any)`;
    const yields = statsOf(building);
    const rivals = this.buildings.filter((other) => other.replaces === name);
    const nearby = building.requiredNearbyImprovedResources;
    this.add(kind, {
      abstract: true,
      name,
      extends: building.isWonder ? 'world wonder' : building.isNationalWonder ? 'wonder' : 'building',
      tags: [name, replaces].filter(Boolean),
      yields: { ...yields, gold: (yields.gold ?? 0) - maintenance },
      cost: requiredResource ? { [requiredResource]: 1 } : {},
      modifiers: building.percentStatBonus ? this.percentOf(building.percentStatBonus, 'city') : [],
      rules: [
        known(requiredTech),
        { rule: 'limit', max: 1, tags: [name], scope: 'city', finished: true, hides: true, ...CANCELS },
        ...(uniqueTo ? [setting(uniqueTo)] : []),
        ...rivals.map((other) => not(known(other.uniqueTo), { hides: true })),
        ...(requiredBuilding ? [inCity(requiredBuilding)] : []),
        ...(nearby ? [any(...nearby.map((resource) => this.nearImproved(resource)))] : []),
      ],
    });
    this.addUniques(kind, building.uniques ?? [], this.buildingUniques(name));
    const cost = this.productionCost(building);
    const variants = Object.fromEntries(rivals.map((other) => [other.uniqueTo, other.name]));
    this.add(name, { extends: kind, buildTime: cost, ...this.code({ 'unciv:variants': variants }) });
    if (this.purchasable.includes(building))
      this.add(bought(name), {
        extends: kind,
        queueName: 'purchases',
        cost: { gold: goldPrice(building, cost) },
      });
  }

  improvementUniques() {
    const bonus = (stats, more) => ({ adjacency: [{ yields: readStats(stats), ...more }] });
    const elsewhere = () => ({});
    return [
      ['[] <after discovering []>', (stats, tech) => bonus(stats, { when: { flags: [tech] } })],
      [
        '[] from [] tiles <after discovering []>',
        (stats, zone, tech) => bonus(stats, { when: { flags: [tech], zones: [zone] } }),
      ],
      [
        '[] for each adjacent []',
        (stats, what) =>
          bonus(stats, { from: this.terrain(what) ? { terrain: [tiles(what)] } : { kinds: [what] } }),
      ],
      ['Costs [] [Gold] per turn', (n) => ({ yields: { gold: -n } })],
      ['Cannot be built on [] tiles', (filter) => ({ rules: [notOn(tiles(filter))] })],
      [
        'Can only be built on [Coastal] tiles',
        () => ({ rules: [{ rule: 'next-to', terrain: [tiles('Coast')] }] }),
      ],
      ['Can only be built on [] tiles', (filter) => ({ rules: [on(tiles(filter))] })],
      ['Unbuildable', () => ({ placeable: false })],
      ['Irremovable', () => ({ demolishable: false })],
      ['Great Improvement', () => ({ rules: [setting('a great person')] })],
      [
        'Removes removable features when built',
        () => this.code({ 'unciv:clears': this.removals.map(({ feature }) => feature) }),
      ],
      ['Gain control over [all] tiles in a []-tile radius', (n) => this.code({ 'unciv:claims': +n })],
      [
        'Ensures a minimum tile yield of []',
        (stats) => (this.withFeature ? { 'unciv:minimum': readStats(stats) } : this.topUps(readStats(stats))),
      ],
      ['Can be built outside your borders', elsewhere],
      ['Can be built just outside your borders', elsewhere],
      ['Can also be built on tiles adjacent to fresh water', elsewhere],
      ['Can only be built to improve a resource', elsewhere],
      ['Does not need removal of []', elsewhere],
    ];
  }

  /** What a tile and its resource yield of a stat. */
  tileYield(tile, stat) {
    return (
      (this.terrainFields[tileName(tile)].yields[stat] ?? 0) + (this.resource(tile.resource)?.[stat] ?? 0)
    );
  }

  /** A minimum as data: what each tile lacks by itself. */
  topUps(minimum) {
    const adjacency = Object.entries(minimum).flatMap(([stat, least]) =>
      Array.from({ length: least }, (_, has) => ({
        when: { terrain: this.group(`at most ${has} ${stat}`, (tile) => this.tileYield(tile, stat) <= has) },
        yields: { [stat]: 1 },
      })),
    );
    return { adjacency };
  }

  /** The rules about the ground under an improvement. */
  groundRules({ name, terrainsCanBeBuiltOn: listed = [], uniques }) {
    const spared = uniques.flatMap((unique) => /^Does not need removal of \[(.*)\]$/.exec(unique)?.[1] ?? []);
    const allowed = [...listed, ...spared];
    const clears = uniques.includes('Removes removable features when built');
    const removals = clears ? this.removals : [];
    const barring = this.terrains.filter(
      (terrain) =>
        terrain.unbuildable &&
        !allowed.includes(terrain.name) &&
        !removals.some(({ feature }) => feature === terrain.name),
    );
    const resources = this.resources.filter((resource) => improversOf(resource).includes(name));
    const places = resources.map((resource) => all(on(tiles(resource.name)), known(resource.revealedBy)));
    if (!uniques.includes('Can only be built to improve a resource'))
      places.push(on(...allowed.map((terrain) => (terrain === 'Land' ? tiles(terrain) : topped(terrain)))));
    if (uniques.includes('Can also be built on tiles adjacent to fresh water'))
      places.push(all({ rule: 'in-zone', zone: 'Fresh water' }, on(tiles('Land'))));
    return [
      notOn(...barring.map((terrain) => topped(terrain.name))),
      ...removals.map(({ feature, tech }) => any(notOn(tiles(feature)), known(tech))),
      ...(clears ? [notOn(tiles('Oasis'))] : []),
      any(...places),
    ];
  }

  /** What an improvement adds on the resources that it improves. No tile yields less than nothing. */
  resourceBonuses({ name, ...own }) {
    return this.resources
      .filter((resource) => improversOf(resource).includes(name))
      .flatMap((resource) =>
        Object.entries(statsOf(resource.improvementStats)).map(([stat, amount]) => {
          const canPay = (tile) =>
            tile.resource === resource.name && this.tileYield(tile, stat) + (own[stat] ?? 0) + amount >= 0;
          const terrain =
            amount > 0 ? [tiles(resource.name)] : this.group(`${resource.name} with ${stat}`, canPay);
          return { when: { ...this.seen(resource), terrain }, yields: { [stat]: amount } };
        }),
      );
  }

  borderRules({ uniques }) {
    if (uniques.includes('Can be built outside your borders')) return [];
    const isNear = this.withFeature && uniques.includes('Can be built just outside your borders');
    return [isNear ? { rule: 'unciv:owns-near', distance: 1 } : { rule: 'in-territory' }];
  }

  addImprovement(improvement) {
    const { name, turnsToBuild = 0, techRequired, uniqueTo, uniques } = improvement;
    const removed = /^Remove (.*)/.exec(name)?.[1];
    const isRoad = (kind) => kind === 'Road' || kind === 'Railroad';
    // These three are commands: cancel, repair and demolish.
    if (name === 'Cancel improvement order') return;
    if (name === 'Repair') return this.add('pillageable', { health: 2, repairTime: 2 * turnsToBuild });
    if (isRoad(removed)) return this.add(removed, { demolishTime: turnsToBuild });

    const rules = [
      known(techRequired),
      ...(uniqueTo ? [setting(uniqueTo)] : []),
      ...this.borderRules(improvement),
    ];
    this.add(name, { buildTime: turnsToBuild, yields: statsOf(improvement), rules });
    if (removed) {
      const bonus = this.terrain(removed).uniques.flatMap(
        (unique) => /one-time bonus of \[\+(\d+) Production/.exec(unique)?.[1] ?? [],
      );
      const clearing = { 'unciv:clears': [removed], 'unciv:timber': Number(bonus[0] ?? 0) };
      this.add(name, {
        extends: 'labour',
        layer: 'clearing',
        rules: [on(tiles(removed))],
        ...this.code(clearing),
      });
    } else if (isRoad(name)) {
      this.add(name, { extends: ['labour', 'pillageable'], layer: 'road', rules: [on(tiles('Land'))] });
    } else if (name === 'City center') {
      this.add(name, { extends: 'worked tile', city: { radius: 1, buildsWith: 'production' } });
    } else {
      const parents = uniques.includes('Unpillagable') ? ['improvement'] : ['improvement', 'pillageable'];
      this.add(name, {
        extends: parents,
        rules: this.groundRules(improvement),
        adjacency: this.resourceBonuses(improvement),
      });
      // Clearing a feature takes with it an improvement that could stand on nothing else.
      const { terrainsCanBeBuiltOn: needs = [] } = improvement;
      if (needs.every((terrain) => this.terrain(terrain)?.type === 'TerrainFeature'))
        this.add(name, this.code({ 'unciv:needs': needs }));
    }
    this.addUniques(name, uniques, this.improvementUniques());
  }

  catalog() {
    const limit = (scope, more) => ({ rule: 'limit', max: 1, scope, hides: true, ...more });
    const inACity = { needsTile: false };
    Object.assign(this.kinds, {
      building: { abstract: true, ...inACity, tags: ['building'], rules: [limit('city')] },
      wonder: {
        abstract: true,
        ...inACity,
        rules: [limit('player'), not({ rule: 'requires', kinds: ['Puppeted'], scope: 'city' })],
      },
      'world wonder': {
        abstract: true,
        extends: 'wonder',
        rules: [limit('world', { finished: true, ...CANCELS })],
      },
      labour: {
        abstract: true,
        tags: ['labour'],
        terrainYields: false,
        rules: [notOn(tiles('Impassable')), { rule: 'away-from', kinds: ['City center'], distance: 1 }],
      },
      improvement: { abstract: true, extends: 'labour', tags: ['improvement'], replaceGroup: 'improvement' },
      pillageable: { abstract: true },
      'worked tile': this.workedTile(),
      // The game places these, to say what it knows.
      Citizen: { extends: 'worked tile', layer: 'citizen', placeable: false },
      ...Object.fromEntries(
        ['Specialist', 'Trade', 'Puppeted', 'Annexed', 'Holy'].map((name) => [
          name,
          { ...inACity, placeable: false },
        ]),
      ),
    });
    for (const improvement of this.improvements) this.addImprovement(improvement);
    this.add('Road', { upgrades: ['Railroad'] });
    for (const building of this.buildings) this.addBuilding(building);
    const nothing = { yields: 0, upkeep: 0 };
    return {
      resources: [
        ...STATS,
        ...this.resources.filter(({ resourceType }) => resourceType === 'Strategic').map(({ name }) => name),
      ],
      layers: ['road', 'citizen', 'clearing', 'structure'],
      terrains: this.terrainFields,
      terrainGroups: this.groups,
      buildings: this.kinds,
      modifiers: [
        { name: 'Not worked', to: { tags: ['improvement'], zones: ['idle'] }, multiply: nothing },
        { name: 'Fallout', to: { tags: ['improvement'], terrain: [tiles('Barren')] }, multiply: nothing },
      ],
      settings: { demolishRefund: 0 },
    };
  }
}

export function convert(ruleset, withFeature) {
  return new Converter(ruleset, withFeature).catalog();
}
