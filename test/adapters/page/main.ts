import { createBuildTool, createProjection, HOST } from 'groundplan';
import { makeWorld } from '../stage.js';
import { engines } from './engines.js';

const name = new URLSearchParams(location.search).get('engine');
const engine = await engines[name]();
const example = { ...engine, stage, screenOf };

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
  const diamonds = isometric && name !== 'three';
  const projection = createProjection({ grid, isometric: diamonds, cellSize: diamonds ? 64 : 32 });
  engine.centreOn({ middle: projection.center({ x: 5, y: 5 }), isometric });
  const attach = (more = {}) => engine.attach({ world, tool, projection, ...more });
  Object.assign(example, { world, tool, attach, view: attach() });
}

function screenOf(point) {
  const { left, top, width, height } = document.querySelector('canvas').getBoundingClientRect();
  const { x, y } = engine.toShare(example.view.projection.toPixel(point));
  return { x: left + x * width, y: top + y * height };
}

Object.assign(window, { example });
