// A plain model of Unciv's rules, which reads the source files directly. It uses nothing of Groundplan or the converter.
import { CITIES, distance, HEIGHT, WIDTH } from './board.js';
import { STATS, tileName } from './source.js';

const paramsOf = (unique) => [...unique.matchAll(/\[([^[\]]*)\]/g)].map(([, param]) => param);

/** The parameters of each of an entry's uniques that reads like `shape` once they are taken out. */
function uniquesLike({ uniques = [] }, shape) {
  return uniques.filter((unique) => unique.replace(/\[[^[\]]*\]/g, '[]') === shape).map(paramsOf);
}

const has = ({ uniques = [] }, unique) => uniques.includes(unique);
const isAnyWonder = ({ isWonder, isNationalWonder }) => Boolean(isWonder || isNationalWonder);
const isRoad = (name) => name === 'Road' || name === 'Railroad';

class Stats {
  constructor() {
    for (const stat of STATS) this[stat] = 0;
  }

  /** Takes an entry with stats among its fields, or text such as "+1 Food, +2 Gold". */
  add(source, times = 1) {
    for (const stat of STATS) {
      const amount =
        typeof source === 'string' ? new RegExp(`([+-]\\d+) ${stat}`, 'i').exec(source)?.[1] : source?.[stat];
      this[stat] += Number(amount ?? 0) * times;
    }
    return this;
  }
}

export class Oracle {
  constructor(ruleset) {
    const byName = (list) => new Map(list.map((entry) => [entry.name, entry]));
    this.columns = ruleset.columns;
    for (const part of ['buildings', 'improvements', 'terrains', 'resources'])
      this[part] = byName(ruleset[part]);
    this.cities = CITIES.map(({ at, owner }) => ({ at, owner, founded: false }));
    this.players = { us: { facts: {}, stock: {} }, them: { facts: {}, stock: {} } };
    this.map = Array.from({ length: WIDTH * HEIGHT }, (_, index) => ({
      at: { x: index % WIDTH, y: Math.floor(index / WIDTH) },
      terrains: ['Grassland'],
    }));
  }

  // What the game feeds in.

  found(index) {
    const city = Object.assign(this.cities[index], {
      founded: true,
      built: [],
      free: [],
      status: [],
      specialists: 0,
      trade: 0,
    });
    for (const tile of this.around(city.at, 1)) tile.city ??= city;
    this.grantFree(city.owner);
  }

  know(facts, player = 'us') {
    this.players[player].facts = facts;
  }

  setStock(stock) {
    this.players.us.stock = { ...stock };
  }

  setTile(at, { tile, river, city, worked, improvement, road }) {
    const { terrains, resource } = tile;
    Object.assign(this.tile(at), {
      terrains,
      resource,
      river,
      worked,
      improvement,
      road,
      city: this.cities[city],
      pillaged: false,
    });
  }

  setCity(index, { buildings = [], status = [], specialists = 0, trade = 0 }) {
    const city = Object.assign(this.cities[index], {
      built: [],
      free: [],
      order: undefined,
      status,
      specialists,
      trade,
    });
    for (const name of buildings) this.complete(name, city);
  }

  pillage(at) {
    this.tile(at).pillaged = true;
  }

  capture(index) {
    const city = this.cities[index];
    city.owner = 'them';
    city.built = city.built.filter(
      (name) => !has(this.buildings.get(name), 'Destroyed when the city is captured'),
    );
  }

  // Tiles.

  tile({ x, y }) {
    return this.map[y * WIDTH + x];
  }

  around(at, radius) {
    return this.map.filter((tile) => distance(tile.at, at) <= radius);
  }

  neighbours(tile) {
    return this.around(tile.at, 1).filter((other) => other !== tile);
  }

  layers(tile) {
    return tile.terrains.map((name) => this.terrains.get(name));
  }

  knows(tech, player = 'us') {
    return tech === undefined || (this.players[player].facts.techs ?? []).includes(tech);
  }

  visibleResource(tile, player = 'us') {
    const resource = this.resources.get(tile.resource);
    return resource && this.knows(resource.revealedBy, player) ? resource : undefined;
  }

  isImprovedBy(resource, name) {
    return (
      name !== undefined && (resource?.improvement === name || Boolean(resource?.improvedBy?.includes(name)))
    );
  }

  hasFreshWater(tile) {
    return (
      Boolean(tile.river) ||
      this.around(tile.at, 1).some((near) => this.layers(near).some((layer) => has(layer, 'Fresh water')))
    );
  }

