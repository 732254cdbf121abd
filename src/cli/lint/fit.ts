import { zonesNamedIn } from '../../importers/unknown-zones.js';
import {
  type CatalogDefinition,
  createWorld,
  findLegalCells,
  getGrid,
  getMap,
  type KindDefinition,
  type MapDefinition,
  type World,
} from '../../world/index.js';
import { withProgress } from '../terminal.js';
import { type AnyRule, bindingRules, type Finding, finding } from './finding.js';

const PLAYER = 'surveyor';
const GROUND_RULES = ['on-terrain', 'not-on-terrain', 'in-zone', 'at-edge', 'max-slope'];
const SELECTOR_RULES = ['next-to', 'near', 'away-from'];

/** Whether a rule's verdict depends on the ground alone, and so cannot change as people build. */
function asksOnlyGround(rule: AnyRule): boolean {
  if (rule.rules && !rule.rule.includes(':')) return rule.rules.every(asksOnlyGround);
  if (!SELECTOR_RULES.includes(rule.rule)) return GROUND_RULES.includes(rule.rule);
  return Boolean(rule.terrain ?? rule.zones) && !rule.kinds && !rule.tags && (rule.owner ?? 'any') === 'any';
}

/** The rules of a kind, and those within its `any` and `all`. */
function leavesOf(owner: { readonly rules?: readonly unknown[] }): AnyRule[] {
  return ((owner.rules ?? []) as AnyRule[]).flatMap((rule) =>
    rule.rule === 'any' || rule.rule === 'all' ? leavesOf(rule) : [rule],
  );
}

function hasRule(fields: KindDefinition, name: string): boolean {
  return leavesOf(fields).some(({ rule }) => rule === name);
}

/** The kind with nothing but its shape and its demands on the ground. */
function bareKind(fields: KindDefinition, terrains: readonly string[]): object {
  const { size, footprint, shape, walkable, takes, storeys, stairs } = fields;
  const rules = bindingRules(fields).filter(asksOnlyGround);
  // A rule that is left out may still be what lets the kind stand on water.
  const terrain = hasRule(fields, 'on-building')
    ? terrains
    : leavesOf(fields).flatMap((rule) => (rule.rule === 'on-terrain' && rule.terrain) || []);
  if (terrain.length > 0) rules.push({ rule: 'on-terrain', terrain, severity: 'warning' });
  return JSON.parse(JSON.stringify({ size, footprint, shape, walkable, takes, storeys, stairs, rules }));
}

function fitsSomewhere(world: World, kind: string, fields: KindDefinition): boolean {
  const { grid, width, height } = getMap(world);
  const { turnStep } = getGrid(grid);
  const hasFront = fields.size ?? fields.footprint ?? fields.shape ?? fields.takes ?? fields.stairs;
  const isFixed = fields.rotatable === false || !hasFront;
  const turns = Array.from({ length: isFixed ? 1 : 360 / turnStep }, (_, turn) => turn * turnStep);
  const mirrorings = isFixed || fields.size ? [false] : [false, true];
  const placings = mirrorings.flatMap((mirrored) => turns.map((rotation) => ({ kind, rotation, mirrored })));
  for (const y of withProgress(`Fitting ${kind}`, height, Array(height).keys())) {
    const row = { x: 0, y, width, height: 1 };
    if (placings.some((placing) => findLegalCells(world, PLAYER, placing, row).length > 0)) return true;
  }
  return false;
}

/** Finds the kinds that have no place on the empty map, however they are turned. */
export function findKindsThatFitNowhere(catalog: CatalogDefinition, map: MapDefinition): Finding[] {
  const { buildings: _buildings, routes: _routes, ...ground } = map;
  const upgrades = new Set(Object.values(catalog.buildings).flatMap((fields) => fields.upgrades ?? []));
  const kinds = Object.entries(catalog.buildings).filter(
    ([kind, fields]) =>
      fields.needsTile !== false &&
      // Upstairs, the ground has no say.
      !((map.storeys ?? 1) > 1 && hasRule(fields, 'supported')) &&
      (fields.placeable !== false || upgrades.has(kind)) &&
      zonesNamedIn(fields.rules).every(([zone]) => map.zones?.[zone]),
  );
  const terrains = Object.entries(catalog.terrains ?? {}).map(
    ([terrain, { buildable = true, walkable = true }]) => [terrain, { buildable, walkable }],
  );
  const names = Object.keys(catalog.terrains ?? {});
  const world = createWorld({
    catalog: {
      terrains: Object.fromEntries(terrains),
      buildings: Object.fromEntries(kinds.map(([kind, fields]) => [kind, bareKind(fields, names)])),
    },
    map: ground,
    players: { [PLAYER]: {} },
  });
  const message =
    'fits nowhere on the map, even when it is empty; check its size and its rules about the ground';
  return kinds
    .filter(([kind, fields]) => !fitsSomewhere(world, kind, fields))
    .map(([kind]) => finding('error', 'fits-nowhere', ['buildings', kind], message));
}
