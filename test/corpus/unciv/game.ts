// A game built on Groundplan, with the oracle's methods. It feeds in what it knows, and asks the world everything else.
import { createWorld, getCityAt, getGrid, getIncome, getKind, getPlayers, getQueue, HOST } from 'groundplan';
import { CITIES, HEIGHT, WIDTH } from './board.js';
import { bought } from './convert.js';
import { STATS, tileName } from './source.js';

const grid = getGrid('hex-odd-r');
const GOLD = 1_000_000;

export class Game {
  constructor(catalog, features) {
    const rows = Array.from({ length: HEIGHT }, () => Array(WIDTH).fill('Grassland'));
    const players = { us: { resources: { gold: GOLD } }, them: { resources: { gold: GOLD } } };
    this.catalog = catalog;
    this.world = createWorld({ catalog, features, map: { grid: 'hex-odd-r', rows }, players });
    this.ids = [];
    this.rivers = new Set();
    this.policies = {};
  }

  host(command) {
    const report = this.world.execute(HOST, command);
    if (!report.ok || report.issues.length > 0)
      throw new Error(`${command.type}: ${report.issues[0].message}`);
    return report;
  }

  ownerOf(index) {
    return this.world.building(this.ids[index]).owner;
  }

  inCity(index) {
    return this.world.buildings().filter(({ city }) => city === this.ids[index]);
  }

  // What the game feeds in.

  found(index) {
    const { at, owner } = CITIES[index];
    [this.ids[index]] = this.host({ type: 'place', kind: 'City center', at, player: owner }).placed;
  }

  know({ techs = [], nation = [], settings = [], branches = 0, policies = 0, greatPerson }, player = 'us') {
    const counts = Array.from({ length: branches }, (_, less) => `${less + 1} policy branches`);
    const add = [techs, nation, settings, counts, greatPerson ? 'a great person' : []].flat();
    const remove = getPlayers(this.world)
      .find(({ name }) => name === player)
      .flags.filter((flag) => !add.includes(flag));
    this.host({ type: 'set-flags', player, add, remove });
    this.policies[player] = policies;
  }

  setStock(resources) {
    this.host({ type: 'set-resources', player: 'us', resources });
  }

  setZone(zone, at, isIn) {
    this.host({ type: 'set-zone', zone, [isIn ? 'add' : 'remove']: [at] });
  }

  setTile(at, { tile, river, city, worked, improvement, road }) {
    const { world } = this;
    for (const layer of this.catalog.layers) {
      const { id } = world.buildingAt(at, layer) ?? {};
      if (id && !this.ids.includes(id)) this.host({ type: 'destroy', id });
    }
    this.host({ type: 'set-terrain', at, terrain: tileName(tile) });
    const earlier = getCityAt(world, at);
    if (city !== undefined) this.host({ type: 'set-territory', city: this.ids[city], add: [at] });
    else if (earlier) this.host({ type: 'set-territory', city: earlier, remove: [at] });
    const player = city === undefined ? 'us' : this.ownerOf(city);
    for (const kind of [worked && 'Citizen', improvement, road].filter(Boolean))
      this.host({ type: 'place', kind, at, player });
    this.setZone('idle', at, !worked);
    this.setZone('River', at, river);
    this.rivers[river ? 'add' : 'delete'](`${at.x},${at.y}`);
    for (const cell of [at, ...grid.ring(at, 1)]) this.survey(cell);
  }

  /** Fresh water is a fact of the map, which its generator would mark. */
  survey(at) {
    const sources = this.catalog.terrainGroups['Fresh water tiles'];
    const isFresh =
      this.rivers.has(`${at.x},${at.y}`) ||
      [at, ...grid.ring(at, 1)].some((cell) => sources.includes(this.world.terrainAt(cell)));
    this.setZone('Fresh water', at, isFresh);
    this.setZone('non-fresh water', at, !isFresh);
  }

  setCity(index, { buildings = [], status = [], specialists = 0, trade = 0 }) {
    // A free building comes back while its giver stands.
    for (
      let left = this.inCity(index), round = 0;
      left.length > 0 && round < 2;
      left = this.inCity(index), round++
    )
      for (const { id } of left) if (this.world.building(id)) this.host({ type: 'destroy', id });
    const place = (kind) =>
      this.host({ type: 'place', kind, city: this.ids[index], player: this.ownerOf(index) }).placed[0];
    for (const kind of [...status, ...Array(specialists).fill('Specialist')]) place(kind);
    for (const kind of buildings) if (!this.contents(index).includes(kind)) place(kind);
    if (trade)
      this.host({
        type: 'set-modifiers',
        id: place('Trade'),
        name: 'Routes',
        modifiers: [{ add: { yields: { gold: trade } } }],
      });
  }

