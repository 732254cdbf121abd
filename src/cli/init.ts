import { existsSync, mkdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { reasonFor, writeOutput } from './files.js';
import { starterFiles } from './starter-files.js';
import { Failure, type Subcommand } from './subcommand.js';

export const subcommand: Subcommand = {
  help: `Usage: groundplan init [FOLDER] [OPTIONS]

Writes a starter catalog.json, map.json and rules.test.json.

  --force            Replace files that are already there`,
  options: { force: { type: 'boolean' } },
  positionals: [0, 1],

  async run({ positionals: [folder = '.'], flag, print }) {
    // A package manager may link the package from a store whose path changes with every version.
    const installed = join('node_modules', 'groundplan', 'schemas');
    const schemas = existsSync(installed)
      ? installed
      : fileURLToPath(new URL('../../schemas', import.meta.url));
    const starters = Object.entries(starterFiles(relative(folder, schemas).split(sep).join('/')));
    const files = starters.map(([name]) => join(folder, name));
    const existing = files.filter((file) => existsSync(file));
    if (existing.length > 0 && !flag('force')) {
      throw new Failure(
        `nothing was written, as this would replace ${existing.join(', ')}; name another folder, or pass --force`,
      );
    }
    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      throw new Failure(`cannot make the folder ${folder}: ${reasonFor(error)}`);
    }
    for (const [name, text] of starters) await writeOutput(join(folder, name), [text]);

    const [catalog, map, test] = files;
    const text = `Wrote ${files.join(', ')}. Try:
  npx groundplan check ${catalog} ${map}
  npx groundplan run ${test}
  npx groundplan render ${map} --catalog ${catalog} --kind farm --out map.svg`;
    print(text, { ok: true, files });
    return true;
  },
};