  matches(tile, filter, player = 'us') {
    const resource = this.visibleResource(tile, player);
    const { type } = this.layers(tile)[0];
    if (filter === 'River') return Boolean(tile.river);
    if (filter === 'Fresh water') return this.hasFreshWater(tile);
    if (filter === 'non-fresh water') return !this.hasFreshWater(tile);
    if (filter === 'Coastal')
      return type === 'Land' && this.neighbours(tile).some(({ terrains }) => terrains[0] === 'Coast');
    if (filter === 'Water resource') return type === 'Water' && resource !== undefined;
    if (filter === 'Bonus resource') return resource?.resourceType === 'Bonus';
    return [type, ...tile.terrains, resource?.name, tile.improvement].includes(filter);
  }

  cityOn(tile) {
    return this.cities.find(({ at, founded }) => founded && distance(at, tile.at) === 0);
  }

  tileStats(tile, city) {
    const { owner } = city;
    let stats = new Stats();
    let isBarren = false;
    for (const layer of this.layers(tile)) {
      isBarren ||= has(layer, 'Nullifies all other stats this tile provides');
      if (layer.overrideStats || isBarren) stats = new Stats();
      stats.add(layer);
    }
    const resource = this.visibleResource(tile, owner);
    stats.add(resource).add(tile.river && this.terrains.get('River'));
    for (const building of this.builtIn(city)) {
      for (const [amounts, filter, where] of uniquesLike(building, '[] from [] tiles []'))
        if (where === 'in this city' && this.matches(tile, filter, owner)) stats.add(amounts);
      for (const [amounts, filter, without] of uniquesLike(building, '[] from [] tiles without [] []'))
        if (this.matches(tile, filter) && !this.matches(tile, without)) stats.add(amounts);
    }
    const improvement = this.improvements.get(this.cityOn(tile) ? 'City center' : tile.improvement);
    if (improvement && !isBarren && !tile.pillaged) {
      stats.add(improvement).add(this.isImprovedBy(resource, improvement.name) && resource.improvementStats);
      for (const [amounts, tech] of uniquesLike(improvement, '[] <after discovering []>'))
        if (this.knows(tech, owner)) stats.add(amounts);
      for (const [amounts, filter, tech] of uniquesLike(
        improvement,
        '[] from [] tiles <after discovering []>',
      ))
        if (this.knows(tech, owner) && this.matches(tile, filter)) stats.add(amounts);
      for (const [amounts, filter] of uniquesLike(improvement, '[] for each adjacent []'))
        stats.add(amounts, this.neighbours(tile).filter((other) => this.matches(other, filter)).length);
    }
    const least = new Stats().add(
      uniquesLike(improvement ?? {}, 'Ensures a minimum tile yield of []')[0]?.[0],
    );
    for (const stat of STATS) stats[stat] = Math.max(stats[stat], least[stat]);
    return stats;
  }

  // Cities.

  citiesOf(player) {
    return this.cities.filter(({ owner, founded }) => founded && owner === player);
  }

  builtIn(city) {
    return city.built.map((name) => this.buildings.get(name));
  }

  /** The parameters of the matching uniques of all a player's buildings. */
  everywhere(player, shape) {
    return this.citiesOf(player).flatMap((city) =>
      this.builtIn(city).flatMap((building) => uniquesLike(building, shape)),
    );
  }

  contains(city, name) {
    return this.builtIn(city).some((building) => building.name === name || building.replaces === name);
  }

  roadUpkeep(tile) {
    return Number(uniquesLike(this.improvements.get(tile.road) ?? {}, 'Costs [] [] per turn')[0]?.[0] ?? 0);
  }

