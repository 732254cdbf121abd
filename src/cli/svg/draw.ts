import { takesSide } from '../../adapters/scene/strips.js';
import { storeyOf } from '../../space/cell.js';
import {
  type Amounts,
  type Building,
  type Cell,
  createProjection,
  getCatalog,
  getKind,
  getMap,
  getPlayers,
  getRoutes,
  getZones,
  type Projection,
  type World,
} from '../../world/index.js';
import { withProgress } from '../terminal.js';
import {
  borderPath,
  escapeXml,
  label,
  ownColour,
  playerColours,
  polygon,
  round,
  runPath,
  terrainColours,
} from './markup.js';
import { sideColours, sidePath, stairsPath } from './sides.js';

const CELL = 28;
const LETTERS_PER_CELL = 6;
const MARGIN = 14;
const LEGEND = { width: 220, line: 20, most: 40 };
/** The storeys that fit side by side, and the height of the heading over each. */
const PANELS = { across: 4, heading: 22 };
const PAPER = '#fbfaf7';
const INK = '#23272e';
const LEGAL = '#0b7a3b';
const ZONE = '#7a3fb0';
const SPAWN = '#c62f2f';
const GOAL = '#1c5fc4';
const UNOWNED = '#5d5750';

/** Where a kind may stand, and what it would yield there. */
export interface Overlay {
  readonly title: string;
  /** Those that any spot yields, in the order of the figures. */
  readonly resources: readonly string[];
  readonly spots: readonly { readonly at: Cell; readonly yields: Amounts }[];
}

type LegendEntry = readonly [colour: string, text: string];

/** What every storey's picture is drawn from. */
interface Sheet {
  readonly world: World;
  readonly projection: Projection;
  readonly overlay: Overlay | undefined;
  readonly terrains: ReadonlyMap<string, string>;
  readonly owners: ReadonlyMap<string | null, string>;
  readonly sides: ReadonlyMap<string, string>;
}

/** The SVG of some storeys, side by side. It comes in parts, so that a large map is never one string. */
export function* drawSvg(
  world: World,
  overlay: Overlay | undefined,
  storeys: readonly number[],
): Generator<string> {
  const routes = getRoutes(world);
  const { grid, width, height, name, tiles, storeys: storeyCount = 1 } = getMap(world);
  const isometric = grid === 'square' && /isometric|staggered/.test(tiles?.orientation ?? '');
  const projection = createProjection({
    grid,
    isometric,
    cellSize: isometric ? { width: 2 * CELL, height: CELL } : CELL,
  });
  const terrains = terrainsInUse(world);
  const owners = playerColours(getPlayers(world).map((player) => player.name));
  const zones = Object.entries(getZones(world));
  const sides = sideColours(world);
  const legend: LegendEntry[] = [
    ...(overlay ? [[LEGAL, overlay.title] as const] : []),
    ...(overlay?.resources.length ? [[PAPER, `figures: ${overlay.resources.join('/')}`] as const] : []),
    ...(Object.keys(routes).length > 0
      ? [[SPAWN, 'spawn'] as const, [GOAL, 'checkpoint, goal'] as const]
      : []),
    ...(zones.length > 0 ? [[ZONE, 'zone'] as const] : []),
    ...[...new Set(world.buildings().flatMap(({ owner }) => owner ?? []))].map(
      (owner) => [owners.get(owner) as string, owner] as const,
    ),
    ...[...sides].map(([kind, colour]) => [colour, getKind(world, kind).name] as const),
    ...[...terrains].map(([terrain, colour]) => [colour, terrain] as const),
  ].slice(0, LEGEND.most);

  const bounds = projection.bounds(width, height);
  const heading = storeyCount > 1 ? PANELS.heading : 0;
  const pitch = { x: bounds.width + MARGIN, y: bounds.height + MARGIN + heading };
  const wide = Math.min(storeys.length, PANELS.across) * pitch.x - MARGIN;
  const high = Math.ceil(storeys.length / PANELS.across) * pitch.y - MARGIN;
  const [left, top] = [round(bounds.x - MARGIN), round(bounds.y - MARGIN - heading)];
  const across = Math.ceil(wide + 3 * MARGIN + LEGEND.width);
  const down = Math.ceil(Math.max(high, heading + legend.length * LEGEND.line) + 2 * MARGIN);
  yield `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${left} ${top} ${across} ${down}" width="${across}" height="${down}" font-family="system-ui, sans-serif" font-size="10" text-anchor="middle">\n`;
  yield `<title>${escapeXml(name ?? 'Map')}</title>\n`;
  yield `<rect x="${left}" y="${top}" width="${across}" height="${down}" fill="${PAPER}"/>\n`;
  const sheet = { world, projection, overlay, terrains, owners, sides };
  for (const [index, z] of storeys.entries()) {
    if (heading > 0) {
      const [x, y] = [(index % PANELS.across) * pitch.x, Math.floor(index / PANELS.across) * pitch.y];
      const at = { x: bounds.x, y: bounds.y - heading / 2 };
      yield `<g transform="translate(${round(x)} ${round(y)})">\n`;
      yield label(
        at,
        z === 0 ? 'Ground' : `Storey ${z}`,
        `fill="${INK}" text-anchor="start" font-size="13" font-weight="bold"`,
      );
    }
    yield* drawStorey(sheet, z);
    if (heading > 0) yield '</g>\n';
  }
  for (const [index, [colour, text]] of legend.entries()) {
    const at = { x: round(bounds.x + wide + MARGIN), y: round(bounds.y + index * LEGEND.line) };
    yield `<rect x="${at.x}" y="${at.y}" width="14" height="14" rx="3" fill="${colour}"/>`;
    yield label({ x: at.x + 20, y: at.y + 7 }, text, `fill="${INK}" text-anchor="start" font-size="12"`);
  }
  yield '</svg>\n';
}

