import { quote } from '../../content/faults.js';
import { findJsonProblem, isRecord, type Json, type JsonObject } from '../../content/json.js';
import { LIMITS } from '../../content/limits.js';
import { IMPORT_LIMITS } from '../limits.js';
import { baseName, type LinkedFiles } from '../linked-files.js';
import { listNames, type Notes } from '../notes.js';
import type { ImportOptions } from '../options.js';
import { Fields } from '../text/fields.js';
import { parseSavedJson } from '../text/json.js';
import type { Source } from '../text/source.js';

/** The classes and enums of a `.tiled-project`. A map holds only the values that differ from their defaults. */
export class ProjectTypes {
  /** The types that gave the map a value. */
  readonly used = new Set<string>();
  private readonly types = new Map<string, Fields>();
  private readonly members = new Map<string, Map<string, Fields>>();
  private spent = 0;

  constructor(private readonly project?: Fields) {
    for (const type of project?.children('propertyTypes') ?? []) this.types.set(type.text('name'), type);
  }

  /** Properties over the defaults of their owner's class. */
  withDefaults(className: string, properties: JsonObject): JsonObject {
    return { ...(this.resolve(className, {}) as JsonObject), ...properties };
  }

  /** An enum's number as its name, or a class's value with the members that it lacks. */
  resolve(typeName: string, value: Json, depth = 0): Json {
    const type = this.types.get(typeName);
    if (!type) return value;
    if (depth > LIMITS.nesting) type.fail(`the class ${quote(typeName)} holds itself`);
    if (type.text('type', 'enum') === 'enum') return this.nameOf(type, value);
    if (!isRecord(value)) return value;
    const resolved = [...this.membersOf(type)].map(([name, member]) => {
      const given = Object.hasOwn(value, name) ? value[name] : (member.raw('value') ?? '');
      this.spend(1);
      return [name, this.resolve(member.text('propertyType', ''), given as Json, depth + 1)];
    });
    if (resolved.length > 0) this.used.add(typeName);
    return { ...value, ...Object.fromEntries(resolved) };
  }

  private nameOf(type: Fields, value: Json): Json {
    if (typeof value !== 'number') return value;
    const names = type.items('values');
    const flagged = (): string =>
      names
        .slice(0, 32)
        .filter((_, bit) => (value >>> bit) & 1)
        .join(',');
    const name = type.flag('valuesAsFlags') ? flagged() : names[value];
    if (typeof name !== 'string') return value;
    this.used.add(type.text('name'));
    return name;
  }

  private membersOf(type: Fields): Map<string, Fields> {
    const known = this.members.get(type.text('name'));
    if (known) return known;
    const problem = findJsonProblem(type.raw('members') ?? []);
    if (problem) type.fail(problem.message, 'members');
    const members = new Map(type.children('members').map((member) => [member.text('name'), member]));
    this.members.set(type.text('name'), members);
    return members;
  }

  private spend(values: number): void {
    this.spent += values;
    if (this.spent > IMPORT_LIMITS.jsonParts) {
      this.project?.source.fail(`its classes give the map more than ${IMPORT_LIMITS.jsonParts} values`);
    }
  }
}

/** Only `guess` reads the project. */
export async function readProject(
  map: Source,
  options: ImportOptions,
  files: LinkedFiles,
): Promise<ProjectTypes> {
  const { project, guess } = options;
  if (project === undefined || !guess) return new ProjectTypes();
  const types = await files.readPath(project, map, 'Tiled project', project, (source) => {
    const root = new Fields(parseSavedJson(source), source);
    return root.has('propertyTypes') || root.has('folders')
      ? new ProjectTypes(root)
      : source.fail('is not one');
  });
  return types ?? new ProjectTypes();
}

export function noteProject(
  types: ProjectTypes,
  hasClasses: boolean,
  { project, guess }: ImportOptions,
  notes: Notes,
): void {
  if (project === undefined) return;
  const name = quote(baseName(project));
  if (types.used.size > 0) notes.guessed(`${name} gave the defaults or names of ${listNames(types.used)}`);
  if (!guess && hasClasses) notes.unread(`Left out: the class defaults in ${name}`, 'reads them');
}
