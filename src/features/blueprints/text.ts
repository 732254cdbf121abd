import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate/browser';
import { ContentError, Faults } from '../../content/faults.js';
import { parse } from '../../content/parse.js';
import { unknownName } from '../../content/suggest.js';
import { coreOf, type WorldHandle } from '../../kernel/handle.js';
import { hashJson } from '../../kernel/hash.js';
import { buildingsFeature } from '../buildings/index.js';
import { type Blueprint, blueprintSchema, gridProblem } from './blueprint.js';

// Every JavaScript runtime has these two, but the language's own types do not.
declare function btoa(binary: string): string;
declare function atob(base64: string): string;

/** Version 2 adds storeys. A blueprint with none is still written as version 1, which every release reads. */
const VERSION = 2;
const MOST_CHARACTERS = 1_000_000;
const MOST_BYTES = 8_000_000;
/** Inflating this many bytes at a time cannot overshoot the limit by much. */
const CHUNK = 1024;
const CHECK_LENGTH = 6;

function refuse(message: string): never {
  throw new ContentError('blueprint', [{ path: '', message }]);
}

function checkOf(body: string): string {
  return hashJson(body).slice(0, CHECK_LENGTH);
}

/**
 * Writes a blueprint as one word that is safe in chat and in a URL: `gp1.BODY.CHECK`.
 *
 * - `gp1` is the format and its version. A blueprint with more than one storey is `gp2`.
 * - `BODY` is the blueprint's JSON in UTF-8, compressed with raw DEFLATE, in base64url without padding.
 * - `CHECK` is the first six characters of Groundplan's own hash of `BODY`. It catches damage, not forgery.
 */
export function encodeBlueprint(blueprint: Blueprint): string {
  const faults = new Faults();
  const checked = parse(blueprintSchema, blueprint, faults);
  faults.throwIfAny('blueprint');
  const json = strToU8(JSON.stringify(checked));
  const base64 = btoa(strFromU8(deflateSync(json, { level: 9 }), true));
  const body = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const version = checked?.pieces.some(({ at }) => at.z) ? VERSION : 1;
  const text = `gp${version}.${body}.${checkOf(body)}`;
  if (json.length > MOST_BYTES || text.length > MOST_CHARACTERS) refuse('is too large to share; copy less');
  return text;
}

/** Gives `undefined` for data that inflates past the limit. */
function inflate(body: string): string | undefined {
  const bytes = strToU8(atob(body.replaceAll('-', '+').replaceAll('_', '/')), true);
  let binary = '';
  const inflater = new Inflate((chunk) => {
    binary += strFromU8(chunk, true);
  });
  for (let at = 0; at < bytes.length; at += CHUNK) {
    inflater.push(bytes.subarray(at, at + CHUNK), at + CHUNK >= bytes.length);
    if (binary.length > MOST_BYTES) return undefined;
  }
  return strFromU8(strToU8(binary, true));
}

function unpack(text: string): unknown {
  const damaged = 'is damaged or cut short; copy the whole of it again';
  if (typeof text !== 'string') refuse('is not text');
  if (text.length > 2 * MOST_CHARACTERS) refuse(`is too large; the limit is ${MOST_CHARACTERS} characters`);
  // Chat and mail wrap lines, and people paste with the quotes.
  const [tag = '', body = '', check] = text.replace(/[\s"'`\u200b]/g, '').split('.');
  const version = /^gp(\d+)$/i.exec(tag)?.[1];
  if (version === undefined) refuse('is not a Groundplan blueprint, which begins with "gp1."');
  if (Number(version) > VERSION) refuse('is from a newer version of Groundplan; update to open it');
  if (body.length > MOST_CHARACTERS) refuse(`is too large; the limit is ${MOST_CHARACTERS} characters`);
  if (check !== checkOf(body)) refuse(damaged);
  let unpacked: unknown;
  try {
    const json = inflate(body);
    unpacked = json === undefined ? undefined : JSON.parse(json);
  } catch {
    refuse(damaged);
  }
  return unpacked === undefined
    ? refuse(`is too large; it unpacks to more than ${MOST_BYTES} bytes`)
    : unpacked;
}

/**
 * Reads what `encodeBlueprint` wrote, ignoring the white space and quotes that chat and mail add. Throws a
 * `ContentError` that says whether the text is damaged, too large, from a newer version or for another grid, or that
 * lists the kinds which this world lacks.
 */
export function decodeBlueprint(world: WorldHandle, text: string): Blueprint {
  const core = coreOf(world);
  const faults = new Faults();
  const blueprint = parse(blueprintSchema, unpack(text), faults);
  if (blueprint) {
    const misfit = gridProblem(blueprint, core.board.grid);
    if (misfit) faults.add([], misfit);
    for (const kind of new Set(blueprint.pieces.map((piece) => piece.kind))) {
      if (core.use(buildingsFeature).kinds.get(kind)) continue;
      faults.add(['pieces'], unknownName('building', kind, Object.keys(core.catalog.buildings)));
    }
  }
  faults.throwIfAny('blueprint');
  return blueprint as Blueprint;
}
