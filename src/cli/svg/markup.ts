import type { Cell, JsonObject, Point, Projection } from '../../world/index.js';

const TERRAIN_COLOURS: readonly (readonly [RegExp, string])[] = [
  [/water|sea|ocean|lake|river|coast/i, '#8dbfe3'],
  [/forest|tree|wood|jungle/i, '#6f9f6a'],
  [/grass|plain|meadow|ground|field/i, '#c5dca0'],
  [/sand|desert|path|road|dirt/i, '#e8d8a8'],
  [/rock|wall|stone|mountain|cliff/i, '#8b8d94'],
  [/hill/i, '#c2b280'],
  [/swamp|marsh/i, '#93a889'],
  [/snow|ice/i, '#eef4f8'],
];
const PLAYER_COLOURS = new Map([
  ['red', '#b5452f'],
  ['blue', '#2f62b5'],
  ['yellow', '#8a6a00'],
  ['purple', '#7b3fa0'],
  ['green', '#13766f'],
  ['pink', '#a8356f'],
]);

/** Users' text as XML text. Characters that XML cannot hold are replaced. */
export function escapeXml(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A `color` property, if it is a plain hexadecimal one. */
export function ownColour(properties: JsonObject | undefined): string | undefined {
  const colour = properties?.color;
  return typeof colour === 'string' && /^#([\da-f]{3}){1,2}$/i.test(colour) ? colour : undefined;
}

/** Gives each terrain a colour that suits its name, or else the next spare one. */
export function terrainColours(names: readonly string[]): string[] {
  const taken = new Set<string>();
  let spare = 0;
  return names.map((name) => {
    const natural = TERRAIN_COLOURS.find(
      ([pattern, colour]) => pattern.test(name) && !taken.has(colour),
    )?.[1];
    const colour = natural ?? spareColour(spare++);
    taken.add(colour);
    return colour;
  });
}

/** Steps by the golden angle, so that no two are alike. */
function spareColour(index: number): string {
  return `hsl(${round((45 + index * 137.5) % 360)},30%,${78 - (index % 3) * 7}%)`;
}

/** A player who is named after a colour gets it, and the others share the rest. */
export function playerColours(names: readonly string[]): Map<string, string> {
  const free = [...PLAYER_COLOURS].filter(([name]) => !names.includes(name)).map(([, colour]) => colour);
  const rest = [...free, '#44546a'];
  let next = 0;
  return new Map(
    names.map((name) => [name, PLAYER_COLOURS.get(name) ?? (rest[next++ % rest.length] as string)]),
  );
}

export function round(value: number): number {
  return Math.round(value * 100) / 100;
}

export function polygon(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${round(x)} ${round(y)}`).join('L')}Z`;
}

/** Path data for cells in one row, from `x` on. A square grid needs only one outline for them all. */
export function runPath(projection: Projection, { x, y }: Cell, length: number): string {
  if (projection.grid.type !== 'square') {
    return Array.from({ length }, (_, step) => polygon(projection.outline({ x: x + step, y }))).join('');
  }
  const corners = [
    { x, y },
    { x: x + length, y },
    { x: x + length, y: y + 1 },
    { x, y: y + 1 },
  ];
  return polygon(corners.map((corner) => projection.toPixel(corner)));
}

/** Path data for the outer edges of some cells. */
export function borderPath(projection: Projection, cells: readonly Cell[]): string {
  const inside = new Set(cells.map(({ x, y }) => `${x},${y}`));
  const edges = cells.flatMap((cell) => {
    const corners = projection.outline(cell);
    return projection.grid.sides(cell).map((step, side) => {
      if (inside.has(`${cell.x + step.x},${cell.y + step.y}`)) return '';
      return polygon([corners[side], corners[(side + 1) % corners.length]] as Point[]).slice(0, -1);
    });
  });
  return edges.join('');
}

export function label({ x, y }: Point, text: string, attributes = ''): string {
  return `<text x="${round(x)}" y="${round(y)}" dy=".35em" ${attributes}>${escapeXml(text)}</text>\n`;
}
