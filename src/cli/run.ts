import { describeFault, formatPath, quote } from '../content/faults.js';
import { resolvePath } from '../importers/linked-files.js';
import { locateFaults } from '../importers/text/locate.js';
import { Source } from '../importers/text/source.js';
import { type Command, ContentError, type Fault, getPlayers, HOST, type World } from '../world/index.js';
import { readInput, reasonFor } from './files.js';
import {
  CATALOG_HELP,
  CATALOG_OPTIONS,
  openCatalog,
  openMap,
  openSave,
  playersOn,
  requireCode,
  startWorld,
} from './game-input.js';
import { MAP_HELP, MAP_OPTIONS, mapOptions } from './map-input.js';
import { compare } from './scenario/compare.js';
import { readScript, type Script, type Step } from './scenario/script.js';
import { Failure, type Invocation, type Subcommand } from './subcommand.js';
import { counted, withProgress } from './terminal.js';

interface Outcome {
  readonly file: string;
  /** How many were played. */
  readonly steps: number;
  readonly failures: readonly Fault[];
  /** The world's hash after the last of them. */
  readonly hash: string;
}

export const subcommand: Subcommand = {
  help: `Usage: groundplan run FILE... [OPTIONS]

Plays each file of commands and compares the results with what it expects. Steps that
carry a hash make it a replay, which stops at the first hash that differs.
"groundplan init" writes an example.

A file has a "catalog", a "map" and "players" or else a "save", and "steps". Its paths are
relative to it, and it may hold comments.

A step has:
  command            The command. It must be accepted, unless "expect" gives "ok" or some "issues"
  actor              Who sends it (default: the first player); @host is the game
  preview            With true, the step changes nothing
  name               What to call the step if it fails
  hash               The world's hash after the step
  expect             Any of the following

In "expect":
  ok, cost, refund, placed  The report's field of that name
  issues             The codes of all the report's issues, in any order
  yields             The report's yields.total
  resources          Some balances, such as { "red": { "wood": 80 } }
  buildings          Some fields by id, such as { "1": { "level": 1 } }; null for no building

Options:
${CATALOG_HELP}
${MAP_HELP}`,
  options: { ...CATALOG_OPTIONS, ...MAP_OPTIONS },
  positionals: [1, Infinity],

  async run(invocation) {
    const results: Outcome[] = [];
    for (const file of invocation.positionals) results.push(await runFile(file, invocation));
    const ok = results.every(({ failures }) => failures.length === 0);
    const lines = results.flatMap(({ file, steps, failures, hash }) => [
      ...failures.map(describeFault),
      `${file}: ${counted(steps, 'step')}, ${counted(failures.length, 'failure')}, hash ${hash}`,
    ]);
    invocation.print(lines.join('\n'), { ok, results });
    return ok;
  },
};

async function runFile(file: string, invocation: Invocation): Promise<Outcome> {
  const source = new Source(readInput(file), 'file of commands', file);
  const script = readScript(source);
  const world = await openWorld(script, source, invocation);
  const firstPlayer = Object.keys(script.players ?? {})[0] ?? getPlayers(world)[0]?.name ?? HOST;
  const failures: Fault[] = [];
  let steps = 0;

  for (const step of withProgress(`Playing ${file}`, script.steps.length, script.steps)) {
    const path = ['steps', steps++];
    const label = step.name === undefined ? '' : `${quote(step.name)}: `;
    const report = play(world, step.actor ?? firstPlayer, step, `${file}: ${formatPath(path)}`);
    for (const mismatch of compare(step.expect ?? {}, report, world)) {
      failures.push({
        path: formatPath([...path, 'expect', ...mismatch.path]),
        message: label + mismatch.message,
      });
    }
    if (step.hash !== undefined && step.hash !== world.hash()) {
      const message = `${label}this is the first hash that differs: expected ${quote(step.hash)}, got ${quote(world.hash())}`;
      failures.push({ path: formatPath([...path, 'hash']), message });
      break;
    }
  }
  return { file, steps, failures: locateFaults(source, failures), hash: world.hash() };
}

function play(
  world: World,
  actor: string,
  { command, preview }: Step,
  place: string,
): ReturnType<World['execute']> {
  try {
    return preview ? world.preview(actor, command as Command) : world.execute(actor, command as Command);
  } catch (error) {
    throw new Failure(`${place}: a rule or feature threw an error: ${reasonFor(error)}`);
  }
}

async function openWorld(script: Script, source: Source, invocation: Invocation): Promise<World> {
  const beside = (path: string): string => resolvePath(source.file, path);
  const game = await openCatalog(beside(script.catalog), invocation);
  requireCode(game);
  if (script.map === undefined) return openSave(beside(script.save as string), game);
  const opened = await openMap(beside(script.map), game.catalog, mapOptions(invocation));
  try {
    return startWorld(game, opened, { ...playersOn(opened.map), ...script.players });
  } catch (error) {
    // What has no file yet is a fault of the players, who are in this one.
    if (!(error instanceof ContentError) || error.faults[0]?.file) throw error;
    throw new ContentError(source.subject, locateFaults(source, error.faults));
  }
}
