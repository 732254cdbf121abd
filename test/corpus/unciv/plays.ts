// What is tried with every building and improvement. A play notes what a game answers, and runs on the oracle too.
import { beside, CITIES, HOME, RIVAL, SECOND } from './board.js';
import { tileName, tilesOf } from './source.js';

const SETTINGS = ['religion', 'espionage', 'nuclear weapons', 'Scientific', 'Diplomatic', 'Cultural'];
const STOCK = { Coal: 1, Aluminum: 1, Uranium: 1 };
const NO_STOCK = { Coal: 0, Aluminum: 0, Uranium: 0 };
const FURNISHED = ['Library', 'Market', 'Workshop', 'Castle', 'Granary', 'Monument'];

const tile = (...terrains) => ({ terrains });
const GRASS = tile('Grassland');
const HILL = tile('Grassland', 'Hill');
const CENTRE = beside(HOME, 0);
const NEAR = beside(HOME, 1);
const FAR = beside(HOME, 3);
/** The long sweeps are for the entries that could tell the difference. */
const mentions = (entry, text) => JSON.stringify({ ...entry, quote: undefined }).includes(text);
const without = (list, item) => list.filter((other) => other !== item);

export class Plays {
  constructor(ruleset) {
    this.ruleset = ruleset;
    this.tiles = tilesOf(ruleset);
    this.bareTiles = this.tiles.filter(({ resource }) => !resource);
    this.resourceTiles = ruleset.resources.flatMap(
      ({ name }) => this.tiles.find(({ resource }) => resource === name) ?? [],
    );
    this.techs = ruleset.columns.flatMap(({ techs }) => techs.map(({ name }) => name));
    this.nations = [
      ...new Set([...ruleset.buildings, ...ruleset.improvements].flatMap(({ uniqueTo }) => uniqueTo ?? [])),
    ];
  }

  /** Founds the three cities, and gives the player everything. */
  open(game, { uniqueTo = 'Rome' }) {
    const facts = {
      techs: this.techs,
      nation: uniqueTo,
      settings: SETTINGS,
      branches: 5,
      policies: 7,
      greatPerson: true,
    };
    for (const city of [HOME, SECOND, RIVAL]) game.found(city);
    for (const player of ['us', 'them']) game.know(facts, player);
    for (const city of [HOME, SECOND, RIVAL]) game.setTile(beside(city, 0), { tile: HILL, city });
    game.setStock(STOCK);
    return facts;
  }

  /** Each way of knowing a little less, or of being someone else. */
  otherFacts(facts, entry) {
    const named = this.techs.filter((tech) => mentions(entry, tech));
    return [
      ['with only the techs that it names', { ...facts, techs: named }],
      ...named.map((tech) => [`without ${tech}`, { ...facts, techs: without(this.techs, tech) }]),
      ...SETTINGS.map((setting) => [
        `without ${setting}`,
        { ...facts, settings: without(SETTINGS, setting) },
      ]),
      ...['Rome', ...this.nations].map((nation) => [`as ${nation}`, { ...facts, nation }]),
      ['with four policy branches', { ...facts, branches: 4 }],
      ['without a great person', { ...facts, greatPerson: false }],
    ];
  }

  improverOf(resource) {
    const { improvement, improvedBy } = this.ruleset.resources.find(({ name }) => name === resource);
    return improvement ?? improvedBy[0];
  }

  /** Gives a city all that any building asks of its place. Gives a function that takes some of it away again. */
  landscape(game, city, building) {
    const { x, y } = CITIES[city].at;
    const model = this.ruleset.buildings.find(({ name }) => name === building.replaces) ?? building;
    const centre = mentions(model, 'Must not be on [Hill]') ? tile('Plains') : HILL;
    const [resource] = building.requiredNearbyImprovedResources ?? [];
    const improved = resource && {
      tile: this.tiles.find((one) => one.resource === resource),
      improvement: this.improverOf(resource),
    };
    const places = [
      [
        { x, y },
        { tile: centre, river: true },
      ],
      [{ x: x - 1, y }, { tile: tile('Coast') }],
      [{ x, y: y - 1 }, { tile: tile('Desert') }],
      [{ x, y: y + 1 }, { tile: tile('Mountain') }],
      [{ x: x - 2, y }, improved || { tile: GRASS }],
    ];
    for (const [at, place] of places) game.setTile(at, { ...place, city });
    return () => {
      for (const [at] of places) game.setTile(at, { tile: at.x === x && at.y === y ? centre : GRASS, city });
    };
  }

