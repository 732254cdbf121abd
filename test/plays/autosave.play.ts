import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import type { game as pageGame } from '../browser/autosave-page/main.js';
import { isFirefox, useBrowser } from '../support/browser.js';
import { testPage } from '../support/test-page.js';

declare const game: typeof pageGame;

const open = useBrowser();
/** Only Chromium lets a test crash a page or set its quota. */
const inChromium = it.skipIf(isFirefox);
const { path: PAGE, serve } = testPage(new URL('../browser/autosave-page/', import.meta.url));

async function ready(page: Page) {
  await page.waitForFunction('window.game', undefined, { polling: 20 });
  return page;
}

async function visit(page: Page, query = '') {
  await page.goto(PAGE + query);
  return ready(page);
}

async function openGame(prepare?: (page: Page) => Promise<unknown>) {
  const serveBundle = async (page: Page) => {
    await serve(page);
    await page.context().addInitScript(() => {
      for (const type of ['pagehide', 'visibilitychange']) {
        addEventListener(type, (event) => window.isDeaf && event.stopImmediatePropagation(), true);
      }
    });
    await prepare?.(page);
  };
  return ready(await open(PAGE, { prepare: serveBundle }));
}

const openTab = async (beside: Page, query = '') => visit(await beside.context().newPage(), query);
const facts = (page: Page) => page.evaluate(() => game.facts());
const flush = (page: Page) => page.evaluate(() => game.autosave.flush());

async function build(page: Page, count = 1) {
  for (let built = 0; built < count; built++) await page.evaluate(() => void game.build());
}

/** Opens the game again, with the old page told nothing as it goes. */
async function kill(page: Page, query = '') {
  await page.evaluate('isDeaf = true');
  return visit(page, query);
}

/** Ends the page's process, and opens the game again. */
async function crash(page: Page) {
  const session = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  session.send('Page.crash').catch(() => {});
  await crashed;
  return openTab(page);
}

/** From now on the page's transactions never begin, as when it goes before they do. */
function stallDatabase(page: Page) {
  return page.evaluate(() => {
    const neverAnswers = { objectStore: () => ({ get: () => ({}) }) };
    IDBDatabase.prototype.transaction = () => neverAnswers;
  });
}

/** Cuts short the last stored entry of a type, or all of them. */
function damage(page: Page, type: string, all = false) {
  return page.evaluate(
    async ([type, all]) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await done(indexedDB.open('groundplan-autosave'));
      const store = database.transaction('entries', 'readwrite').objectStore('entries');
      const keys = (await done(store.getAllKeys())).filter((key) => key[3] === type);
      for (const key of all ? keys : keys.slice(-1)) {
        const text = await done(store.get(key));
        await done(store.put(text.slice(0, text.length / 2), key));
      }
      database.close();
    },
    [type, all],
  );
}

describe('what the player did', () => {
  it('outlives a reload in the same task, with no write to the database', async () => {
    const page = await openGame();
    await build(page);
    await stallDatabase(page);
    const reloaded = page.waitForEvent('load');
    const hash = await page.evaluate(() => {
      game.build();
      game.world.advance(0.25);
      game.state.wave = 3;
      location.reload();
      return game.world.hash();
    });
    await reloaded;
    expect(await facts(await ready(page))).toEqual({ built: 2, gold: 80, wave: 3, codes: [] });
    expect(await page.evaluate(() => game.world.hash())).toBe(hash);
    expect(await page.evaluate(() => game.world.execute('red', { type: 'undo' }).refund)).toEqual({
      gold: 10,
    });
    expect(await page.evaluate(() => game.autosave.backups())).toEqual([]);
    await flush(page);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });

  inChromium('outlives a killed page, be it a command, a click of the game or waiting', async () => {
    let page = await openGame();
    await stallDatabase(page);
    await page.click('#build');
    await page.click('#wave');
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    page = await crash(page);
    expect(await facts(page)).toEqual({ built: 1, gold: 90, wave: 1, codes: [] });

    const hash = await page.evaluate(async () => {
      game.world.advance(7);
      await new Promise((resolve) => setTimeout(resolve, 700));
      return game.world.hash();
    });
    page = await crash(page);
    expect(await page.evaluate(() => game.world.hash())).toBe(hash);
  });

  it('is run once when a listener sends commands and flushes, and when a batch holds no JSON', async () => {
    let page = await openGame();
    const hash = await page.evaluate(async () => {
      const stop = game.world.on('added', () => {
        stop();
        game.build();
        void game.autosave.flush();
      });
      game.build();
      await game.autosave.flush();
      const place = { type: 'place', kind: 'hut', at: { x: 2, y: 0 } };
      game.world.execute('red', { type: 'batch', partial: true, commands: [place, 1n] });
      return game.world.hash();
    });
    page = await kill(page);
    expect(await facts(page)).toMatchObject({ built: 3, codes: [] });
    expect(await page.evaluate(() => game.world.hash())).toBe(hash);
  });

  it('is saved whole only in a pause', async () => {
    const page = await openGame((page) => page.clock.install());
    await page.evaluate(() => {
      const { save } = game.world;
      window.wholeSaves = 0;
      game.world.save = () => ++window.wholeSaves && save();
    });
    for (let second = 0; second < 30; second++) {
      await page.keyboard.press('a');
      await page.evaluate(() => game.state.wave++);
      await page.clock.runFor(400);
    }
    expect(await page.evaluate('wholeSaves')).toBe(0);
    await page.clock.runFor(30_000);
    expect(await page.evaluate('wholeSaves')).toBe(1);
  });
});

