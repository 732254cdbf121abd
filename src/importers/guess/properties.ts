import type { JsonObject } from '../../content/json.js';
import { looseName } from '../loose-name.js';

/** What keeps buildings off some ground. It is also the terrain's name, when there is no better one. */
export type Obstruction = 'solid' | 'no-build';

const SOLID =
  /^(is|has)?(solid|blocked|blocks?|blocking|collides?|collidable|collisions?|collider|obstacle|wall)$/;
const WALKABLE = /^(is|can)?(walkable|walk|passable)$/;
const BUILDABLE = /^(is|can)?(buildable|build|placeable)$/;
const WORTH_READING = /solid|block|colli|obstacle|wal[lk]|passable|build|placeable/i;
const ANSWERS = new Map<unknown, boolean>([
  ...[true, 'true', 1, '1'].map((value) => [value, true] as const),
  ...[false, 'false', 0, '0'].map((value) => [value, false] as const),
]);

/** Reads properties such as `collides: true` and `buildable: false`. Old files hold them as text. */
export function obstructionIn(properties: JsonObject): Obstruction | 'none' | undefined {
  const flags = Object.entries(properties).flatMap(([name, value]) => {
    const answer = ANSWERS.get(value);
    return answer !== undefined && WORTH_READING.test(name) ? { name: looseName(name), answer } : [];
  });
  const says = (names: RegExp, answer: boolean): boolean =>
    flags.some((flag) => flag.answer === answer && names.test(flag.name));
  if (says(BUILDABLE, true)) return 'none';
  if (says(SOLID, true) || says(WALKABLE, false)) return 'solid';
  if (says(BUILDABLE, false)) return 'no-build';
  return says(SOLID, false) || says(WALKABLE, true) ? 'none' : undefined;
}
