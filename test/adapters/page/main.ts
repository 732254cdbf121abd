import { createBuildTool, createProjection, HOST } from 'groundplan';
import { makeWorld } from '../stage.js';
import { engines } from './engines.js';

const name = new URLSearchParams(location.search).get('engine');
const engine = await engines[name]();
const example = { ...engine, stage, screenOf, raiseTower, onTower, paveUnder };

/** Shows a new world in place of the last. An engine is slow to start, so it goes on running. */
function stage(layout) {
  example.view?.dispose();
  const grid = layout === 'hex' ? 'hex-odd-r' : 'square';
  const isometric = layout === 'isometric';
  const { world, put } = makeWorld({ grid });
  put('stable', 2, 2);
  put('hall', 3, 8);
  put('fence', 9.5, 3, { rotation: 30 });
  put('hut', 60, 60);
  world.execute(HOST, { type: 'damage', id: put('hut', 2, 6), amount: 60 });
  world.execute('red', { type: 'place', kind: 'fort', at: { x: 8, y: 6 } });
  world.advance(1);

  const tool = createBuildTool(world, 'red');
  const diamonds = isometric && !/three/i.test(name);
  const projection = createProjection({ grid, isometric: diamonds, cellSize: diamonds ? 64 : 32 });
  engine.centreOn({ middle: projection.center({ x: 5, y: 5 }), isometric });
  const attach = (more = {}) => engine.attach({ world, tool, projection, ...more });
  Object.assign(example, { world, tool, attach, view: attach() });
}

function pageOf({ x, y }) {
  const { left, top, width, height } = document.querySelector('canvas').getBoundingClientRect();
  return { x: left + x * width, y: top + y * height };
}

function screenOf(point) {
  return pageOf(engine.toShare(example.view.projection.toPixel(point)));
}

const TOWER = { x: 7, y: 5 };

function place(kind, at) {
  return example.world.execute(HOST, { type: 'place', kind, at, player: 'red' }).placed[0];
}

/** Clears the map, and puts up one hut that is drawn as a tall pole. */
function raiseTower(look) {
  for (const { id } of example.world.buildings()) example.world.execute(HOST, { type: 'demolish', id });
  example.view.dispose();
  const create = ({ kind }) => (kind.kind === 'hut' ? engine.towers[look]() : undefined);
  example.view = example.attach({ factory: { create } });
  return place('hut', TOWER);
}

/** The place on the page that is 100 units up the tower, and some across. */
function onTower(across) {
  const foot = example.view.projection.center(TOWER);
  if (engine.aboveFoot) return pageOf(engine.aboveFoot(engine.toShare(foot), across, 100));
  return pageOf(engine.toShare({ x: foot.x + across, y: foot.y - 100 }));
}

/** Paves the ground under places on the page, and gives what lies on each. */
function paveUnder(places) {
  const { left, top } = document.querySelector('canvas').getBoundingClientRect();
  return places.map(({ x, y }) => {
    const { cell } = example.view.pick({ x: x - left, y: y - top });
    return place('paving', cell) ?? example.world.buildingAt(cell, 'floor').id;
  });
}

Object.assign(window, { example });
