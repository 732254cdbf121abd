import {
  areAllies,
  getKnownBuildingsIn,
  getMap,
  getSight,
  getZonesAt,
  HOST,
  isKnown,
  type World,
} from 'groundplan';
import { expect } from 'vitest';
import { moveFor } from './moves.js';

const SECRETS = [
  'place',
  'destroy',
  'damage',
  'capture',
  'demolish',
  'move',
  'upgrade',
  'set-terrain',
  'set-zone',
];

/** All that the manual lets a player know of the map. */
function knowledge(world: World, player: string) {
  const { width, height } = getMap(world);
  const cells = Array.from({ length: width * height }, (_, at) => ({
    x: at % width,
    y: Math.floor(at / width),
  }));
  return JSON.stringify([
    cells.map((cell) => getSight(world, player, cell)),
    cells
      .filter((cell) => getSight(world, player, cell) !== 'unexplored')
      .map((cell) => [world.terrainAt(cell), getZonesAt(world, cell)]),
    getKnownBuildingsIn(world, player, { x: 0, y: 0, width, height }),
    world.buildings().filter(({ owner }) => areAllies(world, owner, player)),
    Array.from({ length: 300 }, (_, id) => isKnown(world, player, id)),
  ]);
}

function* movesFrom(world: World, seed: number, count: number) {
  for (let at = 1; at <= count; at++) yield moveFor(world, Math.imul(seed + at, 0x9e3779b1) >>> 0);
}

/** A copy of a world, changed only where the player cannot see. */
function withSecrets(world: World, player: string, seed: number, copy, attempt): World {
  const known = knowledge(world, player);
  let secretive = copy(world);
  for (const { command } of movesFrom(world, seed, 40)) {
    const isAllied = areAllies(world, secretive.building(command.id)?.owner ?? null, player);
    if (!SECRETS.includes(command.type) || isAllied) continue;
    const secret = command.type === 'place' ? { ...command, player: 'blue', city: undefined } : command;
    if (!secretive.preview(HOST, secret).ok) continue;
    const trial = copy(secretive);
    if (attempt(() => trial.execute(HOST, secret)).ok && knowledge(trial, player) === known)
      secretive = trial;
  }
  return secretive;
}

function checkExecute(report, preview) {
  const foreseen = new Set(preview.issues.map((issue) => JSON.stringify(issue)));
  const news = report.issues.filter((issue) => !foreseen.has(JSON.stringify(issue)));
  expect(news.length, 'an execute adds one issue at most').toBeLessThan(2);
  for (const { message, params, cells } of news) {
    expect([message, params, cells.length < 2]).toEqual(['Something out of sight is in the way', {}, true]);
  }
  const unjudged = ({ pieces }) =>
    pieces.map((piece) => ({ ...piece, ok: true, ...(report.ok && { mask: 0, sprite: '', id: 0 }) }));
  expect(unjudged(report), "an execute's pieces are its preview's").toEqual(unjudged(preview));
  const leftOut = (preview.kept ?? []).filter((kept, at) => report.ok && kept !== report.kept[at]);
  expect(leftOut.length).toBeLessThanOrEqual(Math.max(1, report.placed.length));
  return news.length;
}

/** Law 8, over some commands. Gives how many of them met something out of sight. */
export function checkFogLaw(world: World, player: string, seed: number, copy, attempt): number {
  const secretive = withSecrets(world, player, seed, copy, attempt);
  let surprises = 0;
  for (const { actor, command } of movesFrom(world, seed + 1000, 40)) {
    if (actor !== player) continue;
    const preview = attempt(() => world.preview(player, command));
    const about = `a preview tells nothing hidden: ${JSON.stringify(command)}`;
    expect(
      attempt(() => secretive.preview(player, command)),
      about,
    ).toEqual(preview);
    if (preview === 'threw') continue;
    const report = attempt(() => copy(secretive).execute(player, command));
    if (!preview.ok && !report.ok) expect(report, about).toEqual(preview);
    else if (report !== 'threw') surprises += checkExecute(report, preview);
  }
  return surprises;
}
