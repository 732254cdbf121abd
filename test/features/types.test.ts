import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { typeErrors } from '../support/compile.js';

it("makes a misspelt command, parameter or state of a game's feature a compile error, and nothing else", () => {
  expect(typeErrors([fileURLToPath(new URL('./types.sample.ts', import.meta.url))])).toEqual([]);
});
