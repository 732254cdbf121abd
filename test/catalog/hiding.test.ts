import { createBuildTool, defineRule, getMenu, getPanel, HOST } from 'groundplan';
import { expect, test } from 'vitest';
import { at, build, codes, must, worldWith } from '../core/example.js';

const faction = (name) => ({ rule: 'requires', flags: [name], hides: true });
const KINDS = {
  tent: { category: 'allies', variantGroup: 'barracks', rules: [faction('allies')] },
  kennel: { category: 'soviets', variantGroup: 'barracks', rules: [faction('soviets')] },
  bunker: { variantGroup: 'barracks', upgrades: ['tent', 'kennel'] },
  radar: { rules: [{ rule: 'requires', kinds: ['tent'] }] },
  wonder: { buildTime: 1, rules: [{ rule: 'limit', max: 1, scope: 'world', finished: true, hides: true }] },
};
const players = { red: { flags: ['allies'] }, blue: { flags: ['soviets'] } };
const listed = (world, player) =>
  getMenu(world, player)
    .flatMap(({ items }) => items.map(({ kind, locked }) => (locked ? `(${kind})` : kind)))
    .filter((kind) => !/wall|farm|tower/.test(kind));

test('a menu leaves out what a hiding rule bars, and its empty categories, but lists what is only locked', () => {
  const world = worldWith(KINDS, { players });
  expect(listed(world, 'red')).toEqual(['bunker', '(radar)', 'wonder', 'tent']);
  expect(getMenu(world, 'blue').map(({ category }) => category)).toEqual(['', 'soviets']);
  expect(codes(world.execute('red', at('kennel', 0, 0)))).toEqual(['requires']);
  expect(listed(world, HOST)).toContain('kennel');
});

test('a kind comes and goes as its rule does', () => {
  const world = worldWith(KINDS, { players });
  must(world, HOST, { type: 'set-flags', player: 'red', add: ['soviets'] });
  must(world, 'blue', at('wonder', 0, 0));
  expect(listed(world, 'red')).toEqual(['bunker', '(radar)', 'wonder', 'tent', 'kennel']);
  world.advance(1);
  expect(listed(world, 'red')).not.toContain('(wonder)');
  expect(listed(world, 'red')).not.toContain('wonder');
});

test("a panel's upgrades and the tool's variants leave it out too", () => {
  const world = worldWith(KINDS, { players });
  const { upgrades } = getPanel(world, 'red', build(world, 'bunker', 0, 0));
  expect(upgrades.map(({ info }) => info.kind)).toEqual(['tent']);
  const tool = createBuildTool(world, 'red');
  tool.build('tent');
  tool.cycleVariant();
  expect(tool.state.kind).toBe('bunker');
});

test('the upgrade tool passes over a hidden upgrade', () => {
  const world = worldWith(KINDS, { players });
  const [id] = must(world, 'blue', at('bunker', 0, 0)).placed;
  const tool = createBuildTool(world, 'blue');
  tool.upgrade();
  tool.aim({ cell: { x: 0, y: 0 } });
  tool.confirm();
  expect(world.building(id).kind).toBe('kennel');
});

test('it works in `not` and on a custom rule, unless that has a parameter of the same name', () => {
  const rules = [
    defineRule({ name: 'game:never', anywhere: true, check: () => false }),
    defineRule({ name: 'game:tanner', anywhere: true, params: { hides: 'json' }, check: () => false }),
  ];
  const kinds = {
    old: { rules: [{ rule: 'not', rules: [{ rule: 'requires', flags: ['allies'] }], hides: true }] },
    secret: { rules: [{ rule: 'game:never', hides: true }] },
    tannery: {
      rules: [
        { rule: 'game:tanner', hides: true },
        { rule: 'game:tanner', hides: 3 },
      ],
    },
  };
  expect(listed(worldWith(kinds, { players, rules }), 'red')).toEqual(['(tannery)']);
});
