import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../../scripts/project.js';
import { typeErrors } from '../support/compile.js';

it('compiles the programs that were written against the release', () => {
  const folder = join(root, 'test/release/fixtures/1/programs');
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts'));
  expect(files).toHaveLength(6);
  const paths = files.map((name) => join(folder, name));
  expect(typeErrors(paths, ['lib.es2023.d.ts', 'lib.dom.d.ts', 'lib.dom.iterable.d.ts'])).toEqual([]);
});
