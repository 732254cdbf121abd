import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import type { Page } from 'playwright-core';

/**
 * A folder with an `index.html` and a `main.ts`. `serve` answers for its script with one bundle, which loads many
 * times faster than the modules.
 */
export function testPage(folder: URL) {
  const fileOf = (name: string) => fileURLToPath(new URL(name, folder));
  let body: string | undefined;
  return {
    path: `/@fs/${fileOf('index.html')}`.replace('//', '/'),
    async serve(page: Page) {
      const options = { bundle: true, format: 'esm', write: false } as const;
      body ??= buildSync({ entryPoints: [fileOf('main.ts')], ...options }).outputFiles[0].text;
      await page
        .context()
        .route('**/main.ts', (route) => route.fulfill({ contentType: 'text/javascript', body }));
    },
  };
}
