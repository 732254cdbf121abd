import { formatPath } from '../../content/faults.js';
import type { Inheritance } from '../../content/inheritance.js';
import type { Json } from '../../content/json.js';
import type { FieldPath } from './field-paths.js';

type Holder = Record<string | number, unknown>;

function valueAt(root: unknown, path: FieldPath): unknown {
  return path.reduce((value, key) => (value as Holder | undefined)?.[key], root);
}

/** A catalog's kinds as they are written, which a sheet changes in place. */
export class WrittenKinds {
  constructor(
    private readonly kinds: Readonly<Record<string, Holder>>,
    private readonly inheritance: Inheritance,
  ) {}

  /** The value that a kind has or inherits. An index counts in the kind's own list. */
  get(kind: string, path: FieldPath): unknown {
    const line = typeof path[1] === 'number' ? [kind] : this.inheritance.lineOf(kind).reverse();
    return line.map((writer) => valueAt(this.kinds[writer], path)).find((value) => value !== undefined);
  }

  /** Gives what is wrong, if the value has no place. */
  set(kind: string, path: FieldPath, value: Json): string | undefined {
    // An object that a kind gives replaces the inherited one whole, so it starts as a copy of that.
    const replacedLength = this.inheritance.mergesByKey(path[0] as string) ? 2 : 1;
    let holder = this.kinds[kind] as Holder;
    for (const [at, key] of path.entries()) {
      const start = path.slice(0, at + 1);
      const next = path[at + 1];
      if (holder[key] === undefined && (typeof key === 'number' || typeof next === 'number'))
        return `${formatPath(['buildings', kind, ...start])} is not in the catalog; add it there, or leave the cell empty`;
      if (next === undefined) break;
      const inherited = start.length === replacedLength ? this.get(kind, start) : undefined;
      holder[key] ??= JSON.parse(JSON.stringify(inherited ?? {}));
      if (typeof holder[key] !== 'object')
        return `${formatPath(['buildings', kind, ...start])} is a single value in the catalog; set that instead`;
      holder = holder[key] as Holder;
    }
    holder[path.at(-1) as string | number] = value;
    return undefined;
  }
}
