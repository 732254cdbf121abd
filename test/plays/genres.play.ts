import { expect, test } from 'vitest';
import { GENRES } from '../../site/sidebar.js';
import { button, choose, click, reload, started, usePlayground } from '../browser/play.js';
import { catalogWith, kindsBuilt } from '../browser/sandbox-support.js';

const open = usePlayground();

test("a genre opens from its page with its feature, and leaves the user's own catalog alone", async () => {
  const page = await open('sandbox');
  const editor = page.getByRole('textbox', { name: 'Catalog' });
  const picker = page.getByRole('combobox', { name: 'Genre' });
  async function pick(label) {
    await Promise.all([page.waitForEvent('load'), picker.selectOption({ label })]);
    await started(page);
  }
  await editor.fill(catalogWith('"yurt": {}'));
  const offered = await picker.locator('option').evaluateAll((all) => all.map(({ value }) => value));
  expect(offered).toEqual(['', ...GENRES]);

  await pick('City builder');
  expect(page.url()).toContain('genre=city-builder');
  await button(page, 'Buy land').click();
  await click(page, { x: 9, y: 5 });
  await choose(page, 'road');
  await click(page, { x: 9, y: 6 });
  await reload(page);
  await kindsBuilt(page).toEqual(['town-hall', 'road']);

  await pick('Your own catalog');
  expect(await editor.innerText()).toContain('"yurt"');
  await kindsBuilt(page).toEqual([]);
});