describe('another game', () => {
  it('leaves the last ten as backups, unless it is the same game', async () => {
    const page = await openGame();
    await page.evaluate(async () => {
      for (let wave = 1; wave <= 12; wave++) {
        game.play(undefined, { wave });
        await game.autosave.flush();
        game.build();
      }
      // As a slot, a file or an older autosave is handed over.
      game.play(game.loadWorld(JSON.stringify(game.world.save()), game.options), { wave: 13 }, true);
    });
    await visit(page);
    expect(await facts(page)).toMatchObject({ built: 1, wave: 13 });
    expect(await page.evaluate(() => game.autosave.backups())).toHaveLength(10);
    await page.evaluate(async () => game.resume((await game.autosave.backups())[0]));
    expect(await facts(await kill(page))).toEqual({ built: 1, gold: 90, wave: 11, codes: [] });
  });
});

describe('two tabs', () => {
  it('leave the game with the first until the second takes over', async () => {
    const first = await openGame();
    const second = await openTab(first);
    expect(await facts(second)).toMatchObject({ codes: ['other-tab'] });
    await build(first, 3);
    await build(second);
    expect(await flush(second)).toBe(false);

    await second.evaluate(async () => {
      await Promise.all([game.autosave.takeOver(), game.autosave.takeOver()]);
      await game.resume();
    });
    expect(await facts(second)).toMatchObject({ built: 3 });
    await expect.poll(() => first.evaluate(() => game.autosave.status)).toBe('other-tab');
    await build(second);
    await build(first, 4);
    await first.close();
    expect(await facts(await visit(second))).toEqual({ built: 4, gold: 60, wave: 0, codes: [] });
  });

  it('never write over the newer game where there are no locks', async () => {
    const prepare = (page: Page) => page.context().addInitScript(() => delete Navigator.prototype.locks);
    const first = await openGame(prepare);
    await build(first);
    const second = await openTab(first);
    await build(second, 2);
    await build(first);
    await expect.poll(() => facts(first)).toMatchObject({ codes: ['other-tab'] });
    expect(await facts(await visit(second))).toMatchObject({ built: 3, codes: [] });
  });
});

