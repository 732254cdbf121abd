import { createBuildTool, createProjection, HOST } from 'groundplan';
import { makeWorld } from '../stage.js';
import * as engines from './engines.js';

const query = new URLSearchParams(location.search);
const [name, layout] = [query.get('engine'), query.get('layout')];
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
const diamonds = isometric && name !== 'three';
const projection = createProjection({ grid, isometric: diamonds, cellSize: diamonds ? 64 : 32 });
const middle = projection.centre({ x: 5, y: 5 });
const engine = await { ...engines }[name]({ world, tool, projection, middle, isometric });

function screenOf(point) {
  const { left, top, width, height } = document.querySelector('canvas').getBoundingClientRect();
  const { x, y } = engine.toShare(projection.toPixel(point));
  return { x: left + x * width, y: top + y * height };
}

Object.assign(window, { example: { ...engine, world, tool, screenOf } });
