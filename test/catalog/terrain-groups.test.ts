import { createWorld, defineRule, getCatalog, HOST } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { at, codes, faultsOf } from '../core/example.js';

const GROUPS = { land: ['grass', 'hill'], wet: ['water', 'marsh'], anywhere: ['land', 'wet', 'hill'] };

function worldOf(hut, terrainGroups = GROUPS, more = {}) {
  return createWorld({
    catalog: {
      resources: ['food'],
      terrains: { grass: {}, hill: { name: 'Hills' }, marsh: {}, water: { buildable: false } },
      terrainGroups,
      buildings: { hut },
    },
    map: { legend: { '.': 'grass', '^': 'hill', m: 'marsh', '~': 'water' }, rows: ['.^m~'] },
    players: { red: {} },
    ...more,
  });
}

const verdicts = (world) =>
  [0, 1, 2, 3].map((x) => world.preview('red', at('hut', x, 0)).issues[0]?.message ?? 'ok');

describe('terrain groups', () => {
  it('stand for their members in rules, and go by their names in messages', () => {
    const on = (...terrain) => verdicts(worldOf({ rules: [{ rule: 'on-terrain', terrain }] }));
    expect(on('wet', 'hill')).toEqual(['Must stand on wet or Hills', 'ok', 'ok', 'ok']);
    expect(on('grass', 'hill')[2]).toBe('Must stand on grass or Hills');
    expect(on('anywhere')).toEqual(['ok', 'ok', 'ok', 'ok']);
    const beside = verdicts(worldOf({ rules: [{ rule: 'next-to', terrain: ['wet'] }] }));
    expect(beside.slice(0, 2)).toEqual(['Must be next to wet', 'ok']);
  });

  it('work in adjacency', () => {
    const world = worldOf({
      adjacency: [
        { from: { terrain: ['anywhere'] }, yields: { food: 1 } },
        { when: { terrain: ['land'] }, yields: { food: 10 } },
      ],
    });
    const { yields } = world.preview('red', at('hut', 1, 0));
    expect(yields.total).toEqual({ food: 12 });
    expect(yields.lines.map(({ label }) => label)).toEqual(['grass and marsh', 'land']);
  });

  it("reach a custom rule's list as terrains", () => {
    const seen = [];
    const spy = defineRule({
      name: 'game:spy',
      params: { on: 'terrain[]' },
      check: (_candidate, _view, { on }) => seen.push(on) > 0,
    });
    const world = worldOf({ rules: [{ rule: 'game:spy', on: ['anywhere'] }] }, GROUPS, { rules: [spy] });
    world.preview('red', at('hut', 0, 0));
    expect(seen).toEqual([['grass', 'hill', 'water', 'marsh']]);
    expect(getCatalog(world).terrainGroups.anywhere).toEqual(seen[0]);
  });

  it('are no terrain for a cell', () => {
    const report = worldOf({}).execute(HOST, { type: 'set-terrain', at: { x: 0, y: 0 }, terrain: 'land' });
    expect(codes(report)).toEqual(['invalid-command']);
    expect(report.issues[0].message).toContain('"land" is a group of terrains; name one of them');
  });

  it('have their faults listed', () => {
    const groups = { hill: ['grass'], none: [], a: ['b'], b: ['grass', 'a'], typo: ['gras'], odd: 'grass' };
    const rules = [{ rule: 'on-terrain', terrain: ['a', 'typ', 'odd'] }];
    expect(faultsOf(() => worldOf({ rules }, groups))).toEqual([
      'terrainGroups.b[1]: makes a cycle: "b" -> "a" -> "b"; remove one link',
      'terrainGroups.hill: "hill" is a terrain too; give the group another name',
      'terrainGroups.none: is empty; add an entry, or leave it out',
      'terrainGroups.typo[0]: no terrain "gras"; did you mean "grass"?',
      'terrainGroups.odd: expected a list, not "grass"',
      'buildings.hut.rules[0].terrain[1]: no terrain "typ"; did you mean "typo"?',
    ]);
  });
});