describe('a store in trouble', () => {
  it('says once that it is full, keeps the last good save, and catches up', async () => {
    const page = await openGame();
    await build(page);
    await flush(page);
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      window.isFull = true;
      IDBObjectStore.prototype.put = function (...args) {
        if (window.isFull) throw new DOMException('No room', 'QuotaExceededError');
        return put.apply(this, args);
      };
    });
    await build(page, 2);
    expect(await flush(page)).toBe(false);
    expect(await page.evaluate(() => game.autosave.status)).toBe('failing');
    expect(await facts(page)).toMatchObject({ codes: ['full'] });
    await page.evaluate('isFull = false');
    expect(await flush(page)).toBe(true);
    expect(await facts(await kill(page))).toMatchObject({ built: 3, codes: [] });
  });

  inChromium("keeps the last good save when the browser's own quota is met", async () => {
    const prepare = async (page: Page) => {
      await page.goto(PAGE.replace('index.html', 'main.ts'));
      const session = await page.context().newCDPSession(page);
      await session.send('Storage.overrideQuotaForOrigin', {
        origin: new URL(page.url()).origin,
        quotaSize: 1e6,
      });
    };
    const page = await openGame(prepare);
    await build(page);
    await flush(page);
    await page.evaluate(() => {
      game.state.noise = Array.from({ length: 400_000 }, Math.random);
      game.build();
    });
    expect(await flush(page)).toBe(false);
    expect(await facts(page)).toMatchObject({ codes: ['full'] });
    expect(await facts(await kill(page))).toMatchObject({ built: 1, codes: [] });
  });

  it('saves to the database alone when localStorage is full, and says so', async () => {
    const page = await openGame();
    await flush(page);
    await page.evaluate(() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          for (;;) localStorage.setItem(`${localStorage.length}`, 'x'.repeat(size));
        } catch {}
      }
    });
    await build(page, 2);
    expect(await flush(page)).toBe(true);
    expect(await facts(page)).toMatchObject({ codes: ['full'] });
    expect(await facts(await kill(page))).toMatchObject({ built: 2 });
  });

  it('leaves a blocked one alone', async () => {
    const page = await openGame();
    await build(page, 2);
    await page.addInitScript(() => {
      if (location.search !== '?blocked') return;
      IDBFactory.prototype.open = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
    });
    await build(await visit(page, '?blocked'));
    expect(await facts(page)).toMatchObject({ built: 1, codes: ['blocked'] });
    expect(await flush(page)).toBe(false);
    expect(await facts(await visit(page))).toMatchObject({ built: 2, codes: [] });
  });

  it('recovers all from a damaged whole save, and the rest from a damaged log', async () => {
    let page = await openGame();
    await build(page, 2);
    await page.evaluate(() => game.autosave.close());
    await damage(page, 'snapshot');
    expect(await facts(await visit(page))).toMatchObject({ built: 2, codes: ['damaged'] });

    await build(page, 2);
    await flush(page);
    await damage(page, 'changes');
    page = await kill(page);
    expect(await facts(page)).toMatchObject({ built: 3, codes: ['damaged'] });

    await page.evaluate(() => game.autosave.close());
    await damage(page, 'snapshot', true);
    expect(await facts(await visit(page))).toMatchObject({ built: 0, codes: ['unreadable'] });
  });

  it('keeps the last good save while the state is no JSON', async () => {
    const page = await openGame();
    await build(page);
    await page.evaluate(() => {
      game.state.self = game.state;
    });
    await build(page, 2);
    expect(await facts(page)).toMatchObject({ codes: ['bad-state'] });
    await page.evaluate(() => delete game.state.self);
    expect(await flush(page)).toBe(true);
    expect(await facts(await kill(page))).toMatchObject({ built: 3, codes: [] });
  });
});

describe('an update after a crash', () => {
  it('replays at the prices that were paid, and then takes the new catalog', async () => {
    let page = await openGame();
    await build(page, 3);
    page = await kill(page, '?cost=60&kind=house&rename');
    expect(await facts(page)).toEqual({ built: 3, gold: 70, wave: 0, codes: [] });
    await build(page);
    page = await kill(page, '?cost=60&kind=house&rename');
    expect(await facts(page)).toEqual({ built: 4, gold: 10, wave: 0, codes: [] });
  });

  it('says what changed code refuses, or cannot open, and keeps the original', async () => {
    for (const [update, built, code] of [
      ['?strict', 2, 'replayed-differently'],
      ['?kind=house', 0, 'unreadable'],
    ]) {
      let page = await openGame();
      await build(page, 4);
      page = await kill(page, update);
      expect(await facts(page)).toMatchObject({ built, codes: [code] });
      const message = await page.evaluate(() => game.problems[0].message);
      if (built > 0) expect(message).toContain('2 actions could not be repeated (Too far east)');
      await visit(page);
      await page.evaluate(async () => game.resume((await game.autosave.backups()).at(-1)));
      expect(await facts(page)).toMatchObject({ built: 4, codes: [] });
    }
  });
});
