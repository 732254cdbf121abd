import { outlineOfStrip, pixelBeside, type Strip, takesSide } from '../../adapters/scene/strips.js';
import { edgeOf } from '../../space/edge-paths.js';
import { type Building, getKinds, type KindInfo, type Projection, type World } from '../../world/index.js';
import { ownColour, polygon, round } from './markup.js';

const COLOURS = ['#4a4038', '#c77d1e', '#2e9bc7', '#c2408a', '#5d8a2c', '#7a62c9', '#8d8d8d', '#b5452f'];

const WALL: Strip = { along: [-0.07, 1.07], inward: [-0.07, 0.07] };
const FACE: Strip = { along: [0.25, 0.75], inward: [0.1, 0.22] };
/** Two posts and a thin leaf, so that a way through shows without its colour. */
const OPENING: readonly Strip[] = [
  { along: [0, 0.2], inward: [-0.1, 0.1] },
  { along: [0.2, 0.8], inward: [-0.02, 0.02] },
  { along: [0.8, 1], inward: [-0.1, 0.1] },
];

/** An edge or a face has no room for its name, so each such kind that is built has a colour, for the legend. */
export function sideColours(world: World): Map<string, string> {
  const built = new Set(world.buildings().map(({ kind }) => kind));
  const kinds = getKinds(world).filter((info) => takesSide(info) && built.has(info.kind));
  return new Map(
    kinds.map((info, index) => [
      info.kind,
      ownColour(info.properties) ?? (COLOURS[index % COLOURS.length] as string),
    ]),
  );
}

/** Path data for an edge or a face. */
export function sidePath(projection: Projection, building: Building, { definition }: KindInfo): string {
  const strips =
    definition.takes === 'face' ? [FACE] : definition.door || definition.walkable ? OPENING : [WALL];
  const edge = edgeOf(projection.grid, building);
  return strips.map((strip) => polygon(outlineOfStrip(projection, edge, strip))).join('');
}

/** Path data for a chevron on each cell of stairs, pointing up them. */
export function stairsPath(projection: Projection, building: Building): string {
  const { side } = edgeOf(projection.grid, building);
  const chevron = [
    [0.25, 0.32],
    [0.5, 0.12],
    [0.75, 0.32],
  ] as const;
  return building.cells
    .map((cell) => chevron.map(([along, inward]) => pixelBeside(projection, { cell, side }, along, inward)))
    .map((points) => `M${points.map(({ x, y }) => `${round(x)} ${round(y)}`).join('L')}`)
    .join('');
}
