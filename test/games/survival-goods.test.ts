import { getState, HOST, loadWorld } from 'groundplan';
import { describe, expect, test } from 'vitest';
import { PLAYER } from '../../playground/games/survival/camp.js';
import { chests } from '../../playground/games/survival/chests.js';
import { createDice } from '../../playground/games/survival/dice.js';
import { newWorld } from '../../playground/games/survival/new-world.js';
import { RULES } from '../../playground/games/survival/rules.js';

const SPOTS = [26, 27, 29, 30].map((x) => ({ x, y: 21 }));
const UNDO = { type: 'undo' };
const REDO = { type: 'redo' };

function start() {
  const world = newWorld();
  const send = (command, actor = PLAYER) => {
    const report = world.execute(actor, command);
    expect(report.issues).toEqual([]);
    return report;
  };
  const build = (kind, at, seconds = 1) => {
    const [id] = send({ type: 'place', kind, at }).placed;
    world.advance(seconds);
    return id;
  };
  const stash = (count) => send({ type: 'survival:stash', player: PLAYER, count }, HOST);
  const refusal = (command) => world.execute(PLAYER, command).issues.map(({ code }) => code);
  const purse = () => world.resources(PLAYER);
  return { world, send, build, stash, refusal, purse, spoils: getState(world, chests).spoils };
}

describe('a chest', () => {
  test('fills in turn, once it is finished, and only the host fills it', () => {
    const { build, stash, spoils, refusal } = start();
    const ids = [build('chest', SPOTS[0]), build('chest', SPOTS[1]), build('chest', SPOTS[2], 0)];
    stash(23);
    expect(ids.map(spoils.get)).toEqual([20, 3, 0]);
    stash(30);
    expect(ids.map(spoils.get)).toEqual([20, 20, 0]);
    expect(refusal({ type: 'survival:stash', player: PLAYER, count: 1 })).toEqual(['forbidden']);
  });

  test.each([
    ['survival:take', { wood: 18, stone: 12 }],
    ['demolish', { wood: 6 + 18, stone: 12 }],
  ])('gives its spoils up to %s as quoted, and has them again after an undo', (type, refund) => {
    const { world, build, stash, send, spoils, purse } = start();
    const id = build('chest', SPOTS[0]);
    stash(3);
    const before = purse();
    const after = { ...before, wood: before.wood + refund.wood, stone: before.stone + refund.stone };
    expect(world.preview(PLAYER, { type, id }).refund).toEqual(refund);
    send({ type, id });
    expect([purse(), spoils.get(id)]).toEqual([after, 0]);
    send(UNDO);
    expect([purse(), spoils.get(id)]).toEqual([before, 3]);
    send(REDO);
    expect([purse(), spoils.get(id)]).toEqual([after, 0]);
  });

  test('cannot be unbuilt with its spoils, nor have them back once they are spent or it has more', () => {
    const { build, stash, send, refusal } = start();
    const id = build('chest', SPOTS[0]);
    stash(3);
    expect(refusal(UNDO)).toEqual(['changed-since']);
    send({ type: 'survival:take', id });
    expect(refusal({ type: 'survival:take', id })).toEqual(['survival:empty']);
    send({ type: 'set-resources', player: PLAYER, resources: { wood: 0 } }, HOST);
    expect(refusal(UNDO)).toEqual(['cannot-afford']);
    stash(1);
    expect(refusal(UNDO)).toEqual(['changed-since']);
  });

  test('that raiders break pays nothing, and says what they took', () => {
    const { world, build, stash, send, purse, spoils } = start();
    const id = build('chest', SPOTS[0]);
    stash(2);
    const [before, heard] = [purse(), []];
    world.on('survival:looted', (event) => heard.push(event));
    send({ type: 'damage', id, amount: 50 }, HOST);
    expect([purse(), spoils.entries()]).toEqual([before, []]);
    expect(heard).toEqual([{ type: 'survival:looted', wood: 12, stone: 8 }]);
  });
});

describe('gathering', () => {
  test('takes armfuls until the tree is gone, and an undo puts each back', () => {
    const { world, send, purse, refusal } = start();
    const tree = world.buildings().find(({ kind }) => kind === 'tree');
    const gather = { type: 'survival:gather', id: tree.id };
    send({ type: 'damage', id: tree.id, amount: 25 }, HOST);
    expect(world.preview(PLAYER, gather).refund).toEqual({ wood: 10 });
    expect([send(gather).refund, send(gather).refund]).toEqual([{ wood: 10 }, { wood: 5 }]);
    expect(refusal(gather)).toEqual(['unknown-building']);
    send(UNDO);
    send(UNDO);
    expect([world.building(tree.id), purse().wood]).toEqual([{ ...tree, health: 15 }, 240]);
  });

  test('gets nothing from a sapling or a fire, and no more from a repair', () => {
    const { world, send, build, refusal } = start();
    const id = build('apple-tree', { x: 25.5, y: 25.5 });
    for (const barren of [id, world.buildingAt({ x: 28, y: 22 }).id])
      expect(refusal({ type: 'survival:gather', id: barren })).toEqual(['survival:barren']);
    world.advance(30);
    expect(send({ type: 'survival:gather', id }).refund).toEqual({ food: 10 });
    expect(refusal({ type: 'repair', id })).toEqual(['survival:no-regrowth']);
  });
});

test('no order of commands and reloads makes or loses stone', () => {
  // Chests cost only wood, so all stone is in the purse, a chest or a boulder, or has left with raiders.
  const accepted = new Set();
  for (let seed = 1; seed <= 3; seed++) {
    const roll = createDice(seed);
    const pick = (list) => list[Math.floor(roll() * list.length)];
    let world = newWorld();
    world.execute(HOST, { type: 'grant', player: PLAYER, resources: { wood: 5000 } });
    const all = (wanted) => world.buildings().filter(({ kind }) => kind === wanted);
    const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
    const held = () => sum(all('chest').map(({ id }) => getState(world, chests).spoils.get(id)));
    const stone = () =>
      world.resources(PLAYER).stone + 4 * held() + sum(all('boulder').map(({ health }) => health));
    let expected = stone();
    for (let turn = 0; turn < 200; turn++) {
      const id = pick(all('chest'))?.id ?? 0;
      const [actor, command] = pick([
        [PLAYER, { type: 'place', kind: 'chest', at: pick(SPOTS) }],
        [PLAYER, { type: 'move', id, to: pick(SPOTS) }],
        [PLAYER, { type: pick(['survival:take', 'demolish', 'cancel']), id }],
        [PLAYER, { type: 'survival:gather', id: all('boulder')[0]?.id ?? 0 }],
        [PLAYER, UNDO],
        [PLAYER, pick([UNDO, REDO])],
        [HOST, { type: 'survival:stash', player: PLAYER, count: 7 }],
        [HOST, pick([{ type: 'damage', id, amount: 30 }, ...Array(2).fill({ type: 'advance', time: 1 })])],
      ]);
      const room = 20 * all('chest').filter(({ active }) => active).length - held();
      const { ok, events } = world.execute(actor, command);
      if (ok) accepted.add(command.type);
      if (command.type === 'survival:stash') expected += 4 * Math.min(7, room);
      for (const event of events) if (event.type === 'survival:looted') expected -= event.stone;
      if (turn % 70 === 69) world = loadWorld(JSON.stringify(world.save()), RULES);
      expect(stone(), `seed ${seed}, turn ${turn}`).toBe(expected);
    }
  }
  expect([...accepted].sort()).toEqual(
    'advance cancel damage demolish move place redo survival:gather survival:stash survival:take undo'.split(
      ' ',
    ),
  );
});
