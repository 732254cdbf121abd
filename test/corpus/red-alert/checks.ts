// Plays one structure, and compares each side of it with what OpenRA does.
import {
  createWorld,
  findLegalCells,
  getCaps,
  getNetworks,
  getQueue,
  getStock,
  HOST,
  isWalkable,
} from 'groundplan';
import { expect } from 'vitest';
import { must } from '../../core/example.js';
import { kindOf } from './catalog.js';
import * as openra from './openra.js';

const { FACTIONS, STRUCTURES, TECH_LEVELS, YARD, structure } = openra;
const SIDE = 64;
const FUNDS = 100_000;
const YARD_AT = { x: 20, y: 20 };
/** Within reach of the yard. Whatever else a check needs stands out of reach. */
const SITE = { x: 24, y: 20 };

const providerOf = (word) => STRUCTURES.find(({ provides }) => provides.some((one) => one.word === word));
const needsOf = ({ prerequisites }) =>
  [...new Set(prerequisites.map(providerOf))].filter((one) => one && one !== YARD);

function factionFor(one) {
  const ownedBy = (faction) => [YARD, ...needsOf(one)].map((of) => ({ of, faction }));
  return (
    FACTIONS.find((faction) => openra.canBuild(one, ownedBy(faction), TECH_LEVELS.at(-1))) ?? FACTIONS[0]
  );
}

/** A base of the player red, on ground that suits one structure. */
class Base {
  standing = [];

  constructor(
    game,
    one,
    { faction = factionFor(one), flags = TECH_LEVELS.at(-1), has = needsOf(one), plants = 3 } = {},
  ) {
    Object.assign(this, { one, faction });
    this.world = createWorld({
      catalog: game.catalog,
      features: game.features,
      map: { rows: Array(SIDE).fill(Array(SIDE).fill(one.terrains[0])) },
      players: { red: { resources: { credits: FUNDS }, flags }, blue: {} },
    });
    this.yard = this.give(YARD, YARD_AT);
    this.needs = has.map((other) => this.give(other));
    this.plants = Array.from({ length: plants }, () => this.give(structure('apwr')));
  }

  get credits() {
    return this.world.resources('red').credits;
  }

  set credits(credits) {
    this.host({ type: 'set-resources', player: 'red', resources: { credits } });
  }

  host(command) {
    return must(this.world, HOST, command);
  }

  give(of, at = this.spareRoom(), faction = this.faction, player = 'red') {
    const block = { ...at, width: of.rows[0].length, height: of.rows.length };
    this.host({ type: 'set-terrain', at: block, terrain: of.terrains[0] });
    this.standing.push({ of, at });
    return this.host({ type: 'place', kind: kindOf(of, faction), at, player, asBought: true }).placed[0];
  }

  spareRoom() {
    const count = this.standing.length;
    return { x: 4 * (count % 16), y: SIDE - 4 - 4 * Math.floor(count / 16) };
  }

  order({ name } = this.one) {
    return must(this.world, 'red', { type: 'prebuild', kind: name }).placed[0];
  }

  canOrder() {
    return this.world.preview('red', { type: 'prebuild', kind: kindOf(this.one, this.faction) }).ok;
  }

  /** Plays on until an order is ready, and gives the ticks that took. */
  finish(id) {
    const { timeLeft } = this.world.building(id).job;
    this.world.advance(timeLeft - 0.01);
    expect(this.world.building(id).work).toBe('build');
    this.world.advance(0.02);
    expect(this.world.building(id).work).toBeNull();
    return timeLeft;
  }

  place(at = SITE) {
    return this.world.execute('red', { type: 'place', kind: this.one.name, at });
  }

  /** Builds the structure as a player does or, if none can, as the game does. */
  erect(at = SITE) {
    if (!this.one.queue) return this.give(this.one, at);
    const id = this.order();
    this.finish(id);
    expect(this.place(at).issues).toEqual([]);
    return id;
  }

  hurt(id, health) {
    this.host({ type: 'damage', id, amount: this.world.building(id).health - health });
  }

  /** Supply less demand. */
  get power() {
    const [{ supply = 0, demand = 0 } = {}] = getNetworks(this.world);
    return supply - demand;
  }

  blackOut() {
    for (const id of this.plants) this.host({ type: 'destroy', id });
    while (this.power >= 0) this.give(structure('stek'));
  }
}

/** OpenRA counts whole ticks, and speeds here are whole percentages. */
function expectTime(ticks, wanted) {
  expect(Math.abs(ticks - wanted)).toBeLessThanOrEqual(2 + wanted * 0.02);
}

function footprint(game, one) {
  const base = new Base(game, one);
  const { cells } = base.world.building(base.erect());
  expect(cells).toEqual(openra.tilesOf(one, SITE));
  if (one.terrains.includes('Water'))
    base.host({ type: 'set-terrain', at: { ...SITE, width: 3, height: 3 }, terrain: 'Clear' });
  expect(cells.filter((cell) => isWalkable(base.world, cell))).toEqual(openra.tilesOf(one, SITE, '=+'));
}

