import type { Browser, BrowserContext, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { type StillServer, startStillServer } from '../../scripts/still-server.js';
import { launchFirefox } from './firefox.js';

export interface PageOptions {
  viewport?: { width: number; height: number };
  touch?: boolean;
  /** Errors that the test provokes on purpose. */
  expectedErrors?: RegExp;
  /** Runs before the page loads, to add routes or init scripts. */
  prepare?: (page: Page) => Promise<unknown>;
}

/** The `firefox` project sets this, and runs some of the same files. */
export const isFirefox = process.env.TEST_BROWSER === 'firefox';

const DESKTOP = { viewport: { width: 1280, height: 800 } } satisfies PageOptions;
export const PHONE = { viewport: { width: 390, height: 844 }, touch: true } satisfies PageOptions;

/**
 * Gives a test file a browser and a server, and returns the function that opens a path such as `/` or
 * `/examples/three/`. Each page has storage of its own and closes with its test, which fails if the page
 * logged an error or threw.
 */
export function useBrowser(): (path: string, options?: PageOptions) => Promise<Page> {
  let browser: Browser;
  let server: StillServer;
  const contexts: BrowserContext[] = [];
  const errors: string[] = [];

  beforeAll(async () => {
    browser = await (isFirefox ? launchFirefox() : launchChromium());
    server = await startStillServer();
  });

  afterEach(async () => {
    const seen = [...errors];
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    errors.length = 0;
    expect(seen, 'errors in the browser').toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });

  return async (path, { viewport = DESKTOP.viewport, touch = false, expectedErrors, prepare } = {}) => {
    const context = await browser.newContext({
      baseURL: server.origin,
      viewport,
      hasTouch: touch,
      isMobile: touch,
    });
    contexts.push(context);
    const record = (text: string) => {
      if (!expectedErrors?.test(text)) errors.push(text);
    };
    context.on('weberror', (thrown) => record(thrown.error().stack || thrown.error().message));
    context.on('console', (message) => {
      if (message.type() === 'error') record(`${message.text()} (${message.location().url})`);
    });
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(path);
    return page;
  };
}