  playBuilding(building, newGame, note) {
    const { name } = building;
    const inAll = /if \[(.*)\] is constructed/.exec(building.uniques?.join('\n') ?? '')?.[1];
    const needs = {
      buildings: [building.requiredBuilding ?? inAll ?? []].flat(),
      status: ['Annexed', 'Holy'],
    };
    const game = newGame();
    const facts = this.open(game, building);
    const reset = () => {
      game.know(facts);
      game.setStock(STOCK);
      for (const city of [HOME, SECOND, RIVAL]) game.setCity(city, needs);
    };
    const withAlso = (...more) => ({ ...needs, buildings: [...new Set([...needs.buildings, ...more])] });
    const ask = (aspect, when, city = HOME) =>
      note(aspect, when, [game.canOrder(name, city), game.price(name, city)]);
    for (const city of [SECOND, RIVAL]) this.landscape(game, city, building);
    const flatten = this.landscape(game, HOME, building);
    reset();
    ask('price', 'with everything');

    const context = { game, building, facts, needs, reset, withAlso, ask, note };
    this.tryPrerequisites(context);
    flatten();
    ask('placement', 'on plain ground');
    if (mentions(building, 'Must ') || building.requiredNearbyImprovedResources) this.tryPlaces(context);
    this.landscape(game, HOME, building);
    this.tryBuilding(context);
    this.tryYields(context);
    this.tryLimits(context);
  }

  tryPrerequisites({ game, building, facts, needs, reset, withAlso, ask, note }) {
    for (const [when, other] of this.otherFacts(facts, building)) {
      game.know(other);
      ask('prerequisites', when);
    }
    reset();
    if (building.replaces) note('prerequisites', 'what it replaces', game.canOrder(building.replaces, HOME));
    game.setStock(NO_STOCK);
    ask('prerequisites', 'without strategic resources');
    reset();
    const standIns = this.ruleset.buildings.filter(({ replaces }) => needs.buildings.includes(replaces));
    const cities = [
      ['no buildings', { ...needs, buildings: [] }],
      ...standIns.map(({ name }) => [name, { ...needs, buildings: [name] }]),
      ...['Solar Plant', 'Nuclear Plant'].map((name) => [name, withAlso(name)]),
      ...['Annexed', 'Holy'].map((status) => [`only ${status}`, { ...needs, status: [status] }]),
      ['a puppet', { ...needs, status: [...needs.status, 'Puppeted'] }],
      ['a bare puppet', { status: ['Puppeted'] }],
    ];
    for (const city of [HOME, SECOND]) {
      for (const [what, state] of cities) {
        game.setCity(city, state);
        ask('prerequisites', `with ${what} in city ${city}`);
      }
      game.setCity(city, needs);
    }
    if (building.name === 'Big Ben') return;
    game.setCity(SECOND, withAlso('Big Ben'));
    ask('price', 'with Big Ben');
    reset();
  }

