import { kindEntries } from '../../content/catalog.js';
import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import { type Counted, type KindGroup, kindsIn } from '../buildings/counts.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Row } from '../buildings/row.js';
import { economyFeature } from '../economy/index.js';
import { type CountScope, Holdings } from './holdings.js';
import { type Check, listWords, type RuleOptions, type RuleType } from './rule-type.js';
import type { RegionsByScope } from './scopes.js';

/** There may be at most this many in a scope, sites and upgrades under way included. */
export interface LimitRule extends RuleOptions {
  readonly rule: 'limit';
  /** The most that are allowed. */
  readonly max: number;
  /** Counts every building with one of these tags, in place of those of this kind. */
  readonly tags?: readonly string[];
  /**
   * Where the buildings are counted. The default is `player`. Outside any city or enclosure, a limit with that scope
   * holds. Under fog, a preview counts only the known buildings.
   */
  readonly scope?: CountScope;
  /** Counts only finished buildings, so that several can be under way at once. */
  readonly finished?: boolean;
}

/** The scope has a finished building for each kind and tag, and the player has each flag. */
export interface RequiresRule<Kind extends string = string> extends RuleOptions {
  readonly rule: 'requires';
  readonly kinds?: readonly Kind[];
  readonly tags?: readonly string[];
  /** The owner has each of these flags, whatever the `scope`. */
  readonly flags?: readonly string[];
  /** How many buildings each kind and tag asks for. The default is 1. */
  readonly count?: number;
  /**
   * Where the buildings must be. The default is `player`. `every-city` means in each of the player's cities. Outside
   * any city or enclosure, a requirement with that scope fails.
   */
  readonly scope?: CountScope | 'every-city';
}

const SCOPES = ['enclosure', 'city', 'player', 'team', 'world'] as const;

const LIMIT_WORDS: Readonly<Record<CountScope, string>> = {
  enclosure: ' in each room',
  city: ' in each city',
  player: '',
  team: ' in each team',
  world: ' in the world',
};

const REQUIRES_WORDS: Readonly<Record<CountScope | 'every-city', string>> = {
  enclosure: ' in the same room',
  city: ' in the same city',
  'every-city': ' in every city',
  player: '',
  team: ' in your team',
  world: ' in the world',
};

/** Gives the regions of a world. It is passed in, since the feature that has them brings these rules. */
type RegionsOf = (core: Core) => RegionsByScope;

function taggedGroup(tags: readonly string[] | undefined, core: Core): KindGroup | undefined {
  const { kinds, store } = core.use(buildingsFeature);
  return tags && store.counts.groupOf(kinds.tagged(tags));
}

/** Starts the counts by tag that `limit` and `requires` read. Rules are compiled too late for that. */
export function countTaggedGroups(core: Core): void {
  function visit(holder: { readonly rule?: string; readonly rules?: unknown }): void {
    if (holder.rule === 'limit') taggedGroup((holder as LimitRule).tags, core);
    else if (holder.rule === 'requires' && 'count' in holder) needsOf(holder as RequiresRule, core);
    else if (Array.isArray(holder.rules) && !holder.rule?.includes(':')) holder.rules.forEach(visit);
  }
  for (const [, fields] of kindEntries(core.catalog)) visit(fields);
}

function limitRule(regionsOf: RegionsOf): RuleType<LimitRule> {
  const holdingsOf = ({ scope = 'player', finished }: LimitRule, core: Core): Holdings =>
    new Holdings(core, regionsOf(core), scope, finished ? 'finished' : 'begun');
  return {
    name: 'limit',
    fields: (names) => ({
      max: s.whole(0),
      tags: s.optional(s.filledList(names.tag)),
      scope: s.optional(s.oneOf(SCOPES)),
      finished: s.optional(s.flag),
    }),
    compile(entry, core) {
      const { max, scope, tags } = entry;
      const group = taggedGroup(entry.tags, core);
      const holdings = holdingsOf(entry, core);
      const check: Check = ({ row, plot: { kind } }) => {
        if (holdings.around(row)(group ?? kind) < max) return undefined;
        const message = `At most ${max} ${tags ? listWords(tags, 'or') : kind.label}${LIMIT_WORDS[scope ?? 'player']}`;
        return {
          code: 'limit',
          message,
          params: { kind: kind.id, max, ...(tags && { tags }), ...(scope && { scope }) },
        };
      };
      return { check, anywhere: !holdings.isRegional, cityWide: scope === 'city' };
    },
    watch(entry, watcher, core) {
      const group = taggedGroup(entry.tags, core);
      holdingsOf(entry, core).watch(watcher, group ? [group] : watcher.kinds, entry.max);
    },
  };
}

