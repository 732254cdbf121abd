// Writes api/*.api.md from the declarations in dist/. With --check, fails when a report is out of date.
// Either way, it fails when an exported name has no doc comment.
import { mkdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import ts from 'typescript';
import { entryPoints, root } from './project.js';

const isCheck = process.argv.includes('--check');

function declarationOf(source: string): string {
  return join(root, 'dist', relative(join(root, 'src'), source)).replace(/\.ts$/, '.d.ts');
}

function undocumentedExports(program: ts.Program, declaration: string): string[] {
  const checker = program.getTypeChecker();
  const file = program.getSourceFile(declaration);
  const module = file && checker.getSymbolAtLocation(file);
  if (!module) throw new Error(`${declaration} is missing. Run: npm run api`);
  const isDocumented = (symbol: ts.Symbol): boolean => {
    const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    // Its own comment is asked for, since an interface would inherit that of the one it extends.
    return (target.declarations ?? []).some((node) => ts.getJSDocCommentsAndTags(node).length > 0);
  };
  return checker.getExportsOfModule(module).flatMap((symbol) => (isDocumented(symbol) ? [] : symbol.name));
}

function report(name: string, declaration: string): boolean {
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(root, 'package.json'),
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: declaration,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: { module: 'NodeNext', target: 'ES2023', strict: true, skipLibCheck: true },
          files: [declaration],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name.replaceAll('/', '-'),
        reportFolder: join(root, 'api'),
        reportTempFolder: join(root, '.cache/api'),
        // A type that is reachable without being exported is part of the API all the same.
        includeForgottenExports: true,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } },
        extractorMessageReporting: { default: { logLevel: ExtractorLogLevel.None } },
        tsdocMessageReporting: { default: { logLevel: ExtractorLogLevel.None } },
      },
    },
  });
  return Extractor.invoke(config, {
    localBuild: !isCheck,
    printApiReportDiff: isCheck,
    messageCallback(message): void {
      if (message.logLevel === ExtractorLogLevel.Info) message.handled = true;
    },
  }).succeeded;
}

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

const declarations = entryPoints.map(({ source }) => declarationOf(source));
const program = ts.createProgram(declarations, { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
mkdirSync(join(root, 'api'), { recursive: true });
for (const { name, source } of entryPoints) {
  const declaration = declarationOf(source);
  const undocumented = undocumentedExports(program, declaration);
  if (undocumented.length > 0)
    fail(`These exports of ${name} need a doc comment: ${undocumented.join(', ')}`);
  if (!report(name, declaration))
    fail(`The API report of ${name} failed. If the change is meant, run: npm run api`);
}
