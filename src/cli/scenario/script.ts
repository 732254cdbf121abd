import { Faults } from '../../content/faults.js';
import { parse } from '../../content/parse.js';
import * as s from '../../content/schema.js';
import { parseTypedJson } from '../../importers/text/json.js';
import { withPositions } from '../../importers/text/locate.js';
import type { Source } from '../../importers/text/source.js';
import type { Amounts, JsonObject } from '../../world/index.js';

export interface Expectation {
  readonly ok?: boolean;
  readonly issues?: readonly string[];
  readonly cost?: Amounts;
  readonly refund?: Amounts;
  readonly yields?: Amounts;
  readonly placed?: readonly number[];
  /** By player. */
  readonly resources?: Readonly<Record<string, Amounts>>;
  /** Some fields of buildings, by id. Null for one that must not exist. */
  readonly buildings?: Readonly<Record<string, JsonObject | null>>;
}

export interface Step {
  readonly name?: string;
  /** Lets an `executed` event be a step as it is. */
  readonly type?: 'executed';
  readonly actor?: string;
  readonly command: unknown;
  readonly preview?: boolean;
  readonly expect?: Expectation;
  readonly hash?: string;
}

/** A file of commands. Its paths are relative to it. */
export interface Script {
  readonly catalog: string;
  readonly map?: string;
  readonly save?: string;
  readonly players?: Readonly<Record<string, JsonObject>>;
  readonly steps: readonly Step[];
}

function scriptSchema(): s.Schema<Script> {
  const amounts = s.record(s.name, s.anyNumber);
  const expectation = s.object<Expectation>({
    ok: s.optional(s.flag),
    issues: s.optional(s.list(s.text)),
    cost: s.optional(amounts),
    refund: s.optional(amounts),
    yields: s.optional(amounts),
    placed: s.optional(s.list(s.id)),
    resources: s.optional(s.record(s.name, amounts)),
    buildings: s.optional(
      s.record(
        s.checked(s.text, (id) => (/^\d+$/.test(id) ? undefined : "expected a building's id")),
        s.nullable(s.jsonObject),
      ),
    ),
  });
  const step = s.object<Step>({
    name: s.optional(s.text),
    type: s.optional(s.oneOf(['executed'])),
    actor: s.optional(s.text),
    command: s.checked(s.anything, (command) =>
      command === undefined ? 'is missing; add a command' : undefined,
    ),
    preview: s.optional(s.flag),
    expect: s.optional(expectation),
    hash: s.optional(s.text),
  });
  const script = s.object<Script>({
    catalog: s.text,
    map: s.optional(s.text),
    save: s.optional(s.text),
    players: s.optional(s.record(s.name, s.jsonObject)),
    steps: s.filledList(step),
  });
  return s.checked(script, ({ map, save, players }) => {
    if ((map === undefined) === (save === undefined)) return 'needs either a "map" or a "save" to start from';
    return save !== undefined && players ? 'a save has its own players; remove "players"' : undefined;
  });
}

export function readScript(source: Source): Script {
  const value = parseTypedJson(source);
  return withPositions(source, () => {
    const faults = new Faults();
    const script = parse(scriptSchema(), value, faults);
    faults.throwIfAny(source.subject);
    return script as Script;
  });
}
