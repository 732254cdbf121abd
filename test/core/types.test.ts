import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, it } from 'vitest';

it('makes a misspelt name a compile error, and nothing else', () => {
  const [sample, entry] = ['./types.sample.ts', '../../src/index.ts'].map((path) =>
    fileURLToPath(new URL(path, import.meta.url)),
  );
  const options = {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es2023.d.ts'],
    types: [],
    paths: { groundplan: [entry] },
  };
  const program = ts.createProgram([sample], options);
  const problems = program.getSemanticDiagnostics(program.getSourceFile(sample));
  expect(problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});
