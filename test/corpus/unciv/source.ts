// Unciv's ruleset as its files have it, and the few facts that the converter and the oracle must share.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';

export const STATS = ['food', 'production', 'gold', 'science', 'culture', 'happiness', 'faith'];

export function readRuleset(folder) {
  const read = (name) => parse(readFileSync(join(folder, `${name}.json`), 'utf8'));
  return {
    buildings: read('Buildings'),
    improvements: read('TileImprovements'),
    terrains: read('Terrains'),
    resources: read('TileResources'),
    columns: read('Techs'),
  };
}

/** A tile is its terrains from the bottom up, and perhaps a resource: `{ terrains: ['Plains', 'Hill'], resource: 'Iron' }`. */
export function tileName({ terrains, resource }) {
  return [...terrains, ...(resource ? [resource] : [])].join('/');
}

/** Every tile that a map can have, also after workers have cleared its features. */
export function tilesOf({ terrains, resources, improvements }) {
  const stacks = terrains.filter(({ type }) => type === 'Land' || type === 'Water').map(({ name }) => [name]);
  for (const { name, type, occursOn = [], turnsInto } of terrains) {
    if (type === 'NaturalWonder') stacks.push([turnsInto, name]);
    if (type !== 'TerrainFeature') continue;
    for (const stack of stacks.filter((below) => occursOn.includes(below.at(-1))))
      stacks.push([...stack, name]);
  }
  const isRemovable = (name) => improvements.some((improvement) => improvement.name === `Remove ${name}`);
  const tiles = new Map(stacks.map((stack) => [stack.join('/'), { terrains: stack }]));
  for (const { name: resource, terrainsCanBeFoundOn = [] } of resources) {
    for (const stack of stacks.filter((below) => terrainsCanBeFoundOn.includes(below.at(-1)))) {
      for (const left of [stack, stack.filter((name) => !isRemovable(name))])
        tiles.set(tileName({ terrains: left, resource }), { terrains: left, resource });
    }
  }
  return [...tiles.values()];
}

/** The uniques that are about what the game keeps to itself. Every other one must be played. */
const LEFT_TO_THE_GAME = {
  combat:
    /Strength|defensive bonus|damage|nuclear attacks|Gold given to enemy|Pillaging|Unpillagable|barbarian camp|Enables nuclear weapon/,
  units: /units?\b|Great Person|appears$|random bonus when entered|Spaceship parts/,
  population:
    /carried over|^\[\+1\] population|nhappiness from|border growth|acquiring tiles|luxury resource|Golden Age|golden age/,
  policies: /Social Policy|adopting new Policies|Free Technology|research agreements|religion spread/,
  espionage: /\bspy\b|\bspies\b/,
  diplomacy: /^Triggers|capital city|Connects trade routes/,
  editor: /map editor/,
};

export function isLeftToTheGame(unique) {
  return Object.values(LEFT_TO_THE_GAME).some((pattern) => pattern.test(unique));
}

/** Likewise for fields. */
export const FIELDS_LEFT_TO_THE_GAME = [
  'cityStrength',
  'cityHealth',
  'greatPersonPoints',
  'specialistSlots',
  'quote',
  'civilopediaText',
  'shortcutKey',
];