/** One of a rule's kinds or tags, with the kinds that would meet it. */
interface Need {
  readonly tag?: string;
  readonly kinds: readonly Counted[];
}

function needsOf(entry: RequiresRule, core: Core): Need[] {
  const { kinds, store } = core.use(buildingsFeature);
  function tagged(tag: string): readonly Counted[] {
    const members = kinds.tagged([tag]);
    // Any one of them will do, unless there must be several.
    return entry.count === undefined ? members : [store.counts.groupOf(members)];
  }
  return [
    ...(entry.kinds ?? []).map((id) => ({ kinds: [kinds.require(id)] })),
    ...(entry.tags ?? []).map((tag) => ({ tag, kinds: tagged(tag) })),
  ];
}

function requiresRule(regionsOf: RegionsOf): RuleType<RequiresRule> {
  const holdingsOf = ({ scope = 'player' }: RequiresRule, core: Core): Holdings =>
    new Holdings(core, regionsOf(core), scope === 'every-city' ? 'city' : scope, 'finished');
  return {
    name: 'requires',
    fields: (names) => ({
      kinds: s.optional(s.list(names.kind)),
      tags: s.optional(s.list(names.tag)),
      flags: s.optional(s.list(s.name)),
      count: s.optional(s.whole(1)),
      scope: s.optional(s.oneOf([...SCOPES, 'every-city'])),
    }),
    compile(entry, core) {
      const { scope, count: least = 1 } = entry;
      const wantedFlags = [...(entry.flags ?? [])];
      const { players } = core.use(economyFeature);
      const { view } = core.use(buildingsFeature);
      const holdings = holdingsOf(entry, core);
      const needs = needsOf(entry, core);
      function findUnmet(row: Row): Need[] {
        if (needs.length === 0) return needs;
        const cities = scope === 'every-city' && (regionsOf(core).city?.ownedBy(row.owner) ?? []);
        const counters = cities ? cities.map((city) => holdings.inRegion(city, row)) : [holdings.around(row)];
        return needs.filter(({ kinds }) =>
          counters.some((count) => kinds.every((kind) => count(kind) < least)),
        );
      }
      const check: Check = ({ row }) => {
        const unmet = findUnmet(row);
        const flags = wantedFlags.filter(
          (flag) => !players.hasFlag(row.owner, flag) && view.knowsSecretsOf(row.owner),
        );
        if (unmet.length + flags.length === 0) return undefined;
        const kinds = unmet.flatMap((need) => (need.tag === undefined ? need.kinds.flatMap(kindsIn) : []));
        const tags = unmet.flatMap(({ tag }) => tag ?? []);
        const words = [...kinds.map(({ label }) => label), ...tags].map((word) =>
          least > 1 ? `${least} ${word}` : word,
        );
        if (words.length > 0) words[words.length - 1] += REQUIRES_WORDS[scope ?? 'player'];
        const params = {
          kinds: kinds.map(({ id }) => id),
          tags,
          flags,
          ...(least > 1 && { count: least }),
          ...(scope && { scope }),
        };
        return { code: 'requires', message: `Requires ${listWords([...words, ...flags], 'and')}`, params };
      };
      const anywhere = scope === 'every-city' || needs.length === 0 || !holdings.isRegional;
      return { check, anywhere, cityWide: scope === 'city', needsOthers: needs.length > 0 };
    },
    watch(entry, watcher, core) {
      const holdings = holdingsOf(entry, core);
      for (const { kinds } of needsOf(entry, core)) {
        if (entry.scope === 'every-city') holdings.watchEveryCity(watcher, kinds);
        else holdings.watch(watcher, kinds, entry.count ?? 1);
      }
      if (!entry.flags) return;
      core.use(economyFeature).players.reactions.push((player) => {
        watcher.wakeAll(({ owner }) => owner === player);
      });
    },
  };
}

export function playerRules(regionsOf: RegionsOf): RuleType[] {
  return [limitRule(regionsOf), requiresRule(regionsOf)];
}