function ground(game, one) {
  const base = new Base(game, one);
  base.finish(base.order());
  for (const terrain of Object.keys(game.catalog.terrains)) {
    base.host({ type: 'set-terrain', at: openra.tilesOf(one, SITE).at(-1), terrain });
    expect(base.world.preview('red', { type: 'place', kind: one.name, at: SITE }).ok).toBe(
      one.terrains.includes(terrain),
    );
  }
}

function prerequisites(game, one) {
  const needs = needsOf(one);
  const choices = [needs, ...needs.map((lost) => needs.filter((other) => other !== lost))];
  for (const faction of FACTIONS) {
    const cases = [
      ...choices.map((has) => [has, TECH_LEVELS.at(-1)]),
      ...TECH_LEVELS.map((flags) => [needs, flags]),
    ];
    for (const [has, flags] of cases) {
      const base = new Base(game, one, { faction, flags, has, plants: 0 });
      const owned = [YARD, ...has].map((of) => ({ of, faction }));
      expect(base.canOrder()).toBe(openra.canBuild(one, owned, flags));
      const rival = FACTIONS.at(FACTIONS.indexOf(faction) - 2);
      base.host({ type: 'capture', id: base.give(YARD, undefined, rival, 'blue'), player: 'red' });
      expect(base.canOrder()).toBe(openra.canBuild(one, [...owned, { of: YARD, faction: rival }], flags));
    }
  }
}

function buildArea(game, one, exact) {
  const base = new Base(game, one);
  base.finish(base.order());
  const outposts = { powr: [35, 20], barr: [31, 31], tent: [20, 35], dome: [20, 4], silo: [12, 12] };
  for (const [name, [x, y]] of Object.entries(outposts)) base.give(structure(name), { x, y });
  const taken = new Set(
    base.standing.flatMap(({ of, at }) => openra.tilesOf(of, at)).map(({ x, y }) => `${x},${y}`),
  );
  const isFree = (at) => openra.tilesOf(one, at).every(({ x, y }) => !taken.has(`${x},${y}`));
  const area = { x: 0, y: 0, width: 46, height: 46 };
  base.host({ type: 'set-terrain', at: { ...area, width: 50, height: 50 }, terrain: one.terrains[0] });
  const beyond = (at) => (one.needsBase ? openra.beyondBase(one, at, YARD_AT) : -Infinity);
  const isClear = (at) => exact || Math.abs(beyond(at)) > 1;
  const wanted = Array.from({ length: 46 * 46 }, (_, index) => ({
    x: index % 46,
    y: Math.floor(index / 46),
  })).filter((at) => beyond(at) <= 0 && isFree(at) && openra.isAdjacent(one, at, base.standing));
  expect(wanted.length).toBeGreaterThan(50);
  expect(findLegalCells(base.world, 'red', { kind: one.name }, area).filter(isClear)).toEqual(
    wanted.filter(isClear),
  );
}

function lines(game, one) {
  for (const distance of [one.lineRange - 1, one.lineRange]) {
    const base = new Base(game, one);
    base.give(one, { x: SITE.x + distance, y: SITE.y });
    base.erect();
    const walls = base.world.buildings().filter(({ kind }) => kind === one.name);
    expect([walls.length, base.credits]).toEqual([
      distance < one.lineRange ? distance + 1 : 2,
      FUNDS - one.cost,
    ]);
  }
}

function queue(game, one) {
  const base = new Base(game, one);
  const { world } = base;
  const [same, other] = (one.queue === 'Building' ? ['powr', 'brik'] : ['brik', 'powr']).map(structure);
  const [id, behind, beside] = [base.order(), base.order(same), base.order(other)];
  expect(base.canOrder()).toBe(one.limit !== 1);
  expect(base.place().issues.map(({ code }) => code)).toEqual(['not-in-stock']);
  world.advance(10_000);
  expect(getStock(world, 'red', { ready: true }).map((ready) => ready.id)).toEqual([id, beside]);
  expect(base.place().placed[0]).toBe(id);
  expectTime(base.finish(behind), openra.buildTicks(same));

  // Losing what an order needs cancels it, ready or not.
  for (const ticks of [5, 10_000]) {
    const lost = new Base(game, one, { plants: 0 });
    lost.order();
    lost.world.advance(ticks);
    lost.host({ type: 'destroy', id: lost.needs[0] ?? lost.yard });
    expect([getQueue(lost.world, { player: 'red', queueName: one.queue }), lost.credits]).toEqual([
      [],
      FUNDS,
    ]);
  }
}