  tryPlaces({ game, building, note }) {
    const ask = (aspect, when) => note(aspect, when, game.canOrder(building.name, HOME));
    const place = (at, state, when) => {
      game.setTile(at, state);
      ask('placement', `${tileName(state.tile)} ${when}`);
    };
    for (const one of this.bareTiles) {
      for (const steps of [1, 2, 3]) place(beside(HOME, steps), { tile: one, city: HOME }, `${steps} away`);
      for (const steps of [1, 2, 3]) {
        game.setTile(beside(HOME, steps), { tile: GRASS, city: HOME });
        ask('placement', `${tileName(one)} from ${steps + 1} away`);
      }
    }
    for (const city of [undefined, RIVAL])
      place(beside(HOME, 2), { tile: tile('Mountain'), city }, `of city ${city}`);
    game.setTile(beside(HOME, 2), { tile: GRASS, city: HOME });
    for (const one of this.resourceTiles) {
      const improvement = this.improverOf(one.resource);
      place(FAR, { tile: one, city: HOME, improvement }, 'improved');
      place(FAR, { tile: one, city: HOME, improvement: 'Academy' }, 'under an academy');
      place(FAR, { tile: one, city: RIVAL, improvement }, "improved, but a rival's");
      place(FAR, { tile: one, city: HOME }, 'unimproved');
      place(beside(HOME, 4), { tile: one, city: HOME, improvement }, 'too far');
    }
    for (const at of [FAR, beside(HOME, 4)]) game.setTile(at, { tile: GRASS });
    for (const one of [...this.bareTiles, ...this.resourceTiles])
      place(CENTRE, { tile: one, city: HOME }, 'under the city');
    place(CENTRE, { tile: HILL, river: true, city: HOME }, 'by a river');
    game.setTile(FAR, {
      tile: this.tiles.find(({ resource }) => resource === 'Stone'),
      city: HOME,
      improvement: 'Quarry',
    });
    for (const one of [tile('Plains'), tile('Plains', 'Hill')])
      place(CENTRE, { tile: one, city: HOME }, 'with a quarry');
    game.setTile(FAR, { tile: GRASS });
  }

  /** Builds it and buys it, in a bare city and in one with other bonuses. */
  tryBuilding({ game, building, reset, withAlso, note }) {
    const { name, replaces } = building;
    const others = FURNISHED.filter((other) => other !== name && other !== replaces);
    const noteResult = (when) => {
      for (const city of [HOME, SECOND]) note('result', `${when}, city ${city}`, game.contents(city));
      note('yields', `${when}`, game.income(HOME));
      note(
        'result',
        `${when}, resources`,
        Object.keys(STOCK).map((resource) => game.stock()[resource]),
      );
    };
    for (const [when, state] of [
      ['bare', withAlso()],
      ['furnished', withAlso(...others)],
    ]) {
      reset();
      game.setCity(HOME, state);
      note('time', when, [game.order(name, HOME), game.timeLeft(HOME), game.canOrder(name, HOME)]);
      game.finish(HOME);
      noteResult(`built, ${when}`);
      reset();
      game.setCity(HOME, state);
      note('price', `bought, ${when}`, game.buy(name, HOME));
      noteResult(`bought, ${when}`);
    }
    reset();
    if (building.requiredResource) return;
    note('price', 'bought while ordered', [
      game.order(name, HOME),
      game.buy(name, HOME),
      game.timeLeft(HOME),
    ]);
    reset();
  }

  /** With it standing: what both cities earn from every sort of tile, and what other work costs. */
  tryYields({ game, building, facts, reset, withAlso, note }) {
    const { name, replaces } = building;
    const others = FURNISHED.filter((other) => other !== name && other !== replaces);
    const people = { specialists: 2, trade: 6 };
    const incomes = (when) => note('yields', when, [game.income(HOME), game.income(SECOND)]);
    game.setCity(HOME, { ...withAlso(name, ...others), ...people });
    game.setCity(SECOND, { ...withAlso(...others), ...people });
    const isChoosy = mentions(building, '] tiles');
    const worked = isChoosy ? [...this.bareTiles, ...this.resourceTiles] : this.resourceTiles.slice(0, 2);
    for (const techs of [this.techs, []]) {
      game.know({ ...facts, techs });
      for (const [index, one] of worked.entries()) {
        for (const city of [HOME, SECOND])
          game.setTile(beside(city, 2), { tile: one, river: index % 2 === 0, city, worked: true });
        incomes(`working ${tileName(one)} with ${techs.length} techs`);
      }
    }
    game.know(facts);
    const bananas = { terrains: ['Plains'], resource: 'Bananas' };
    game.setTile(NEAR, { tile: bananas, city: HOME, worked: true, improvement: 'Plantation', road: 'Road' });
    incomes('with four people and a road');
    game.setTile(NEAR, { tile: GRASS, city: HOME });

    const [plain, wonder] =
      name === 'Circus Maximus' || name === 'Walls' || replaces === 'Walls' || name === 'Stonehenge'
        ? ['Aqueduct', 'Notre Dame']
        : ['Walls', 'Stonehenge'];
    note('price', 'of another building', game.price(plain, SECOND));
    note('time', 'of a farm', game.startLabour('Farm', NEAR));
    game.finishLabour();
    for (const other of [plain, wonder]) {
      note('time', `of ${other}`, [game.order(other, HOME), game.timeLeft(HOME)]);
      game.finish(HOME);
    }
    game.setTile(NEAR, { tile: GRASS, city: HOME });
    reset();
  }