  /** Tells the buildings that count people or policies how many there are. */
  takeCensus(index) {
    const { world } = this;
    const isHere = ({ city, at }) => (city ?? getCityAt(world, at)) === this.ids[index];
    const people = world
      .buildings()
      .filter((one) => (one.kind === 'Citizen' || one.kind === 'Specialist') && isHere(one));
    for (const { id, kind, owner } of this.inCity(index)) {
      const { per } = getKind(world, kind).properties;
      if (!per) continue;
      const times = Math.floor(
        per.population ? people.length / per.population : this.policies[owner] / per.policies,
      );
      const yields = Object.fromEntries(
        Object.entries(per.yields).map(([stat, amount]) => [stat, amount * times]),
      );
      this.host({ type: 'set-modifiers', id, name: 'Census', modifiers: [{ add: { yields } }] });
    }
  }

  pillage(at) {
    this.host({ type: 'damage', id: this.world.buildingAt(at, 'structure').id, amount: 1 });
  }

  capture(index) {
    this.host({ type: 'capture', id: this.ids[index], player: 'them' });
  }

  // What it asks.

  income(index) {
    this.takeCensus(index);
    const income = getIncome(this.world, this.ownerOf(index), { city: this.ids[index] });
    return Object.fromEntries(STATS.map((stat) => [stat, income[stat] ?? 0]));
  }

  contents(index) {
    return this.inCity(index)
      .filter(
        ({ kind, work }) =>
          work === null && this.catalog.buildings[`${getKind(this.world, kind).name} (any)`],
      )
      .map(({ kind }) => getKind(this.world, kind).name)
      .sort();
  }

  stock() {
    return this.world.resources('us');
  }

  ask(how, kind, index) {
    return this.world[how](this.ownerOf(index), { type: 'place', kind, city: this.ids[index] });
  }

  canOrder(name, index) {
    return this.ask('preview', name, index).ok;
  }

  order(name, index) {
    return this.ask('execute', name, index).ok;
  }

  price(name, index) {
    const { ok, cost } = this.ask('preview', bought(name), index);
    return ok ? (cost.gold ?? 0) : null;
  }

  buy(name, index) {
    const before = this.stock().gold;
    return this.ask('execute', bought(name), index).ok ? before - this.stock().gold : null;
  }

  timeLeft(index) {
    return getQueue(this.world, { city: this.ids[index] })[0]?.job.timeLeft ?? null;
  }

  finish(index) {
    this.host({ type: 'advance', time: Math.ceil(this.timeLeft(index) ?? 0) });
  }

  labourCommand(name, at) {
    const idOn = (layer, kind) => {
      const building = this.world.buildingAt(at, layer);
      return building && (kind ?? building.kind) === building.kind ? building.id : 0;
    };
    if (name === 'Cancel improvement order') return { type: 'cancel', id: this.labour ?? 0 };
    if (name === 'Repair') return { type: 'repair', id: idOn('structure') };
    if (name === 'Remove Road' || name === 'Remove Railroad')
      return { type: 'demolish', id: idOn('road', name.split(' ')[1]) };
    if (name === 'Railroad' && idOn('road', 'Road')) return { type: 'upgrade', id: idOn('road') };
    return { type: 'place', kind: name, at };
  }

  startLabour(name, at) {
    const command = this.labourCommand(name, at);
    const { ok, placed } = this.world.execute('us', command);
    if (!ok) return null;
    this.labour = command.id ?? placed[0];
    return this.labourLeft();
  }

  labourLeft() {
    return this.world.building(this.labour ?? 0)?.job?.timeLeft ?? 0;
  }

  finishLabour() {
    this.host({ type: 'advance', time: this.labourLeft() });
    this.labour = undefined;
  }

  describe(at) {
    const { world } = this;
    const kindOn = (layer) => world.buildingAt(at, layer)?.kind ?? null;
    const improvement = kindOn('clearing') ?? kindOn('structure');
    return {
      tile: world.terrainAt(at),
      improvement: improvement === 'City center' ? null : improvement,
      road: kindOn('road'),
      city: getCityAt(world, at) === undefined ? -1 : this.ids.indexOf(getCityAt(world, at)),
    };
  }
}