function payment(game, one) {
  const base = new Base(game, one);
  const { world } = base;
  const id = base.order();
  const ticks = openra.buildTicks(one);
  for (const sixth of [1, 2, 3, 4, 5, 6]) {
    world.advance(ticks / 6);
    // An instalment is a hundredth, and OpenRA pays by the tick.
    const gap = FUNDS - base.credits - openra.paidAfter(one, (sixth * ticks) / 6);
    expect(Math.abs(gap)).toBeLessThanOrEqual(Math.ceil(one.cost / 100) + Math.ceil(one.cost / ticks));
  }
  expect([world.building(id).work, base.credits]).toEqual([null, FUNDS - one.cost]);
  expect(must(world, 'red', { type: 'cancel', id }).refund).toEqual({ credits: one.cost });

  base.credits = one.cost / 2;
  const stalled = base.order();
  world.advance(10_000);
  expect([world.building(stalled).progress, base.credits]).toEqual([0.5, 0]);
  base.credits = one.cost / 2;
  world.advance(ticks / 2 + 0.01);
  expect([world.building(stalled).work, base.credits]).toEqual([null, 0]);
}

function lowPower(game, one) {
  const base = new Base(game, one);
  base.blackOut();
  expectTime(base.finish(base.order()), openra.buildTicks(one, 1, true));
}

function yards(game, one, exact) {
  const base = new Base(game, one);
  const most = openra.ENGINE.timeByYards.length + (exact ? 1 : 0);
  for (let count = 1; count <= most; count++) {
    const id = base.order();
    expectTime(base.finish(id), openra.buildTicks(one, count));
    must(base.world, 'red', { type: 'cancel', id });
    base.give(YARD);
  }
}

function power(game, one) {
  const base = new Base(game, one);
  const { world, power: without } = base;
  const id = base.erect();
  expect(base.power - without).toBe(one.power);
  base.hurt(id, one.health * 0.375);
  expect(base.power - without).toBe(openra.powerAt(one, one.health * 0.375));
  expect(world.execute('red', { type: 'set-enabled', id, enabled: false }).ok).toBe(one.powersDown);
  if (one.powersDown) expect(base.power).toBe(without);
  base.host({ type: 'set-enabled', id, enabled: true });
  base.blackOut();
  expect(world.building(id).active).toBe(!one.stopsOnLowPower);
}

function repair(game, one, exact) {
  const base = new Base(game, one);
  const { world } = base;
  const id = base.erect();
  base.hurt(id, one.health / 10);
  const opening = base.credits;
  expect(world.execute('red', game.repair(id)).ok).toBe(one.repairStep > 0);
  if (one.repairStep === 0) return;
  const prices = openra.repairPrices(one, one.health / 10);
  const { repairPeriod } = openra.ENGINE;
  world.advance((prices.length - 2) * repairPeriod);
  expect(world.building(id).health).toBeLessThan(one.health);
  expect(world.building(id).health).toBeGreaterThanOrEqual(one.health - 2 * one.repairStep);
  world.advance(2 * repairPeriod);
  expect(world.building(id).health).toBe(one.health);
  // OpenRA rounds the price of each step to a whole credit.
  const gap = opening - base.credits - prices.reduce((sum, price) => sum + price);
  expect(Math.abs(gap)).toBeLessThanOrEqual(exact ? 0 : prices.length);
}

function storage(game, one) {
  const base = new Base(game, one);
  const { world } = base;
  const without = getCaps(world, 'red').credits;
  const id = base.erect();
  expect(getCaps(world, 'red').credits).toBe(without + one.capacity);
  if (one.capacity === 0) return;
  // Cash takes no room, and the ore that a lost store held goes with it.
  base.credits = 500;
  base.host(game.unload(world, FUNDS));
  expect(base.credits).toBe(500 + without + one.capacity);
  base.host({ type: 'destroy', id });
  expect(base.credits).toBe(500 + without);
}

function sale(game, one) {
  for (const health of [one.health, one.health * 0.375, one.health / 10]) {
    const base = new Base(game, one);
    const id = base.erect();
    if (health < one.health) base.hurt(id, health);
    expect(must(base.world, 'red', { type: 'demolish', id }).refund.credits ?? 0).toBe(
      openra.salePrice(one, health),
    );
  }
}

/** The names of the checks that a structure fails. Unless `exact`, `buildArea`, `yards` and `repair` allow more. */
export function failedChecks(game, one, exact, only = undefined) {
  const checks = {
    footprint,
    prerequisites,
    ...(one.queue && { ground, buildArea, queue, payment, lowPower, yards }),
    ...(one.queue && one.lineRange > 0 && { lines }),
    power,
    repair,
    storage,
    sale,
  };
  return Object.entries(checks).flatMap(([name, check]) => {
    if (only && !only.includes(name)) return [];
    try {
      check(game, one, exact);
      return [];
    } catch (error) {
      if (error.name !== 'AssertionError') throw error;
      return [{ name, reason: error.message }];
    }
  });
}

/** What a structure sells for at some health. */
export function sell(game, one, health) {
  const base = new Base(game, one);
  const id = base.erect();
  base.hurt(id, health);
  return must(base.world, 'red', { type: 'demolish', id }).refund;
}