  tryLimits({ game, building, needs, reset, withAlso, ask, note }) {
    const { name } = building;
    for (const city of [HOME, SECOND, RIVAL]) {
      game.setCity(city, withAlso(name));
      ask('limits', `standing in city ${city}`);
      reset();
    }
    if (!building.requiredResource) {
      note('limits', 'ordered in two cities', [game.order(name, SECOND), game.canOrder(name, HOME)]);
      reset();
      note('limits', 'ordered by both players', [game.order(name, RIVAL), game.order(name, HOME)]);
      game.setCity(RIVAL, withAlso(name));
      note('limits', 'when the rival finishes', game.timeLeft(HOME));
      reset();
    }
    game.setCity(SECOND, withAlso(name));
    for (let city = RIVAL + 1; city < CITIES.length; city++) {
      game.found(city);
      note('result', `in the new city ${city}`, game.contents(city));
      game.setCity(city, needs);
      game.setStock(STOCK);
      note('limits', `bought in city ${city}`, game.buy(name, city));
      ask('limits', `with ${city} cities`);
    }
    for (const city of CITIES.keys()) game.setCity(city, needs);
    game.setStock(STOCK);
    note('time', 'with six cities', [game.order(name, HOME), game.timeLeft(HOME)]);
    if (building.isWonder || building.isNationalWonder) return;
    game.setCity(HOME, { buildings: [name] });
    game.capture(HOME);
    note('capture', 'what is left', game.contents(HOME));
  }

  playImprovement(improvement, newGame, note) {
    const { name } = improvement;
    const game = newGame();
    const facts = this.open(game, improvement);
    if (name === 'City center') this.tryCentre(game, note);
    const at = beside(HOME, 2);
    const beyond = beside(HOME, 3);
    const attempt = (when, state, where = at) => {
      game.setTile(where, { city: HOME, worked: true, ...state });
      if (name === 'Repair' && state.improvement) game.pillage(where);
      if (name === 'Repair') note('yields', `pillaged, ${when}`, game.income(HOME));
      if (name.startsWith('Cancel')) game.startLabour('Road', where);
      const time = game.startLabour(name, where);
      game.finishLabour();
      note(time === null ? 'placement' : 'time', when, time);
      note('result', when, game.describe(where));
      note('yields', when, game.income(HOME));
      return time !== null;
    };
    const existing = name.endsWith('oad') && name.startsWith('Remove') ? { road: name.split(' ')[1] } : {};
    if (name === 'Repair') existing.improvement = 'Trading post';

    // Every tile, first dry and inland, then by a river and the sea, then knowing only the improvement itself.
    let good = null;
    const fewest = { ...facts, techs: [improvement.techRequired ?? []].flat() };
    for (const [when, known, river, neighbour] of [
      ['dry', facts, false, GRASS],
      ['wet', facts, true, tile('Coast')],
      ['early', fewest, true, tile('Coast')],
    ]) {
      game.know(known);
      game.setTile(beyond, { tile: neighbour });
      for (const one of name === 'Repair' ? [GRASS, HILL] : this.tiles) {
        const state = { tile: one, river, ...existing };
        if (attempt(`${tileName(one)}, ${when}`, state) && when === 'wet') good ??= state;
      }
    }
    good ??= { tile: GRASS };
    for (const [when, other] of this.otherFacts(facts, improvement)) {
      game.know(other);
      for (const river of [true, false]) attempt(`${when}, river ${river}`, { ...good, river });
    }
    game.know(facts);
    this.trySurroundings({ game, name, good, attempt, at, note });
  }

