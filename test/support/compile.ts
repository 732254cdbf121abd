import ts from 'typescript';
import { entryPoints } from '../../scripts/project.js';

/** The type errors in these files, as a strict program that imports the package would meet them. */
export function typeErrors(files: string[], lib = ['lib.es2023.d.ts']): string[] {
  const program = ts.createProgram(files, {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    lib,
    types: [],
    paths: Object.fromEntries(entryPoints.map(({ name, source }) => [name, [source]])),
  });
  return files.flatMap((file) =>
    program.getSemanticDiagnostics(program.getSourceFile(file)).map((problem) => {
      const { line } = problem.file.getLineAndCharacterOfPosition(problem.start);
      return `${file}:${line + 1}: ${ts.flattenDiagnosticMessageText(problem.messageText, '\n')}`;
    }),
  );
}
