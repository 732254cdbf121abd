// Tests what `npm run build:site` wrote, as a static host would serve it.
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { type PreviewServer, preview } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { root } from '../../scripts/project.js';
import { markdownFiles, pageOf } from '../../site/pages.js';
import { heading, search, watchPage } from './visit.js';

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

/** Runs in the page. Follows every link from the front page on, and gives the pages met and the links that fail. */
async function crawl(top: string) {
  const documents = new Map<string, Document | undefined>();
  const broken: string[] = [];
  const links = [{ from: '', url: new URL('manual/index.html', top) }];
  for (const { from, url } of links) {
    const file = url.origin + url.pathname;
    if (!documents.has(file)) {
      const response = await fetch(file);
      const isHtml = response.headers.get('content-type')?.includes('html');
      const page = new DOMParser().parseFromString(isHtml ? await response.text() : '', 'text/html');
      documents.set(file, response.ok ? page : undefined);
      for (const element of page.querySelectorAll('[href], [src]')) {
        const link = new URL(element.getAttribute('href') ?? element.getAttribute('src') ?? '', file);
        if (link.origin === url.origin) links.push({ from: file, url: link });
      }
    }
    const page = documents.get(file);
    const hasAnchor = !url.hash || page?.getElementById(decodeURIComponent(url.hash.slice(1)));
    if (!page || !hasAnchor || !file.startsWith(top)) broken.push(`${from} links to ${url}`);
  }
  return { files: [...documents.keys()], broken };
}

describe.each(['/a/b/', '/'])('served under %s', (base) => {
  let server: PreviewServer;
  let top: string;
  let page: Page;
  let problems: string[];

  beforeAll(async () => {
    server = await preview({
      configFile: false,
      base,
      appType: 'mpa',
      logLevel: 'warn',
      build: { outDir: join(root, 'site/dist') },
      preview: { host: '127.0.0.1', port: 0 },
    });
    top = server.resolvedUrls?.local[0] as string;
  });
  afterAll(() => server.close());

  beforeEach(async () => {
    page = await browser.newPage({ baseURL: top, viewport: { width: 1400, height: 800 } });
    problems = await watchPage(page, top);
  });
  afterEach(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });

  test('links reach every page, and every link, anchor and picture is there', async () => {
    await page.goto('manual/');
    const { files, broken } = await page.evaluate(crawl, top);
    expect(broken).toEqual([]);
    const addresses = markdownFiles().map((file) => `${top}manual/${pageOf(file).replace(/md$/, 'html')}`);
    expect(addresses.filter((address) => !files.includes(address))).toEqual([]);
  });

  test('search finds a function, and its address outlives a reload', async () => {
    await page.goto('manual/genres/survival.html');
    await search(page, 'findNearestLegalCell', '#findnearestlegalcell');
    await page.waitForURL(`${top}manual/reference/groundplan.html#findnearestlegalcell`);
    const distanceFromTop = async () => (await page.locator('#findnearestlegalcell').boundingBox())?.y;
    await expect.poll(distanceFromTop).toBeLessThan(200);
    await page.reload();
    await expect.poll(distanceFromTop).toBeLessThan(200);
    await page.locator('.VPSidebar').getByRole('link', { name: 'Getting started' }).click();
    await expect.poll(() => heading(page)).toBe('Getting started');
    expect(page.url()).toBe(`${top}manual/getting-started.html`);
  });

  test('the top shows the front page, which opens a sample, which links back', async () => {
    await page.goto('./');
    await expect.poll(() => heading(page)).toBe('Groundplan');
    await page.locator('.gallery').getByRole('link', { name: 'Empire' }).click();
    await page.waitForFunction(() => window.playground?.shell.name === 'empire');
    await page.getByRole('link', { name: 'Manual' }).click();
    await page.waitForURL(`${top}manual/index.html`);
    await page.locator('.gallery').getByRole('link', { name: 'Script tag' }).click();
    await page.locator('groundplan-menu button').first().waitFor();
    await page.getByRole('link', { name: 'Playground' }).click();
    await page.waitForFunction(() => window.playground?.shell.name === 'survival');
  });

  test('a genre opens in the sandbox, and a link to a source file shows its code', async () => {
    await page.goto('manual/genres/city-builder.html');
    await page.locator('.vp-doc a[href*="genre=city-builder"]').first().click();
    await page.waitForFunction(() => window.playground?.shell.query.get('genre') === 'city-builder');
    await page.goto('manual/engines.html');
    await page.locator('.vp-doc a[href*="examples/phaser/main.ts"]').first().click();
    await expect.poll(() => heading(page)).toBe('examples/phaser/main.ts');
    expect(await page.locator('.vp-doc pre').innerText()).toContain('attachPhaser');
  });
});