  trySurroundings({ game, name, good, attempt, at, note }) {
    const above = { x: at.x, y: at.y - 1 };
    const neighbours = [
      ...this.bareTiles.map((one) => ({ tile: one })),
      { tile: GRASS, improvement: 'Moai' },
    ];
    for (const neighbour of neighbours) {
      game.setTile(above, neighbour);
      for (const state of [good, { tile: HILL }])
        attempt(`${tileName(state.tile)} beside ${neighbour.improvement ?? tileName(neighbour.tile)}`, {
          ...state,
          river: false,
        });
    }
    game.setTile(above, { tile: GRASS });
    attempt('not worked', { ...good, worked: false });
    const isGiven = ['Ancient ruins', 'City ruins', 'Barbarian encampment'].includes(name);
    if (isGiven) attempt('put there by the game', { tile: GRASS, improvement: name });
    if (name !== 'Repair') {
      for (const improvement of ['City ruins', 'Farm', 'Lumber mill'])
        attempt(`over ${improvement}`, { ...good, improvement });
      if (!name.startsWith('Cancel'))
        for (const road of ['Road', 'Railroad']) attempt(`over ${road}`, { ...good, road });
      attempt('under the city', { tile: HILL, worked: false }, CENTRE);
    }
    const outside = { ...good, worked: false };
    for (const [when, where, city] of [
      ['just outside', at],
      ["on a rival's land", at, RIVAL],
      ['far outside', { x: 8, y: 1 }],
    ]) {
      if (good.improvement || (city === RIVAL && good.road)) continue;
      attempt(when, { ...outside, city }, where);
      note(
        'result',
        `${when}, next door`,
        [1, 2].map((steps) => game.describe({ x: where.x + steps, y: where.y }).city),
      );
    }
    game.setCity(SECOND, { buildings: ['The Pyramids'] });
    attempt('with the Pyramids', good);
    game.setCity(SECOND, {});
    for (const [where, city] of [[NEAR, HOME], [at, HOME], [FAR]]) {
      game.setCity(HOME, {});
      game.order('Pentagon', HOME);
      // Only clearing brings production, and nothing else about the tile changes it meanwhile.
      if (name.startsWith('Remove ') && !good.road)
        attempt(`for the city, ${where.x}`, { ...outside, city }, where);
      note('yields', `to the city's order, ${where.x}`, game.timeLeft(HOME));
    }
  }

  tryCentre(game, note) {
    for (const buildings of [[], ['Granary', 'Petra', 'Hydro Plant', 'Workshop']]) {
      game.setCity(HOME, { buildings });
      for (const [index, one] of this.tiles.entries()) {
        if (one.terrains.includes('Fallout')) continue;
        game.setTile(CENTRE, { tile: one, river: index % 2 === 0, city: HOME });
        note('yields', `on ${tileName(one)} with ${buildings.length} buildings`, game.income(HOME));
      }
    }
    game.setCity(HOME, {});
    game.setTile(CENTRE, { tile: HILL, city: HOME });
  }

  /** Every answer of a game in an entry's play, as text, by "aspect: question". */
  answers(entry, newGame) {
    const answers = new Map();
    const round = (_key, value) => (typeof value === 'number' ? Number((value + 1e-7).toFixed(4)) : value);
    const note = (aspect, question, answer) =>
      answers.set(`${aspect}: ${question}`, JSON.stringify(answer, round));
    if (this.ruleset.buildings.includes(entry)) this.playBuilding(entry, newGame, note);
    else this.playImprovement(entry, newGame, note);
    return answers;
  }
}
