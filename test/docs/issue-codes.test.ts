import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/project.js';

const core = ['src/kernel', 'src/features', 'src/world']
  .flatMap((folder) => readdirSync(join(root, folder), { recursive: true, withFileTypes: true }))
  .filter((entry) => entry.isFile() && entry.name !== 'issue-codes.ts')
  .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
  .join('\n');

const namesIn = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name]) => name);

function explained(type: string) {
  const source = readFileSync(join(root, 'src/world/issue-codes.ts'), 'utf8');
  const [body] = source.split(`export interface ${type} {`)[1].split('\n}');
  return namesIn(body, /\*\/\n {2}'?([a-z-]+)'?:/g);
}

test('the reference explains exactly the issue codes that the core gives', () => {
  const composed = ['nothing-to-undo', 'nothing-to-redo'];
  const given = [...namesIn(core, /\bcode: '([a-z-]+)'/g), ...composed];
  expect(new Set(explained('IssueParams'))).toEqual(new Set(given));
});

test('the reference explains exactly the reasons for which the core forbids a command', () => {
  const permissions = namesIn(core, /\.permit\([\w.]+, '([a-z]+)'/g).map((name) => `not-${name}`);
  const given = [...namesIn(core, /forbidden\(\s*'([a-z-]+)'/g), ...permissions];
  expect(new Set(explained('ForbiddenReasons'))).toEqual(new Set(given));
});

test('the core names every cause that the reference explains', () => {
  const causes = explained('EventCauses');
  expect(causes).toContain('placed');
  expect(causes.filter((cause) => !core.includes(`'${cause}'`))).toEqual([]);
});
