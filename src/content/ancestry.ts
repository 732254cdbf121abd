import { quote } from './faults.js';
import { LIMITS } from './limits.js';

/** A link that was left out, from a name to the parent at that index of its list. */
export interface BadLink {
  readonly name: string;
  readonly index: number;
  readonly message: string;
}

/** Names that refer to other names, as kinds do with `extends`, and terrain groups with their members. */
export class Ancestry {
  /** Each cycle once, and each chain that is too long. */
  readonly badLinks: BadLink[] = [];
  private readonly depths = new Map<string, number>();
  private readonly soundParents = new Map<string, string[]>();

  /** A parent that is not itself a key of `parents` has none. */
  constructor(private readonly parents: ReadonlyMap<string, readonly string[]>) {
    for (const name of parents.keys()) this.visit(name, []);
  }

  /** A name's ancestors and then itself. Each comes once, after its own parents. */
  lineOf(name: string): string[] {
    const line = new Set<string>();
    const add = (next: string): void => {
      if (line.has(next)) return;
      for (const parent of this.soundParents.get(next) ?? []) add(parent);
      line.add(next);
    };
    add(name);
    return [...line];
  }

  /** Gives the length of the longest chain of ancestors. `trail` holds the heirs that led here. */
  private visit(name: string, trail: string[]): number {
    let depth = this.depths.get(name);
    if (depth !== undefined) return depth;
    depth = 0;
    const sound: string[] = [];
    trail.push(name);
    for (const [index, parent] of (this.parents.get(name) ?? []).entries()) {
      const start = trail.indexOf(parent);
      const isFollowed = start < 0 && trail.length <= LIMITS.nesting;
      const through = isFollowed ? 1 + this.visit(parent, trail) : Number.POSITIVE_INFINITY;
      if (through <= LIMITS.nesting) {
        depth = Math.max(depth, through);
        sound.push(parent);
        continue;
      }
      const cycle = [name, ...trail.slice(start)].map(quote).join(' -> ');
      const message =
        start < 0 ? `is nested more than ${LIMITS.nesting} deep` : `makes a cycle: ${cycle}; remove one link`;
      this.badLinks.push({ name, index, message });
    }
    trail.pop();
    this.depths.set(name, depth);
    this.soundParents.set(name, sound);
    return depth;
  }
}