  income(index) {
    const city = this.cities[index];
    const { owner } = city;
    const tiles = this.map.filter((tile) => tile.city === city);
    const worked = tiles.filter((tile) => tile.worked && !this.cityOn(tile));
    const stats = new Stats();
    const percent = new Stats();
    for (const tile of [this.tile(city.at), ...worked]) stats.add(this.tileStats(tile, city));
    for (const building of this.builtIn(city)) {
      stats.add(building);
      percent.add(building.percentStatBonus);
      for (const [amounts, , tech] of uniquesLike(building, '[] [] <after discovering []>'))
        if (this.knows(tech, owner)) stats.add(amounts);
      for (const [amounts, per] of uniquesLike(building, '[] per [] population []'))
        stats.add(amounts, Math.floor((worked.length + city.specialists) / per));
      for (const [amounts, per] of uniquesLike(building, '[] per [] social policies adopted'))
        stats.add(amounts, Math.floor((this.players[owner].facts.policies ?? 0) / per));
      for (const [amounts, name] of this.everywhere(owner, '[] from every []'))
        if (building.name === name || building.replaces === name) stats.add(amounts);
      const isForBuilding = city.order && !isAnyWonder(this.buildings.get(city.order.name));
      for (const [more] of isForBuilding
        ? uniquesLike(building, '[]% Production when constructing [] buildings []')
        : [])
        percent.production += Number(more);
    }
    for (const [amounts] of this.everywhere(owner, '[] []')) stats.add(amounts);
    for (const [amounts] of this.everywhere(owner, '[] from every specialist []'))
      stats.add(amounts, city.specialists);
    for (const [more, stat] of this.everywhere(owner, '[]% [] []')) percent.add(`${more} ${stat}`);
    const tradeBonus = this.everywhere(owner, '[]% [] from Trade Routes').reduce(
      (sum, [more]) => sum + Number(more),
      0,
    );
    stats.gold += city.trade * (1 + tradeBonus / 100);
    for (const stat of STATS) stats[stat] *= 1 + percent[stat] / 100;
    for (const { name, maintenance = 0 } of this.builtIn(city))
      if (!city.free.includes(name)) stats.gold -= maintenance;
    for (const tile of tiles) stats.gold -= this.roadUpkeep(tile);
    return stats;
  }

  contents(index) {
    return [...this.cities[index].built].sort();
  }

  stock() {
    return this.players.us.stock;
  }

  // Buildings.

  meetsUnique(unique, { name }, city) {
    const { facts } = this.players[city.owner];
    const centre = this.tile(city.at);
    const ours = this.citiesOf(city.owner);
    const params = paramsOf(unique);
    const [first] = params;
    if (unique === 'Unbuildable') return false;
    if (unique.startsWith('Must be on ')) return this.matches(centre, first);
    if (unique.startsWith('Must not be on ')) return !this.matches(centre, first);
    if (unique === 'Must be next to [Fresh water]') return this.hasFreshWater(centre);
    if (unique.startsWith('Must be next to '))
      return this.around(city.at, 1).some((tile) => this.matches(tile, first));
    if (unique.startsWith('Must have an owned ')) {
      const terrain = /\{(\w+)\}/.exec(unique)[1];
      const isNatural = (tile) => this.layers(tile).some(({ type }) => type === 'NaturalWonder');
      return this.around(city.at, Number(params.at(-1))).some(
        (tile) => tile.city?.owner === city.owner && this.matches(tile, terrain) && !isNatural(tile),
      );
    }
    if (unique.includes(' is constructed in all '))
      return ours.every((other) => other.status.includes('Puppeted') || this.contains(other, first));
    if (unique.includes('<in cities without a ')) return !this.contains(city, first);
    if (unique.startsWith('Can only be built <in ')) return city.status.includes(first);
    if (unique.startsWith('Only available <when '))
      return facts.settings.some((word) => unique.includes(word));
    if (unique.startsWith('Unavailable <when number of ')) return facts.branches >= Number(params[1]);
    if (unique.startsWith('Limited to '))
      return (
        ours.filter((other) => other.built.includes(name) || other.order?.name === name).length <
        Number(first)
      );
    return true;
  }

  hasImprovedNearby(city, names) {
    return this.around(city.at, 3).some((tile) => {
      if (!names.includes(tile.resource) || tile.city?.owner !== city.owner) return false;
      const resource = this.resources.get(tile.resource);
      const isGreat = has(this.improvements.get(tile.improvement) ?? {}, 'Great Improvement');
      return (
        this.cityOn(tile) ||
        this.isImprovedBy(resource, tile.improvement) ||
        (isGreat && resource.resourceType === 'Strategic')
      );
    });
  }

  isAvailable(name, city) {
    const building = this.buildings.get(name);
    const { facts, stock } = this.players[city.owner];
    const {
      uniqueTo,
      requiredBuilding,
      requiredResource,
      requiredNearbyImprovedResources: nearby,
    } = building;
    const isOurs = (other) => other.built.includes(name) || (other !== city && other.order?.name === name);
    const problems = [
      city.built.includes(name),
      !this.knows(building.requiredTech, city.owner),
      uniqueTo && uniqueTo !== facts.nation,
      this.equivalent(name, city.owner) !== name,
      isAnyWonder(building) && (city.status.includes('Puppeted') || this.citiesOf(city.owner).some(isOurs)),
      building.isWonder && this.cities.some(({ built }) => built?.includes(name)),
      requiredBuilding && !this.contains(city, requiredBuilding),
      requiredResource && !(stock[requiredResource] >= 1),
      nearby && !this.hasImprovedNearby(city, nearby),
    ];
    return (
      !problems.some(Boolean) &&
      (building.uniques ?? []).every((unique) => this.meetsUnique(unique, building, city))
    );
  }

