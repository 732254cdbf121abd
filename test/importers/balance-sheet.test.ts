import { applyBalanceSheet } from 'groundplan/importers';
import { expect, test } from 'vitest';

const CATALOG = {
  resources: ['gold', 'wood'],
  buildings: {
    wall: { cost: { wood: 1, gold: 2 } },
    'town-hall': { name: 'Hôtel', health: 5, properties: { range: 1 } },
  },
};
const BALANCED = {
  wall: { cost: { wood: 10, gold: 2 }, buildTime: 1.5, health: 100 },
  'town-hall': { name: 'Hôtel', cost: { wood: 1200 }, buildTime: 30, health: 5, properties: { range: 1 } },
};
const PLAIN = 'kind,wood,buildTime,health\nwall,10,1.5,100\ntown-hall,1200,30,\n';
const kindsOf = (sheet, options) => applyBalanceSheet(CATALOG, sheet, options).buildings;

test.each([
  ['plain', PLAIN],
  [
    'with semicolons and decimal commas',
    'kind;wood;buildTime;health\nwall;10;1,5;100\ntown-hall;1.200;30,0;',
  ],
  ['with tabs, in UTF-16', Buffer.from(`\uFEFF${PLAIN.replaceAll(',', '\t')}`, 'utf16le')],
  ['with mixed line ends', PLAIN.replace('\n', '\r\n').replace('100\n', '100\r')],
  ['with quotes and a thousands separator', PLAIN.replace('1200', '"1,200"').replace('100\n', '"100"\r\n')],
  [
    'in other words',
    'Building, Cost (Wood), Build time (s), HP\nWALL, 10, 1.5, 100\nTown Hall, 1 200, 30, -',
  ],
  ['by name, in Windows-1252', Buffer.from(PLAIN.replace('town-hall', 'Hôtel'), 'latin1')],
  ['under a title, with empty rows', `Balance; draft 3\n,,,\n${PLAIN.replaceAll('\n', '\n\n,,,\n')}`],
  ['with units and a total', `${PLAIN.replace('\n', '\n,logs,s,\n')}Total,1210,,`],
  ['with full-width digits', PLAIN.replace('1.5', '１．５')],
  ['with notes', 'kind,wood,time,hp,Notes,#dps\nwall,10,1.5,100,"a\nb",3\n# old,1\ntown-hall,1200,30'],
])('a sheet reads the same %s', (_, sheet) => {
  expect(kindsOf(sheet)).toEqual(BALANCED);
  expect(CATALOG.buildings.wall).toEqual({ cost: { wood: 1, gold: 2 } });
});

test('properties and flags are set', () => {
  expect(kindsOf('kind,range,properties.label,walkable\nwall,2.5,Low,yes').wall).toMatchObject({
    properties: { range: 2.5, label: 'Low' },
    walkable: true,
  });
});

test('an ambiguous number is refused until the decimal mark is given', () => {
  const sheet = 'kind;time\nwall;1.200';
  expect(() => kindsOf(sheet, { file: 'b.csv' })).toThrow('b.csv:2:2: cell B2: "1.200" could be 1.2 or 1200');
  expect(kindsOf(sheet, { decimal: ',' }).wall.buildTime).toBe(1200);
  expect(kindsOf(sheet, { decimal: '.' }).wall.buildTime).toBe(1.2);
});

test.each([
  ['kind,helth\nwall,1', 'cell B1: no column "helth"; did you mean "health"?'],
  ['kind,hp,health\nwall,1,2', 'cell C1: sets the same value as the column "hp"'],
  ['kind,gold\n\nwal,1', 'cell A3: no building "wal"; did you mean "wall"?'],
  ['kind,gold\nwall,1\nWall,2', 'cell A3: "wall" is in row 2 already'],
  ['kind,gold\nwall,lots', 'cell B2: expected a number, not "lots"'],
  ['kind,gold\nwall,-1', 'cell B2: buildings.wall.cost.gold must be at least 0'],
  ['kind,time\nwall,1,5', 'cell C2: has no heading'],
  ['kind,gold\n"wall,1', '2:1: a quote in this row is stray or never closed'],
  ['kind,time,hp\nwall,1,5,\ntown-hall,2,', 'cell D2: the row is longer than the header'],
  ['gold,wood\n1,2', 'has no header row with a column called "kind"'],
])('%j is refused', (sheet, message) => {
  expect(() => kindsOf(sheet)).toThrow(message);
});

