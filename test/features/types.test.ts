import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { typeErrors } from '../support/compile.js';

it("makes an abstract kind, or a misspelt parent or name of a game's feature, a compile error, and nothing else", () => {
  const samples = ['./types.sample.ts', '../catalog/types.sample.ts'];
  expect(typeErrors(samples.map((sample) => fileURLToPath(new URL(sample, import.meta.url))))).toEqual([]);
});
