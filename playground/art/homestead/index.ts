import { FLOORS } from './floors.js';
import { FURNITURE } from './furniture.js';
import { GARDEN } from './garden.js';
import { type Model, modelOf } from './kit.js';
import type { Look, Painter } from './look.js';
import { drawChimney, drawRoof, heightAt, type Slope } from './roof.js';
import { WALLS } from './walls.js';

export { createIsland } from './island.js';
export type { Model } from './kit.js';
export { meshOf, PLAN_FILL, PLAN_LINE } from './materials.js';
export { FLOOR, STOREY } from './palette.js';
export { Person } from './person.js';
export type { Ending, Slope } from './roof.js';

const LONE_SLOPE: Slope = {
  turned: false,
  width: 1,
  index: 0,
  gables: ['open', 'open'],
  eaves: ['open', 'open'],
};

const PAINTERS: Readonly<Record<string, Painter>> = {
  ...FLOORS,
  ...WALLS,
  ...FURNITURE,
  ...GARDEN,
  roof: (kit) => drawRoof(kit, [LONE_SLOPE], 0),
  chimney: (kit) => drawChimney(kit, 0),
};

export function pieceModel(
  kind: string,
  { mask = 0, lowered = false, variant = 0 }: Partial<Look> = {},
): Model {
  const paint = PAINTERS[kind];
  if (!paint) throw new Error(`The homestead has no model of "${kind}".`);
  return modelOf(`${kind} ${mask} ${lowered} ${variant}`, (kit) => paint(kit, { mask, lowered, variant }));
}

export function roofModel(slopes: readonly Slope[], variant: number): Model {
  return modelOf(`roof ${JSON.stringify(slopes)} ${variant}`, (kit) => drawRoof(kit, slopes, variant));
}

/** A chimney that clears the roof of its cell. */
export function chimneyModel(slopes: readonly Slope[]): Model {
  const height = Math.max(0, ...slopes.map((slope) => heightAt(slope, 0)));
  return modelOf(`chimney ${height}`, (kit) => drawChimney(kit, height));
}