  equivalent(name, player) {
    const { nation } = this.players[player].facts;
    return (
      [...this.buildings.values()].find(({ replaces, uniqueTo }) => replaces === name && uniqueTo === nation)
        ?.name ?? name
    );
  }

  productionCost(name, player) {
    const building = this.buildings.get(name);
    const column = this.columns.find(({ techs }) =>
      techs.some((tech) => tech.name === building.requiredTech),
    );
    const base = building.cost ?? column?.[isAnyWonder(building) ? 'wonderCost' : 'buildingCost'];
    const perCity = uniquesLike(building, 'Cost increases by [] per owned city')[0]?.[0] ?? 0;
    return base + perCity * this.citiesOf(player).length;
  }

  canOrder(name, index) {
    const city = this.cities[index];
    return city.order?.name !== name && this.isAvailable(name, city);
  }

  /** The price in gold, or `null` if it cannot be bought now. */
  price(name, index) {
    const [city, building] = [this.cities[index], this.buildings.get(name)];
    if (isAnyWonder(building) || has(building, 'Cannot be hurried') || !this.isAvailable(name, city))
      return null;
    let gold =
      (30 * this.productionCost(name, city.owner)) ** 0.75 * (1 + (building.hurryCostModifier ?? 0) / 100);
    for (const [, less] of this.everywhere(city.owner, '[] cost of purchasing items in cities []%'))
      gold *= 1 + less / 100;
    return Math.trunc(gold / 10) * 10;
  }

  buy(name, index) {
    const price = this.price(name, index);
    if (price === null) return null;
    this.useResource(name, index);
    this.complete(name, this.cities[index]);
    return price;
  }

  useResource(name, index) {
    const { requiredResource } = this.buildings.get(name);
    if (requiredResource) this.players[this.cities[index].owner].stock[requiredResource]--;
  }

  order(name, index) {
    if (!this.canOrder(name, index)) return false;
    const city = this.cities[index];
    city.order = { name, left: this.productionCost(name, city.owner) };
    this.useResource(name, index);
    if (city.order.left === 0) this.finish(index);
    return true;
  }

  /** How long the city's order still takes, or `null` if it has none. */
  timeLeft(index) {
    const { order } = this.cities[index];
    return order ? order.left / this.income(index).production : null;
  }

  finish(index) {
    const city = this.cities[index];
    if (city.order) this.complete(city.order.name, city);
  }

  complete(name, city) {
    const building = this.buildings.get(name);
    if (!city.built.includes(name)) city.built.push(name);
    for (const other of building.isWonder ? this.cities : [city])
      if (other.order?.name === name) other.order = undefined;
    const { stock } = this.players[city.owner];
    for (const [amount, resource] of uniquesLike(building, 'Provides [] []'))
      stock[resource] = (stock[resource] ?? 0) + Number(amount);
    this.grantFree(city.owner);
  }

  grantFree(player) {
    for (const city of this.citiesOf(player)) {
      const here = this.builtIn(city).flatMap((building) => uniquesLike(building, 'Gain a free [] []'));
      const fromAll = this.everywhere(player, 'Gain a free [] []').filter(
        ([, where]) => where === 'in all cities',
      );
      for (const [wanted] of [...here, ...fromAll]) {
        const name = this.equivalent(wanted, player);
        if (city.free.includes(name)) continue;
        city.free.push(name);
        this.complete(name, city);
      }
    }
  }

  // Improvements.

  isWithinReach(improvement, tile) {
    const isOurs = (other) => other.city?.owner === 'us';
    if (isOurs(tile) || has(improvement, 'Can be built outside your borders')) return true;
    return has(improvement, 'Can be built just outside your borders') && this.neighbours(tile).some(isOurs);
  }

  suitsGround(improvement, tile) {
    const { name, terrainsCanBeBuiltOn: listed = [] } = improvement;
    const top = this.layers(tile).at(-1);
    const isLand = this.matches(tile, 'Land');
    const isAllowedOnTop =
      listed.includes(top.name) || has(improvement, `Does not need removal of [${top.name}]`);
    if (top.unbuildable && !isAllowedOnTop) {
      const removals = tile.terrains.flatMap((feature) => this.improvements.get(`Remove ${feature}`) ?? []);
      if (!has(improvement, 'Removes removable features when built') || removals.length === 0) return false;
      if (!removals.every(({ techRequired }) => this.knows(techRequired))) return false;
      return this.suitsGround(improvement, { ...tile, terrains: this.cleared(tile) });
    }
    if (
      uniquesLike(improvement, 'Cannot be built on [] tiles').some(([filter]) => this.matches(tile, filter))
    )
      return false;
    if (
      uniquesLike(improvement, 'Can only be built on [] tiles').some(
        ([filter]) => !this.matches(tile, filter),
      )
    )
      return false;
    if (this.isImprovedBy(this.visibleResource(tile), name)) return true;
    if (has(improvement, 'Can only be built to improve a resource')) return false;
    const isIrrigated =
      has(improvement, 'Can also be built on tiles adjacent to fresh water') && this.hasFreshWater(tile);
    return isAllowedOnTop || (isLand && (listed.includes('Land') || isIrrigated));
  }

