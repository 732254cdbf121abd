import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isRecord } from '../content/json.js';
import { definitionOf, isFeature } from '../world/feature-definition.js';
import type { GameCode } from '../world/features.js';
import { type CustomRule, defineFeature, defineRule, type Feature } from '../world/index.js';
import { reasonFor } from './files.js';
import { Failure, type Invocation } from './subcommand.js';

const OPTIONS = ['features', 'rules'];

function isRule(value: unknown): value is CustomRule {
  return isRecord(value) && typeof value.check === 'function';
}

/** The module may have been bundled with a copy of the library, whose features do not fit this copy's worlds. */
function definedHere(feature: Feature): Feature {
  return defineFeature(definitionOf(feature));
}

/** What is in a list comes first, since a module's exports have no order but the alphabet's. */
async function exportsOf(file: string): Promise<unknown[]> {
  const exported: unknown[] = Object.values(await import(pathToFileURL(resolve(file)).href));
  const values = [...exported.filter(Array.isArray).flat(), ...exported];
  const code = values.filter((value) => isFeature(value) || isRule(value));
  if (code.length === 0) throw new Error('it exports no rule or feature');
  for (const rule of code.filter(isRule)) defineRule(rule);
  return code;
}

/** Runs the modules that `--features` and `--rules` name. Either may export both. */
export async function loadGameCode({ option }: Invocation): Promise<GameCode> {
  const found = new Set<unknown>();
  for (const name of OPTIONS) {
    const file = option(name);
    if (file === undefined) continue;
    try {
      for (const value of await exportsOf(file)) found.add(value);
    } catch (error) {
      const needsLoader = (error as NodeJS.ErrnoException)?.code === 'ERR_UNKNOWN_FILE_EXTENSION';
      const advice = needsLoader ? '; compile it, or run: npx tsx node_modules/.bin/groundplan ...' : '';
      throw new Failure(`cannot load ${name} from ${file}: ${reasonFor(error)}${advice}`);
    }
  }
  const [rules, features] = [[...found].filter(isRule), [...found].filter(isFeature)];
  return {
    rules: rules.length > 0 ? rules.map((rule) => defineRule(rule)) : undefined,
    features: features.length > 0 ? features.map(definedHere) : undefined,
  };
}
