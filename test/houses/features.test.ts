import { createBuildTool, createWorld, defineFeature, getState } from 'groundplan';
import { checkLaws } from 'groundplan/testing';
import { expect, it } from 'vitest';
import { catalog } from './game.js';

const sweeping = defineFeature({
  name: 'test:sweeping',
  state: { swept: { per: 'cell', default: false } },
  commands: {
    'test:sweep': {
      params: { area: 'area' },
      run(tx, { area }) {
        const cells = tx.cellsIn(area);
        tx.mark(cells);
        tx.warn({ code: 'test:dust', message: 'Dusty', cells });
        for (const cell of cells) tx.state.swept.set(cell, true);
      },
    },
    'test:point': { params: {}, run: (tx) => tx.mark([{ x: 1, y: 1, z: 0.5 }]) },
  },
});

function start(storeys) {
  const map = { storeys, legend: { '.': 'grass' }, rows: ['...', '...'] };
  return createWorld({ catalog, map, players: { red: {} }, features: [sweeping] });
}

it("aims a game's command at the tool's storey, and marks it there", () => {
  const world = start(2);
  const tool = createBuildTool(world, 'red');
  const upstairs = { x: 2, y: 1, z: 1 };
  tool.setStorey(1);
  tool.aimCommand({
    label: 'Sweep',
    target: 'area',
    command: (area) => ({ type: 'test:sweep', area: [area] }),
  });
  tool.aim({ cell: { x: 2, y: 1 } });
  expect(tool.state.cells).toMatchObject([upstairs]);
  expect(tool.confirm().issues[0].cells).toEqual([upstairs]);
  expect(getState(world, sweeping).swept.entries()).toEqual([[upstairs, true]]);
});

it("lists an area's cells storey by storey, without storeys that the map lacks", () => {
  const area = [1, 2, 0, -1, 1].map((z) => ({ x: 0, y: 0, z, width: 2, height: 1 }));
  expect(start(2).preview('red', { type: 'test:sweep', area }).marked).toEqual([
    { x: 0, y: 0 },
    { x: 1, y: 0 },
    { x: 0, y: 0, z: 1 },
    { x: 1, y: 0, z: 1 },
  ]);
});

it("ignores a marked position's z only on a map with one storey", () => {
  expect(start(1).preview('red', { type: 'test:point' }).marked).toEqual([{ x: 1, y: 1 }]);
  expect(start(2).preview('red', { type: 'test:point' }).issues[0].code).toBe('invalid-value');
});

it("has checkLaws try a game's areas upstairs", () => {
  const groundOnly = defineFeature({
    name: 'test:ground-only',
    commands: {
      'test:dig': {
        params: { area: 'area' },
        run(tx, { area }) {
          if (tx.cellsIn(area).some(({ z }) => z)) throw new Error('No ground up here');
        },
      },
    },
  });
  const map = { storeys: 3, legend: { '.': 'grass' }, rows: ['...', '...'] };
  const options = { catalog, map, players: { red: {} }, features: [groundOnly], games: 1 };
  expect(() => checkLaws(options)).toThrow('No ground up here');
});