/** Under an upper storey, the ground and the storey below show faintly. */
function* drawStorey(sheet: Sheet, z: number): Generator<string> {
  const { world, projection, overlay, terrains } = sheet;
  const { grid, width, height } = getMap(world);
  if (z > 0) yield '<g opacity=".25">\n';
  yield* drawTerrain(world, projection, terrains);
  if (grid === 'square') yield gridLines(projection, width, height);
  if (z > 0) {
    yield* drawBuildings(sheet, z - 1, false);
    yield '</g>\n';
  }
  yield* drawBuildings(sheet, z, true);
  for (const [zone, cells] of z === 0 ? Object.entries(getZones(world)) : []) {
    yield `<path d="${borderPath(projection, cells)}" fill="none" stroke="${ZONE}" stroke-width="2" stroke-dasharray="5 2"/>\n`;
    const { x, y } = projection.corner(cells[0] as Cell);
    yield label({ x: x + 3, y: y + 6 }, zone, `fill="${ZONE}" text-anchor="start" font-size="8"`);
  }
  if (overlay) yield* drawOverlay(overlay, projection, z);
  const mark = (cell: Cell, colour: string, letter: string, title: string): string =>
    storeyOf(cell) === z ? marker(projection, cell, colour, letter, title) : '';
  for (const [route, { from, via = [], to }] of Object.entries(getRoutes(world))) {
    for (const cell of from) yield mark(cell, SPAWN, 'S', `spawn of ${route}`);
    for (const [index, cell] of via.entries())
      yield mark(cell, GOAL, `${index + 1}`, `checkpoint of ${route}`);
    for (const cell of to) yield mark(cell, GOAL, 'G', `goal of ${route}`);
  }
}

function terrainsInUse(world: World): Map<string, string> {
  const { width, height } = getMap(world);
  const used = new Set<string>();
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) used.add(world.terrainAt({ x, y }));
  const terrains = Object.entries(getCatalog(world).terrains).filter(([terrain]) => used.has(terrain));
  const colours = terrainColours(terrains.map(([terrain]) => terrain));
  return new Map(
    terrains.map(([terrain, { properties }], index) => [
      terrain,
      ownColour(properties) ?? (colours[index] as string),
    ]),
  );
}

function* drawTerrain(
  world: World,
  projection: Projection,
  colours: ReadonlyMap<string, string>,
): Generator<string> {
  const { width, height } = getMap(world);
  for (const y of withProgress('Drawing', height, Array(height).keys())) {
    const paths = new Map<string, string>();
    for (let x = 0, end = 1; x < width; x = end++) {
      const terrain = world.terrainAt({ x, y });
      while (end < width && world.terrainAt({ x: end, y }) === terrain) end++;
      const colour = colours.get(terrain);
      if (colour) paths.set(colour, (paths.get(colour) ?? '') + runPath(projection, { x, y }, end - x));
    }
    // On a square grid, a stroke of the same colour hides the seams between rows.
    const stroke = (colour: string): string => (projection.grid.type === 'square' ? colour : PAPER);
    for (const [colour, path] of paths)
      yield `<path d="${path}" fill="${colour}" stroke="${stroke(colour)}" stroke-width=".6"/>\n`;
  }
}

