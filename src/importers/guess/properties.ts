import type { JsonObject } from '../../content/json.js';
import { looseName } from '../loose-name.js';

/** What keeps buildings off some ground. It is also the terrain's name, when there is no better one. */
export type Obstruction = 'solid' | 'no-build';

const SOLID =
  /^(is|has)?(solid|blocked|blocks?|blocking|collides?|collidable|collisions?|collider|obstacle|wall)$/;
const WALKABLE = /^(is|can)?(walkable|walk|passable)$/;
const BUILDABLE = /^(is|can)?(buildable|build|placeable)$/;

/** Reads properties such as `collides: true` and `buildable: false`. Old files hold them as text. */
export function obstructionIn(properties: JsonObject): Obstruction | 'none' | undefined {
  const says = (names: RegExp, answer: boolean): boolean =>
    Object.entries(properties).some(([name, value]) => {
      const spellings = answer ? [true, 'true', 1, '1'] : [false, 'false', 0, '0'];
      return spellings.includes(value as string) && names.test(looseName(name));
    });
  if (says(BUILDABLE, true)) return 'none';
  if (says(SOLID, true) || says(WALKABLE, false)) return 'solid';
  if (says(BUILDABLE, false)) return 'no-build';
  return says(SOLID, false) || says(WALKABLE, true) ? 'none' : undefined;
}
