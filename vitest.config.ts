import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { aliases } from './scripts/project.js';

/** A worker keeps its modules from file to file, since loading the library for each took a third of the time. */
function parallel(name: string, files: string): TestProjectInlineConfiguration {
  return {
    extends: true,
    test: { name, include: [files], exclude: ['test/browser/**'], maxWorkers: '100%', isolate: false },
  };
}

/** Tests that start browsers or servers run one file at a time, after the unit tests. */
function serial(name: string, files: string, groupOrder: number, env = {}): TestProjectInlineConfiguration {
  return {
    extends: true,
    test: {
      name,
      include: [files],
      env,
      fileParallelism: false,
      sequence: { groupOrder },
      testTimeout: 120_000,
      expect: { poll: { timeout: 15_000 } },
    },
  };
}

export default defineConfig({
  resolve: { alias: aliases },
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      parallel('unit', 'test/**/*.test.ts'),
      parallel('long', 'test/**/*.long.ts'),
      serial('browser', 'test/browser/**/*.test.ts', 1),
      serial('plays', 'test/plays/*.play.ts', 4),
      serial('cluster', 'test/cluster/*.cluster.ts', 2),
      serial('site', 'test/site/*.site.ts', 6),
      {
        extends: true,
        test: {
          name: 'package',
          include: ['test/package/*.package.ts'],
          globalSetup: 'test/package/pack.ts',
          maxWorkers: '100%',
          testTimeout: 900_000,
          hookTimeout: 900_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
      serial('engines', 'test/engines/*.engines.ts', 3),
      serial('firefox', 'test/{browser,plays}/{ui,ui-access,autosave,tower-defence}.{test,play}.ts', 5, {
        TEST_BROWSER: 'firefox',
      }),
    ],
  },
});