  cleared({ terrains }) {
    return terrains.filter((feature) => !this.improvements.has(`Remove ${feature}`));
  }

  canImprove(improvement, tile) {
    const { name, uniqueTo, techRequired } = improvement;
    const { facts } = this.players.us;
    const removed = name.startsWith('Remove ') && name.slice('Remove '.length);
    if (name === 'Repair') return Boolean(tile.pillaged);
    if (isRoad(removed)) return tile.road === removed && this.isWithinReach(improvement, tile);
    if (has(improvement, 'Unbuildable') || (has(improvement, 'Great Improvement') && !facts.greatPerson))
      return false;
    if (
      !this.knows(techRequired) ||
      (uniqueTo && uniqueTo !== facts.nation) ||
      !this.isWithinReach(improvement, tile)
    )
      return false;
    if (
      this.cityOn(tile) ||
      this.layers(tile).some(({ impassable }) => impassable) ||
      tile.improvement === name
    )
      return false;
    if (name === 'Cancel improvement order') return this.labour?.tile === tile;
    if (removed) return tile.terrains.includes(removed);
    if (isRoad(name)) return this.matches(tile, 'Land') && tile.road !== 'Railroad' && tile.road !== name;
    return this.suitsGround(improvement, tile);
  }

  /** Starts the work, and gives how long it takes, or `null` if it is not allowed. */
  startLabour(name, at) {
    const [improvement, tile] = [this.improvements.get(name), this.tile(at)];
    if (!this.canImprove(improvement, tile)) return null;
    const rates = this.everywhere('us', 'Can build [] improvements at a []% rate');
    const time = rates.reduce((turns, [, more]) => turns / (1 + more / 100), improvement.turnsToBuild ?? 0);
    this.labour = name === 'Cancel improvement order' ? undefined : { improvement, tile, time };
    return time;
  }

  finishLabour() {
    if (!this.labour) return;
    const { improvement, tile, time } = this.labour;
    const { name } = improvement;
    const removed = name.startsWith('Remove ') && name.slice('Remove '.length);
    this.labour = undefined;
    for (const [index, { order }] of this.cities.entries())
      if (order) order.left -= time * this.income(index).production;
    if (name === 'Repair') tile.pillaged = false;
    else if (isRoad(removed)) tile.road = undefined;
    else if (removed) this.cutDown(removed, tile);
    else if (isRoad(name)) tile.road = name;
    else tile.improvement = name;
    if (has(improvement, 'Removes removable features when built')) tile.terrains = this.cleared(tile);
    for (const [, radius] of uniquesLike(improvement, 'Gain control over [] tiles in a []-tile radius')) {
      const city = this.closestCity(tile);
      for (const near of this.around(tile.at, Number(radius)))
        if (near.city?.owner !== 'us' && !this.cityOn(near)) near.city = city;
    }
  }

  closestCity(tile) {
    return this.citiesOf('us').sort((a, b) => distance(a.at, tile.at) - distance(b.at, tile.at))[0];
  }

  cutDown(feature, tile) {
    const { terrainsCanBeBuiltOn: needed = [] } = this.improvements.get(tile.improvement) ?? {};
    if (needed.includes(feature) && !needed.includes(tile.terrains[0])) tile.improvement = undefined;
    tile.terrains = tile.terrains.filter((name) => name !== feature);
    const city = this.closestCity(tile);
    const away = distance(city.at, tile.at);
    const gift = this.terrains.get(feature).uniques.find((unique) => unique.includes('when cut down'));
    const share = (away === 1 ? 1 : Math.max(0, 6 - away) / 4) * (tile.city?.owner === 'us' ? 1 : 2 / 3);
    if (gift && city.order) city.order.left -= Math.trunc(new Stats().add(gift).production * share);
  }

  describe(at) {
    const tile = this.tile(at);
    const { improvement = null, road = null } = tile;
    return { tile: tileName(tile), improvement, road, city: this.cities.indexOf(tile.city) };
  }
}
