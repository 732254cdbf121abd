import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { ContentError } from '../content/faults.js';
import { unknownName } from '../content/suggest.js';
import { Failure, type Subcommand, UsageError } from './subcommand.js';
import { SUBCOMMANDS } from './subcommands.js';
import { printError, printLine } from './terminal.js';

const EXIT = { ok: 0, failed: 1, usage: 2 } as const;
const SHARED_OPTIONS = { help: { type: 'boolean', short: 'h' }, json: { type: 'boolean' } } as const;
const SHARED_HELP = `  --json             Print the result, or the error, as JSON
  -h, --help         Show this text`;

function overview(): string {
  const rows = Object.entries(SUBCOMMANDS).map(([name, { summary }]) => `  ${name.padEnd(8)} ${summary}`);
  return `Usage: groundplan COMMAND [OPTIONS]

${rows.join('\n')}

"groundplan COMMAND --help" lists a command's options.
Exit codes: 0 all is well, 1 a file or a check failed, 2 the command line is wrong.`;
}

/** Runs the command line and gives its exit code. Only a bug in Groundplan throws. */
export async function runCli(args: readonly string[]): Promise<number> {
  const [name, ...rest] = args[0] === 'help' ? [...args.slice(1, 2), '--help'] : args;
  try {
    if (name === undefined || name === '--help' || name === '-h') {
      (name ? printLine : printError)(overview());
      return name ? EXIT.ok : EXIT.usage;
    }
    if (name === '--version' || name === '-v') {
      printLine(JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version);
      return EXIT.ok;
    }
    const entry = Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined;
    if (!entry) throw new UsageError(unknownName('command', name, Object.keys(SUBCOMMANDS)));
    return (await invoke((await entry.load()).subcommand, rest)) ? EXIT.ok : EXIT.failed;
  } catch (error) {
    if (!(error instanceof ContentError || error instanceof Failure || error instanceof UsageError))
      throw error;
    const faults = error instanceof ContentError ? error.faults : [];
    const helpful = name && Object.hasOwn(SUBCOMMANDS, name) ? `groundplan ${name}` : 'groundplan';
    const hint = error instanceof UsageError ? `\nSee "${helpful} --help".` : '';
    if (args.includes('--json')) printLine(JSON.stringify({ ok: false, error: error.message, faults }));
    else printError(`groundplan: ${error.message}${hint}`);
    return error instanceof UsageError ? EXIT.usage : EXIT.failed;
  }
}

async function invoke(subcommand: Subcommand, args: string[]): Promise<boolean> {
  const { values, positionals } = parse(subcommand, args);
  if (values.help) {
    printLine(`${subcommand.help}\n${SHARED_HELP}`);
    return true;
  }
  const [min, max] = subcommand.positionals;
  if (positionals.length < min || positionals.length > max) {
    const problem = positionals.length < min ? 'an argument is missing' : 'there are too many arguments';
    throw new UsageError(`${problem}\n${subcommand.help.split('\n')[0]}`);
  }
  return subcommand.run({
    positionals,
    option: (name) => values[name] as string | undefined,
    repeated: (name) => (values[name] ?? []) as string[],
    flag: (name) => values[name] === true,
    print: (text, json) => printLine(values.json ? JSON.stringify(json) : text),
  });
}

function parse(
  subcommand: Subcommand,
  args: string[],
): { values: Record<string, unknown>; positionals: string[] } {
  const options: Subcommand['options'] = { ...subcommand.options, ...SHARED_OPTIONS };
  try {
    const parsed = parseArgs({ args, options, allowPositionals: true, tokens: true });
    const values: Record<string, unknown> = parsed.values;
    for (const token of parsed.tokens) {
      if (
        token.kind !== 'option' ||
        typeof values[token.name] !== 'string' ||
        token.value === values[token.name]
      )
        continue;
      const hint =
        token.name === 'layer' ? ', or name a group, or leave the others out with --skip-layer' : '';
      throw new UsageError(`--${token.name} is given more than once; give it once${hint}`);
    }
    return parsed;
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const { message } = error as Error;
    const unknown = /^Unknown option '([^']*)'/.exec(message)?.[1];
    const known = Object.keys(options).map((name) => `--${name}`);
    throw new UsageError(unknown ? unknownName('option', unknown, known) : message);
  }
}
