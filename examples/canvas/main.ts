// A hex map on a plain canvas. This is all that an adapter for another engine has to do.
import {
  type Cell,
  createBuildTool,
  createProjection,
  createToolInput,
  createWorld,
  getMap,
  type Point,
} from 'groundplan';
import { createScene, cssColor, type Figure, getTile, type Label, type Patch } from 'groundplan/scene';
import { mountUi } from 'groundplan/ui';
import { catalog, map } from './content.js';

const COLORS: Record<string, number> = { plains: 0xb5cf7a, forest: 0x5c9c5e, hills: 0xb8a488, sea: 0x2d6389 };

const SCENERY: Record<string, Path2D> = {
  forest: new Path2D('M-16 8l7-19 7 19zM-4 14l9-26 9 26z'),
  hills: new Path2D('M-20 10q9-24 19-7q10-22 21 7z'),
};

const world = createWorld({ catalog, map, players: { you: { resources: { gold: 150, food: 20 } } } });
const { grid, width, height } = getMap(world);
const projection = createProjection({ grid, cellSize: 56 });
const bounds = projection.bounds(width, height);

const game = document.querySelector('#game') as HTMLElement;
const canvas = game.appendChild(document.createElement('canvas'));
canvas.style.cssText = 'width: 100%; height: 100%; touch-action: none';
const context = canvas.getContext('2d') as CanvasRenderingContext2D;
// From the map's pixels to the canvas's.
let camera = new DOMMatrix();
new ResizeObserver(() => {
  const { clientWidth, clientHeight } = game;
  canvas.width = clientWidth * devicePixelRatio;
  canvas.height = clientHeight * devicePixelRatio;
  const zoom = Math.min(clientWidth / bounds.width, (clientHeight - 160) / bounds.height);
  const [left, top] = [clientWidth - bounds.width * zoom, clientHeight - 80 - bounds.height * zoom];
  camera = new DOMMatrix([zoom, 0, 0, zoom, left / 2, top / 2]);
}).observe(canvas);

const pick = (pointer: Point) => ({ cell: projection.cellAt(camera.inverse().transformPoint(pointer)) });
const tool = createBuildTool(world, 'you', { pick });
const stopListening = createToolInput(tool).listen(canvas, window);
mountUi(game, tool);

// A canvas keeps no objects, so a display object here only remembers what to draw.
const shown = new Set<{ figure: Figure }>();
const scene = createScene({
  world,
  tool,
  projection,
  factory: {
    create: (figure): { figure: Figure } => ({ figure }),
    update: (object, figure) => shown.add(Object.assign(object, { figure })),
    destroy: (object) => shown.delete(object),
  },
});

function fill({ points, color, alpha }: Patch): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  Object.assign(context, { fillStyle: cssColor(color), globalAlpha: alpha }).fill();
}

function write({ anchor, offset, text, height, color, alpha }: Label): void {
  Object.assign(context, { font: `bold ${height}px system-ui`, textAlign: 'center', textBaseline: 'middle' });
  Object.assign(context, { fillStyle: cssColor(color), globalAlpha: alpha });
  context.fillText(text, anchor.x + offset.x, anchor.y + offset.y);
}

function drawCell(cell: Cell): void {
  const terrain = world.terrainAt(cell);
  const { x, y } = projection.center(cell);
  fill({ points: projection.outline(cell), color: COLORS[terrain] ?? 0, alpha: 1 });
  context.closePath();
  Object.assign(context, { fillStyle: '#12302c', strokeStyle: '#12302c', globalAlpha: 0.2 }).stroke();
  context.translate(x, y);
  context.fill(SCENERY[terrain] ?? new Path2D());
  context.translate(-x, -y);
}

function drawFigure(figure: Figure): void {
  const { position, alpha, tint } = figure;
  const { patches, label } = getTile(figure, projection);
  context.save();
  context.translate(position.x, position.y);
  for (const patch of patches) fill({ ...patch, alpha, color: tint === 0xffffff ? patch.color : tint });
  write({ ...label, alpha });
  context.restore();
}

let last = performance.now();
function frame(): void {
  const seconds = (performance.now() - last) / 1000;
  last += seconds * 1000;
  world.advance(seconds);
  const { patches, blocks, labels } = scene.update(seconds);

  context.reset();
  context.setTransform(new DOMMatrix().scale(devicePixelRatio).multiply(camera));
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) drawCell({ x, y });
  const figures = [...shown].map(({ figure }) => figure).sort((a, b) => a.depth - b.depth);
  figures.filter(({ building }) => building).forEach(drawFigure);
  patches.forEach(fill);
  figures.filter(({ building }) => !building).forEach(drawFigure);
  for (const { anchor, offset, width, height, color, alpha } of blocks) {
    Object.assign(context, { fillStyle: cssColor(color), globalAlpha: alpha });
    context.fillRect(anchor.x + offset.x - width / 2, anchor.y + offset.y - height / 2, width, height);
  }
  labels.forEach(write);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);

function dispose(): void {
  stopListening();
  scene.dispose();
}

// To try things in the browser's console.
Object.assign(window, { example: { world, tool, view: { ...scene, dispose }, camera: () => camera } });
