// fixtures/2/autosave.json is what Chromium held when a page went with its last change still in localStorage.
// Every later release must open it. Never edit or remake it.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { testPage } from '../support/test-page.js';
import type { visit as pageVisit } from './formats-page/main.js';

declare const visit: typeof pageVisit;

const open = useBrowser();
const { path, serve } = testPage(new URL('formats-page/', import.meta.url));
const stored = JSON.parse(
  readFileSync(new URL('../formats/fixtures/2/autosave.json', import.meta.url), 'utf8'),
);

async function fillStores({ database, version, store, records, stash }) {
  for (const [key, text] of stash) localStorage.setItem(key, text);
  const request = indexedDB.open(database, version);
  request.onupgradeneeded = () => {
    const entries = request.result.createObjectStore(store);
    for (const [key, value] of records) entries.put(value, key);
  };
  await new Promise((resolve) => request.addEventListener('success', resolve));
  request.result.close();
}

it('a stored autosave opens from its snapshot, log and stash, and play and undo go on', async () => {
  const page = await open(path, { prepare: serve });
  await page.evaluate(fillStores, stored);
  const first = await page.evaluate((commands) => visit(commands), [{ type: 'undo' }, { type: 'undo' }]);
  expect(first).toMatchObject({ problems: [], state: { chapter: 3 }, accepted: [true, true] });
  // The rooms beside it were sent the same commands.
  expect(first.opened.hash).toBe('d62ab60c7863d7dd');
  expect(first.opened.buildings.slice(-2)).toEqual([
    '16 loom red 1,1,1 0 active health=40 enabled=true weave=4',
    '17 shed red 5,3,0 0 idle health=40 progress=0 payment=delivered owed=wood,4',
  ]);
  expect([first.played.buildings.length, first.played.state[3]]).toEqual([16, ['rug', []]]);

  await page.reload();
  const second = await page.evaluate((commands) => visit(commands), [{ type: 'redo' }, { type: 'redo' }]);
  expect(second).toMatchObject({ problems: [], opened: first.played });
  expect(second.played).toEqual({ ...first.opened, hash: expect.any(String) });
});