function gridLines(projection: Projection, width: number, height: number): string {
  const line = (from: Cell, to: Cell): string => polygon([projection.toPixel(from), projection.toPixel(to)]);
  const columns = Array.from({ length: width + 1 }, (_, x) => line({ x, y: 0 }, { x, y: height }));
  const rows = Array.from({ length: height + 1 }, (_, y) => line({ x: 0, y }, { x: width, y }));
  return `<path d="${columns.join('')}${rows.join('')}" fill="none" stroke="${PAPER}" stroke-opacity=".5" stroke-width=".6"/>\n`;
}

/** Edges and faces lie over the cells of every layer. Among them, floors are pale and have no names. */
function* drawBuildings(
  { world, projection, owners, sides }: Sheet,
  z: number,
  isNamed: boolean,
): Generator<string> {
  const { layers } = getCatalog(world);
  const rank = ({ kind, layer }: Building): number =>
    layers.indexOf(layer) + (sides.has(kind) ? layers.length : 0);
  for (const building of world.buildings().sort((a, b) => rank(a) - rank(b))) {
    const { id, kind, owner, work } = building;
    const cells = building.cells.filter((cell) => storeyOf(cell) === z);
    if (cells.length === 0) continue;
    const info = getKind(world, kind);
    const { name, properties, definition } = info;
    const colour = sides.get(kind) ?? ownColour(properties) ?? owners.get(owner) ?? UNOWNED;
    yield `<g${work === 'build' ? ' opacity=".55"' : ''}><title>${escapeXml(`${name} #${id}${owner ? `, ${owner}` : ''}`)}</title>`;
    if (takesSide(info)) {
      yield `<path d="${sidePath(projection, building, info)}" fill="${colour}" stroke="${INK}" stroke-width=".4"/></g>\n`;
      continue;
    }
    const area = cells.map((cell) => runPath(projection, cell, 1)).join('');
    if (sides.size > 0 && definition.walkable && !definition.stairs) {
      yield `<path d="${area}" fill="${colour}" stroke="${PAPER}" stroke-width=".6"/>`;
      yield `<path d="${area}" fill="${PAPER}" fill-opacity=".6"/></g>\n`;
      continue;
    }
    yield `<path d="${area}" fill="${colour}"/>`;
    yield `<path d="${borderPath(projection, cells)}" fill="none" stroke="${INK}" stroke-linecap="round"/>`;
    if (definition.stairs) yield `<path d="${stairsPath(projection, building)}" fill="none" stroke="#fff"/>`;
    const across = cells.filter(({ y }) => y === cells[cells.length >> 1]?.y);
    const isBlock =
      cells.length % across.length === 0 && cells.every(({ x }) => across.some((cell) => cell.x === x));
    const centres = (isBlock ? cells : across).map((cell) => projection.center(cell));
    const middle = (axis: 'x' | 'y'): number =>
      centres.reduce((sum, point) => sum + point[axis], 0) / centres.length;
    const letters = [...name];
    const room = LETTERS_PER_CELL * across.length;
    const text = letters.length > room ? `${letters.slice(0, room - 1).join('')}…` : name;
    if (isNamed) yield label({ x: middle('x'), y: middle('y') }, text, 'fill="#fff" font-size="8"');
    yield '</g>\n';
  }
}

function* drawOverlay({ spots, resources }: Overlay, projection: Projection, z: number): Generator<string> {
  for (const { at, yields } of spots) {
    if (storeyOf(at) !== z) continue;
    const center = projection.center(at);
    const amounts = resources.map((resource) => [resource, yields[resource] ?? 0] as const);
    const title = [
      `${at.x},${at.y}`,
      ...amounts.map(([resource, amount]) => `${round(amount)} ${resource}`),
    ].join(', ');
    yield `<g><title>${escapeXml(title)}</title><circle cx="${round(center.x)}" cy="${round(center.y)}" r="${amounts.length > 0 ? 11 : 5}" fill="${LEGAL}"/>`;
    const figures = amounts.map(([, amount]) => round(amount)).join('/');
    yield `${figures && label(center, figures, `fill="#fff"${figures.length > 3 ? ' font-size="7"' : ''}`)}</g>\n`;
  }
}

function marker(projection: Projection, cell: Cell, colour: string, letter: string, title: string): string {
  const center = projection.center(cell);
  const disc = `<circle cx="${round(center.x)}" cy="${round(center.y)}" r="10" fill="${colour}" stroke="#fff"/>`;
  return `<g><title>${escapeXml(title)}</title>${disc}${label(center, letter, 'fill="#fff" font-weight="bold"')}</g>\n`;
}