const TOWERS = {
  resources: ['gold'],
  buildings: {
    tower: {
      cost: { gold: 50 },
      properties: { crit: 0.1, damage: 900, range: 1.5, flying: true, code: 'a' },
    },
    wall: { cost: { gold: 5 } },
  },
};
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const described = (...text) => bytes('kind,description\ntower,', ...text);

test.each([
  ['kind,crit\ntower,25%', { properties: { crit: 0.25 } }],
  ['kind;crit\ntower;7,5 %', { properties: { crit: 0.075 } }],
  ['kind,flying\ntower,no', { properties: { flying: false } }],
  ['kind,flying,walkable\ntower,FALSCH,ИСТИНА', { properties: { flying: false }, walkable: true }],
  ['kind,code\ntower,007', { properties: { code: '007' } }],
  ['kind,properties.new\ntower,VRAI', { properties: { new: true } }],
  ['kind,gold\ntower, -   \nwall, 6 ', { cost: { gold: 0 } }],
  ['kind;gold\ntower; - € ', { cost: { gold: 0 } }],
  ['kind  , gold, hp\ntower , -   , 5', { cost: { gold: 50 } }],
  ['kind,gold,damage\ntower," $1,200 ",(3)', { cost: { gold: 1200 }, properties: { damage: -3 } }],
  ['kind,gold,range\ntower,1.000,"2,5"', { cost: { gold: 1000 }, properties: { range: 2.5 } }],
  ['kind,range,damage\ntower,1.125,"1,125"', { properties: { range: 1.125, damage: 1125 } }],
  ['kind,gold,notes\n#tower,1\n####\ntower,2,#REF!', { cost: { gold: 2 } }],
  [described('King', [0x92], 's ', [0x96], ' 5', [0x80]), { description: 'King’s – 5€' }],
  [described(Buffer.from('Größe ¡ação! træ', 'latin1')), { description: 'Größe ¡ação! træ' }],
])('a cell has the value that its spreadsheet showed: %#', (sheet, fields) => {
  expect(applyBalanceSheet(TOWERS, sheet).buildings.tower).toMatchObject(fields);
});

test.each([
  ['kind,damage\ntower,#DIV/0!', 'cell B2: holds the formula error #DIV/0!'],
  ['kind,description\ntower,#NV', 'cell B2: holds the formula error #NV'],
  ['kind,gold\n#ССЫЛКА!,80', 'cell A2: holds the formula error'],
  ['kind,#¡REF!\ntower,80', 'cell B1: holds the formula error'],
  ['kind,properties.new\ntower,Err:502', 'cell B2: holds the formula error'],
  ['kind,properties.new\ntower,#####', 'cell B2: holds only #'],
  ['kind,damage\nwall,01. Mai', 'cell B2: expected a number'],
  ['kind,damage\ntower,25%', 'cell B2: "25%" could be 0.25 or 25'],
  ['kind,gold\ntower,1.000\nwall,6', 'cell B2: "1.000" could be 1 or 1000'],
  ['kind,damage\ntower,1.125', 'cell B2: "1.125" could be 1.125 or 1125'],
  ['kind,range\ntower,"1,125"', 'cell B2: "1,125" could be 1125 or 1.125'],
  [described([0xc1, 0xe0, 0xf8, 0xed, 0xff]), 'cell B2: is in a code page'],
  [described([0x93, 0x83]), 'cell B2: is in a code page'],
  [described('Wie', [0xbf], 'a'), 'cell B2: is in a code page'],
  [described('V', [0xec, 0x9e]), 'cell B2: is in a code page'],
  [described('Caf', [0x8e]), 'cell B2: is in a code page'],
  ['kind,description\ntower,Caf\uFFFD', 'cell B2: is in a code page'],
  [bytes('PK', [3, 4, 20, 0, 0x9c]), 'is a workbook'],
  [bytes([0xd0, 0xcf, 0x11, 0xe0, 0xa1]), 'is a workbook'],
])('a cell that would be misread is named: %#', (sheet, message) => {
  expect(() => applyBalanceSheet(TOWERS, sheet)).toThrow(message);
});
