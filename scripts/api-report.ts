// Writes api/*.api.md from the declarations in dist/. With --check, fails when a report is out of date.
import { existsSync, mkdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { entryPoints, root } from './project.js';

const isCheck = process.argv.includes('--check');

function declarationOf(source: string): string {
  return join(root, 'dist', relative(join(root, 'src'), source)).replace(/\.ts$/, '.d.ts');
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

mkdirSync(join(root, 'api'), { recursive: true });
for (const { name, source } of entryPoints) {
  if (!existsSync(source) || report(name, declarationOf(source))) continue;
  console.error(`The API report of ${name} failed. If the change is meant, run: npm run api`);
  process.exitCode = 1;
}
