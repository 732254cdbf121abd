import { sameJson } from '../../content/json.js';
import * as s from '../../content/schema.js';
import { unknownName } from '../../content/suggest.js';
import type { Core } from '../../kernel/core.js';
import type { Keys } from '../../kernel/state.js';
import { NameTable } from '../../kernel/tables.js';

/** Whose buildings a selector means. An ally is on the same team, or the player itself. The unowned are no enemy. */
export type Relation = 'self' | 'ally' | 'enemy' | 'any';

/** A player's flags changed. `flags` holds all that it has now. */
export interface FlagsEvent {
  readonly type: 'flags';
  readonly player: string;
  readonly flags: readonly string[];
}

export interface PlayerRow {
  readonly name: string;
  /** Counts from 0 in this world. It is not saved, so it must never show. */
  readonly index: number;
  readonly team: string | null;
  /** Sorted. */
  readonly flags: readonly string[];
}

export class Players {
  /** Each hears that a player has joined, with the fields that it was given, or without them that its flags changed. */
  readonly reactions: ((player: string, joinedWith?: object) => void)[] = [];
  /** For state by player. */
  readonly keys: Keys<string> = {
    schema: () => this.savedName(),
    write: (name) => name,
    read: (name) => name,
  };
  readonly rows: NameTable<PlayerRow>;

  constructor(private readonly core: Core) {
    this.rows = new NameTable(core.journal);
    core.state.declare<string, PlayerRow, (string | null | string[])[]>({
      name: 'players',
      table: this.rows,
      encode: ({ team, flags }) => [team, flags],
      keys: this.keys,
      decoder: {
        schema: () =>
          s.pair(
            s.union<string | null | string[]>([], (part) =>
              Array.isArray(part) ? s.list(s.name) : s.nullable(s.name),
            ),
          ),
        decode: (saved, name) => ({ ...this.require(name), flags: (saved?.[1] ?? []) as string[] }),
      },
      undo: 'restore',
      restore: (name, row) => this.setFlags(this.require(name), row?.flags ?? []),
      announce: (changes) =>
        changes
          .filter(({ before, after }) => after && !sameJson(before?.flags ?? [], after.flags))
          .map(
            ({ key, after }): FlagsEvent => ({
              type: 'flags',
              player: key,
              flags: [...(after?.flags ?? [])],
            }),
          ),
    });
  }

  get(name: string): PlayerRow | undefined {
    return this.rows.get(name);
  }

  /** For queries, where an unknown name is a mistake in the game's code. */
  require(name: string): PlayerRow {
    const player = this.rows.get(name);
    if (!player) throw new RangeError(`There is ${unknownName('player', String(name), this.rows.names())}`);
    return player;
  }

  /** For commands: raises `unknown-player` if there is none. */
  find(name: string): PlayerRow | undefined {
    const player = this.rows.get(name);
    if (!player) {
      const message = `There is ${unknownName('player', name, this.rows.names())}`;
      this.core.tx.raise({ code: 'unknown-player', message, params: { player: name } });
    }
    return player;
  }

  /** The schema of a player's name in a save, once the players are loaded. */
  savedName(): s.Schema<string> {
    return s.reference('player', this.rows.names());
  }

  add(name: string, fields: { readonly team?: string; readonly flags?: readonly string[] }): void {
    const { team = null, flags } = fields;
    this.rows.set(name, { name, index: this.rows.size, team, flags: [...new Set(flags)].sort() });
    for (const react of this.reactions) react(name, fields);
  }

  setFlags(player: PlayerRow, flags: readonly string[]): void {
    this.rows.set(player.name, { ...player, flags: [...new Set(flags)].sort() });
    for (const react of this.reactions) react(player.name);
  }

  hasFlag(player: string | null, flag: string): boolean {
    return player !== null && (this.rows.get(player)?.flags.includes(flag) ?? false);
  }

  /** Whether a player has each of `flags`, and none of `notFlags`. */
  meets(player: string | null, when: { flags?: readonly string[]; notFlags?: readonly string[] }): boolean {
    const has = (flag: string): boolean => this.hasFlag(player, flag);
    return (when.flags?.every(has) ?? true) && !when.notFlags?.some(has);
  }

  /** A name that a player shares with its allies, and with nobody else. */
  sideOf(player: string): string {
    const team = this.rows.get(player)?.team ?? null;
    return team === null ? `player ${player}` : `team ${team}`;
  }

  areAllies(a: string | null, b: string | null): boolean {
    if (a === null || b === null) return false;
    if (a === b) return true;
    const team = this.rows.get(a)?.team ?? null;
    return team !== null && team === this.rows.get(b)?.team;
  }

  /** Whether `owner` stands in this relation to `player`. */
  relates(relation: Relation, player: string | null, owner: string | null): boolean {
    if (relation === 'any') return true;
    if (relation === 'self') return owner === player;
    const allied = this.areAllies(player, owner);
    return relation === 'ally' ? allied : owner !== null && !allied;
  }
}
