// A game with no bundler and no engine: one script defines `Groundplan`, and an SVG element does the drawing.
const { createBuildTool, createProjection, createScene, createToolInput, createWorld, cssColor, mountUi } =
  Groundplan;

const PICTURES = { path: '', tent: '⛺', truck: '🚚', pier: '🎣' };
const COLORS = {
  grass: '#8cc269',
  water: '#4aa3cf',
  path: '#d9c4a0',
  tent: '#6fa653',
  truck: '#aab2bf',
  pier: '#a97b4a',
};

const world = createWorld({
  catalog: {
    resources: ['coins'],
    terrains: { grass: {}, water: { buildable: false } },
    buildings: {
      tent: { name: 'Tent', rotatable: false, cost: { coins: 20 }, buildTime: 2, yields: { coins: 0.2 } },
      truck: { name: 'Food truck', size: [2, 1], cost: { coins: 40 }, buildTime: 3, yields: { coins: 0.5 } },
      pier: {
        name: 'Pier',
        rotatable: false,
        cost: { coins: 15 },
        rules: [{ rule: 'next-to', terrain: ['water'] }],
      },
      path: { name: 'Path', rotatable: false, cost: { coins: 1 }, connects: 'path' },
    },
  },
  map: {
    legend: { '.': 'grass', '~': 'water' },
    rows: [
      '...........~~~',
      '..........~~~~',
      '..........~~~~',
      '...........~~~',
      '............~~',
      '~~............',
      '~~~...........',
    ],
    buildings: [
      { kind: 'tent', at: { x: 4, y: 2 }, player: 'you' },
      ...[4, 5, 6, 7].map((x) => ({ kind: 'path', at: { x, y: 3 }, player: 'you' })),
    ],
  },
  players: { you: { resources: { coins: 150 } } },
});
const projection = createProjection({ cellSize: 32 });

const game = document.querySelector('#game');
const svg = game.querySelector('svg');
function add(parent, tag, attributes = {}) {
  const element = parent.appendChild(document.createElementNS(svg.namespaceURI, tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
const cornersOf = (points) => points.map(({ x, y }) => `${x},${y}`).join(' ');
const [ground, buildings, marks, ghosts, bars] = [1, 2, 3, 4, 5].map(() => add(svg, 'g'));

const { width, height } = Groundplan.getMap(world);
for (let index = 0; index < width * height; index++) {
  const cell = { x: index % width, y: Math.floor(index / width) };
  const fill = COLORS[world.terrainAt(cell)];
  add(ground, 'polygon', { points: cornersOf(projection.outline(cell)), fill, stroke: '#0001' });
}

/** From CSS pixels on the SVG element to the cell there. */
function pick({ x, y }) {
  const { left, top } = svg.getBoundingClientRect();
  const pixel = new DOMPoint(x + left, y + top).matrixTransform(svg.getScreenCTM().inverse());
  return { cell: projection.cellAt(pixel) };
}
const tool = createBuildTool(world, 'you', { pick });
createToolInput(tool).listen(svg, window);
mountUi(game, tool, { icon: ({ name }) => (PICTURES[name] ? new Text(PICTURES[name]) : undefined) });

const scene = createScene({
  world,
  tool,
  projection,
  factory: {
    create({ kind, building }) {
      const group = add(building ? buildings : ghosts, 'g');
      const [across, down] = (kind.definition.size ?? [1, 1]).map((cells) => cells * 32 - 2);
      add(group, 'rect', {
        x: -across / 2,
        y: -down / 2,
        width: across,
        height: down,
        rx: 4,
        fill: COLORS[kind.kind],
      });
      add(group, 'text', { y: 7, 'font-size': 20, 'text-anchor': 'middle' }).textContent =
        PICTURES[kind.kind];
      return group;
    },
    update(group, { position, angle, alpha }) {
      group.setAttribute('transform', `translate(${position.x} ${position.y}) rotate(${angle})`);
      group.setAttribute('opacity', alpha);
    },
    destroy: (group) => group.remove(),
  },
});

let last = performance.now();
let drawn;
function frame() {
  const seconds = (performance.now() - last) / 1000;
  last += seconds * 1000;
  world.advance(seconds);
  const overlay = scene.update(seconds);
  if (overlay !== drawn) draw(overlay);
  drawn = overlay;
  requestAnimationFrame(frame);
}

function draw({ patches, blocks }) {
  marks.replaceChildren();
  for (const { points, color, alpha } of patches) {
    add(marks, 'polygon', { points: cornersOf(points), fill: cssColor(color), opacity: alpha });
  }
  bars.replaceChildren();
  for (const { anchor, offset, width, height, color, alpha } of blocks) {
    const [x, y] = [anchor.x + offset.x - width / 2, anchor.y + offset.y - height / 2];
    add(bars, 'rect', { x, y, width, height, fill: cssColor(color), opacity: alpha });
  }
}
requestAnimationFrame(frame);

// Opened from the disk, there is no playground to go back to.
if (location.protocol === 'file:') document.querySelector('header a').remove();

// To try things in the browser's console.
window.example = { world, tool, view: scene };
