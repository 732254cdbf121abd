import { applyBalanceSheet } from 'groundplan/importers';
import { expect, test } from 'vitest';
import { faultsOf } from '../core/example.js';

const CATALOG = {
  resources: ['gold'],
  settings: { caps: { gold: 100 } },
  buildings: {
    lamp: { extends: 'wired' },
    wired: { abstract: true, networks: { power: { demand: 1, range: 2 } }, properties: { code: '007' } },
    town: { city: { radius: 1 }, rules: [{ rule: 'limit', max: 1 }] },
  },
};
const kindsOf = (sheet, catalog = CATALOG) => applyBalanceSheet(catalog, sheet).buildings;

test('sets words, parts of fields, and anything by its path', () => {
  const { town } = kindsOf(
    'kind,queued,switchable,capacity gold,city radius,rules[0].max,Networks.Power.whenShort\ntown,City,yes,50,3,2,WORK',
  );
  expect(town).toEqual({
    queued: 'city',
    switchable: true,
    capacity: { gold: 50 },
    city: { radius: 3 },
    rules: [{ rule: 'limit', max: 2 }],
    networks: { power: { whenShort: 'work' } },
  });
});

test("a parent's row reaches its heirs, and an heir's cell keeps the rest of what it inherits", () => {
  const { lamp, wired } = kindsOf('kind,power demand,power priority,code\nlamp,,5,010\nwired,4,,');
  expect(wired.networks).toEqual({ power: { demand: 4, range: 2 } });
  expect(lamp).toEqual({
    extends: 'wired',
    networks: { power: { demand: 4, range: 2, priority: 5 } },
    properties: { code: '010' },
  });
});

test("reads a percent sign in a modifier's percentages", () => {
  const catalog = { buildings: { mill: { modifiers: [{ percent: { speed: 10 } }] } } };
  expect(kindsOf('kind,modifiers[0].percent.speed\nmill,25%', catalog).mill.modifiers).toEqual([
    { percent: { speed: 25 } },
  ]);
});

test('a property keeps its heading when the library gains a field of that name', () => {
  const catalog = { buildings: { flat: { properties: { storeys: 3, health: 1 } } } };
  expect(kindsOf('kind,storeys,health\nflat,40,9', catalog).flat).toEqual({
    health: 9,
    properties: { storeys: 40, health: 1 },
  });
});

test.each([
  ['kind,takes\nlamp,corner', /B2: buildings\.lamp\.takes expected "cell" or "edge" or "face"/],
  ['kind,queued\nlamp,maybe', /B2: expected "city", yes or no, not "maybe"/],
  ['kind,rules.1.max\ntown,2', /B2: buildings\.town\.rules\[1\] is not in the catalog/],
  ['kind,networks.pwer.demand\nlamp,2', /B1: no column "networks.pwer.demand"/],
  ['kind,extends\nwired,lamp', /B2: buildings\.wired\.extends makes a cycle/],
  ['kind,power demand\nwired,-1', /B2: buildings\.wired\.networks\.power\.demand must be at least 0/],
])('names the cell of a fault in %j, once', (sheet, fault) => {
  expect(faultsOf(() => kindsOf(sheet))).toEqual([expect.stringMatching(fault)]);
});
