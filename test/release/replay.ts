import { defineRule, loadWorld } from 'groundplan';
import { CORRECTIONS } from './corrections.js';

/** The one custom rule that the recorded catalogs name, as it was when they were recorded. */
const rules = [
  defineRule({
    name: 'test:brittle',
    params: { column: 'integer' },
    check({ at }, _view, { column }) {
      if (at.x === column) throw new Error('brittle');
      return at.y !== 0;
    },
  }),
];

/** The first place at which `now` lacks or changes something of `then`. New fields are allowed. */
function difference(then, now, path: string): string | undefined {
  if (typeof then !== 'object' || then === null || typeof now !== 'object' || now === null) {
    return then === now ? undefined : `${path}: was ${JSON.stringify(then)}, is ${JSON.stringify(now)}`;
  }
  if (Array.isArray(then) && then.length !== now.length)
    return `${path}: had ${then.length} items, has ${now.length}`;
  for (const key of Object.keys(then)) {
    const found = difference(then[key], now[key], `${path}.${key}`);
    if (found) return found;
  }
  return undefined;
}

function outcome(run) {
  try {
    return run();
  } catch (error) {
    if (error.message !== 'brittle') throw error;
    return 'threw';
  }
}

/** Plays a recorded game, and gives the number of the first step that differs, with the difference. */
function replay(catalog, { start, steps, end }): { step?: number; found?: string } {
  const world = loadWorld(start, { catalog, rules });
  for (const [step, { actor, command, report, preview = report, hash }] of steps.entries()) {
    const now = {
      preview: outcome(() => world.preview(actor, command)),
      report: outcome(() => world.execute(actor, command)),
      hash: world.hash(),
    };
    const found = difference({ preview, report, hash }, now, `${actor} ${JSON.stringify(command)}`);
    if (found) return { step, found };
  }
  const found = difference(end, world.save(), 'save');
  return found ? { step: steps.length, found } : {};
}

/** The step at which a correction cuts a game short, if one does. */
export function cutOf(set: string, game: number): number | undefined {
  return CORRECTIONS[`${set} ${game}`]?.[0];
}

/** What is wrong with a set's games: each must follow its record exactly up to its correction, and no further. */
export function checkSet(set: string, { catalog, games }): string[] {
  return games.flatMap((game, number) => {
    const { step, found = 'its listed correction changes nothing' } = replay(catalog, game);
    return step === cutOf(set, number) ? [] : [`${set} ${number}, step ${step}: ${found}`];
  });
}
