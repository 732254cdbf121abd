import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { format } from 'node:util';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { root } from '../../scripts/project.js';
import { anchorsOf, linksOf, manualPages, projectOf, type Sample, samplesOf } from './pages.js';

const pages = manualPages();
const samples = pages.flatMap(samplesOf);
const squeeze = (text: string) => text.replace(/\s/g, '');

describe('code samples', () => {
  let folder: string;
  let program: ts.Program;
  const folderOf = (page: string) => join(folder, page.replace(/\W/g, '-'));
  const fileOf = (sample: Sample) => join(folderOf(sample.page), `line-${sample.line}.ts`);

  function compileErrors(sample: Sample) {
    const source = program.getSourceFile(fileOf(sample));
    const errors = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
    return errors.map((error) => {
      const line = sample.line + 1 + (source?.getLineAndCharacterOfPosition(error.start ?? 0).line ?? 0);
      return `${sample.page}:${line}: ${ts.flattenDiagnosticMessageText(error.messageText, '\n')}`;
    });
  }

  beforeAll(() => {
    mkdirSync(join(root, '.cache'), { recursive: true });
    folder = mkdtempSync(join(root, '.cache', 'samples-'));
    for (const page of new Set(samples.map((sample) => sample.page))) {
      mkdirSync(folderOf(page));
      for (const [name, text] of projectOf(page)) writeFileSync(join(folderOf(page), name), text);
    }
    for (const sample of samples) writeFileSync(fileOf(sample), `${sample.code}\nexport {};\n`);
    const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
    program = ts.createProgram(
      samples.map(fileOf),
      ts.parseJsonConfigFileContent(config, ts.sys, root).options,
    );
    vi.spyOn(console, 'log').mockImplementation(() => {});
  });

  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test('the README has one that runs', () => {
    expect(samples.filter(({ page, mark }) => page === 'README.md' && mark === '')).not.toEqual([]);
  });

  for (const sample of samples) {
    test(`${sample.page}:${sample.line} compiles${sample.mark ? '' : ' and runs'}`, async () => {
      expect(['', 'browser', 'server']).toContain(sample.mark);
      expect(compileErrors(sample)).toEqual([]);
      if (sample.mark !== '') return;
      vi.mocked(console.log).mockClear();
      await import(fileOf(sample));
      const printed = vi.mocked(console.log).mock.calls.map((call) => squeeze(format(...call)));
      const promised = [...sample.code.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm)].map(([, text]) =>
        squeeze(text),
      );
      expect(printed).toEqual(expect.arrayContaining(promised));
    });
  }
});

describe('relative links', () => {
  const anchors = new Map<string, string[]>();
  function leadsSomewhere(file: string, link: string) {
    const [path, anchor] = decodeURI(link)
      .replace(/\?[^#]*/, '')
      .split('#');
    const target = path ? resolve(dirname(file), path) : file;
    if (!existsSync(target)) return false;
    if (!anchor || !target.endsWith('.md')) return true;
    if (!anchors.has(target)) anchors.set(target, anchorsOf(target));
    return anchors.get(target).includes(anchor);
  }

  test.each(pages)('%s has no broken one', (page) => {
    const file = join(root, page);
    const relativeLinks = linksOf(file).filter((link) => !/^[a-z]+:/.test(link));
    expect(relativeLinks.filter((link) => !leadsSomewhere(file, link))).toEqual([]);
  });
});
