import { createProjection } from 'groundplan';
import { mountUi } from 'groundplan/ui';
import { newHouse } from '../../tools/house.js';
import { engines } from '../page/engines.js';

const name = new URLSearchParams(location.search).get('engine');
const engine = await engines[name]();
const isSolid = name === 'three';
const STOREY = 40;
const example = { ...engine, stage, screenOf, mountUi: () => mountUi(document.body, example.tool) };

/** Shows an empty plot in place of the last. */
function stage(layout, options = {}) {
  example.view?.dispose();
  const grid = layout === 'hex' ? 'hex-odd-r' : 'square';
  const isometric = layout === 'isometric' && !isSolid;
  const { world, tool, put } = newHouse({ grid });
  const projection = createProjection({ grid, isometric, cellSize: isometric ? 64 : 32 });
  engine.centreOn({ middle: projection.center({ x: 4, y: 4 }), isometric: layout === 'isometric' });
  const view = engine.attach({ world, tool, projection, storeyHeight: STOREY, ...options });
  Object.assign(example, { world, tool, put, view });
}

/** The place on the page of a point in cells, `z` storeys above the ground. */
function screenOf({ x, y, z = 0 }) {
  const { projection } = example.view;
  const pixel = projection.toPixel({ x, y });
  const raised = isSolid
    ? { ...pixel, up: z * STOREY }
    : { x: pixel.x, y: pixel.y - z * projection.storeyHeight };
  const share = engine.toShare(raised);
  const { left, top, width, height } = document.querySelector('canvas').getBoundingClientRect();
  return [left + share.x * width, top + share.y * height];
}

Object.assign(window, { example });
