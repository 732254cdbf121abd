import * as s from '../../content/schema.js';
import type { Buildings } from '../buildings/buildings.js';
import { countsAs, type Stage } from '../buildings/counts.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Kind } from '../buildings/kinds.js';
import type { Row } from '../buildings/row.js';
import { economyFeature } from '../economy/index.js';
import { type Check, listWords, type RuleOptions, type RuleType } from './rule-type.js';

/** Each player may have at most this many, sites and upgrades under way included. */
export interface LimitRule extends RuleOptions {
  readonly rule: 'limit';
  readonly max: number;
}

/** The player has a finished building for each kind and tag, and each flag. */
export interface RequiresRule<Kind extends string = string> extends RuleOptions {
  readonly rule: 'requires';
  readonly kinds?: readonly Kind[];
  readonly tags?: readonly string[];
  readonly flags?: readonly string[];
}

/** How many of a kind the subject's owner has, apart from the subject. */
function othersOf({ store }: Buildings, subject: Row, kind: Kind, stage: Stage): number {
  const written = store.rows.get(subject.id);
  const own = written && countsAs(written, kind, stage) ? 1 : 0;
  return store.counts.get(subject.owner, kind, stage) - own;
}

const limit: RuleType<LimitRule> = {
  name: 'limit',
  description:
    'Each player has at most `max` of this kind. Sites count, and so does what was upgraded from it.',
  fields: () => ({ max: s.whole(0) }),
  compile({ max }, core) {
    const buildings = core.use(buildingsFeature);
    const check: Check = ({ row, plot: { kind } }) => {
      if (othersOf(buildings, row, kind, 'begun') < max) return undefined;
      return { code: 'limit', message: `At most ${max} ${kind.label}`, params: { kind: kind.id, max } };
    };
    return { check, anywhere: true };
  },
};

const requires: RuleType<RequiresRule> = {
  name: 'requires',
  description: 'The player has a finished building for each of `kinds` and `tags`, and has each of `flags`.',
  fields: (names) => ({
    kinds: s.optional(s.list(names.kind)),
    tags: s.optional(s.list(names.tag)),
    flags: s.optional(s.list(s.name)),
  }),
  compile(entry, core) {
    const buildings = core.use(buildingsFeature);
    const { players } = core.use(economyFeature);
    const wantedKinds = (entry.kinds ?? []).map((id) => buildings.kinds.require(id));
    const wantedTags = (entry.tags ?? []).map((tag) => ({
      tag,
      kinds: buildings.kinds.all.filter((kind) => kind.tags.includes(tag)),
    }));
    const wantedFlags = [...(entry.flags ?? [])];
    const check: Check = ({ row }) => {
      const lacks = (kind: Kind): boolean => othersOf(buildings, row, kind, 'finished') === 0;
      const kinds = wantedKinds.filter(lacks);
      const tags = wantedTags.filter((wanted) => wanted.kinds.every(lacks));
      const flags = wantedFlags.filter((flag) => !players.hasFlag(row.owner, flag));
      if (kinds.length + tags.length + flags.length === 0) return undefined;
      const params = { kinds: kinds.map(({ id }) => id), tags: tags.map(({ tag }) => tag), flags };
      const words = [...kinds.map(({ label }) => label), ...params.tags, ...flags];
      return { code: 'requires', message: `Requires ${listWords(words, 'and')}`, params };
    };
    return { check, anywhere: true, needsOthers: wantedKinds.length + wantedTags.length > 0 };
  },
};

export const playerRules: readonly RuleType[] = [limit, requires];
