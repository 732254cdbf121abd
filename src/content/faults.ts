/** One thing wrong with a catalog, map, save or other input. */
export interface Fault {
  /** Where in the data it lies, such as `buildings.wall.upgrades[0]`. Empty for the input as a whole. */
  readonly path: string;
  /** What is wrong, with a remedy where one is known. */
  readonly message: string;
  /** The file that it is in, when the input was read from one. */
  readonly file?: string;
  /** Counted from 1, when the input was text. */
  readonly line?: number;
  /** Counted from 1, when the input was text. */
  readonly column?: number;
}

export type Path = readonly PropertyKey[];

const FAULTS_IN_MESSAGE = 100;

/** The one error thrown for bad input. Its message lists the faults, the first hundred when there are more. */
export class ContentError extends Error {
  override readonly name = 'ContentError';
  readonly faults: readonly Fault[];

  /** `subject` names what was being read, such as "catalog". */
  constructor(subject: string, faults: readonly Fault[]) {
    super(summarise(subject, faults));
    this.faults = faults;
  }
}

/** A fault's message leaves its subject to its path. One that starts like this has no other. */
const PREDICATE = /^(is|has|was|must|needs|holds|does) /;

function summarise(subject: string, faults: readonly Fault[]): string {
  const lines = faults.slice(0, FAULTS_IN_MESSAGE).map((fault) => {
    const line = describeFault(fault);
    return PREDICATE.test(line) ? `The ${subject} ${line}` : line;
  });
  if (faults.length === 1 && lines[0]?.startsWith(`The ${subject} `)) return lines[0];
  if (faults.length > lines.length) lines.push(`and ${faults.length - lines.length} more`);
  const count = faults.length === 1 ? 'a fault' : `${faults.length} faults`;
  return `The ${subject} has ${count}:\n  ${lines.join('\n  ')}`;
}

export function describeFault({ file, line, column, path, message }: Fault): string {
  const position = [file, line, column].filter((part) => part !== undefined).join(':');
  return [position, path, message].filter((part) => part !== '').join(': ');
}

/** Writes a path as JavaScript would: `buildings.wall.upgrades[0]`, `legend["."]`. */
export function formatPath(path: Path): string {
  let text = '';
  for (const key of path) {
    if (typeof key === 'number') text += `[${key}]`;
    else if (typeof key === 'string' && /^[\p{L}_$][\p{L}\p{N}_$-]*$/u.test(key))
      text += text ? `.${key}` : key;
    else text += `[${quote(String(key))}]`;
  }
  return text;
}

/** Quotes a user's text for a message, cut short when it is long. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 200 ? `${text.slice(0, 200)}…` : text);
}

/** Gathers faults so that one error can list them all. */
export class Faults {
  readonly list: Fault[] = [];
  /** The same faults, with their paths in parts. */
  readonly added: { readonly path: Path; readonly message: string; readonly field?: string }[] = [];

  /** For a fault of a whole kind, `field` is one that causes it, so that it can be traced to a parent. */
  add(path: Path, message: string, field?: string): void {
    this.list.push({ path: formatPath(path), message });
    this.added.push({ path, message, field });
  }

  throwIfAny(subject: string): void {
    if (this.list.length > 0) throw new ContentError(subject, this.list);
  }
}
