import type { Page } from 'playwright-core';

/** Collects errors, missing files and requests for anything outside `top`. Those requests are not sent. */
export async function watchPage(page: Page, top: string): Promise<string[]> {
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') problems.push(`${message.text()} ${message.location().url}`);
  });
  await page.route(
    (url) => url.protocol.startsWith('http') && !url.href.startsWith(top),
    (route) => {
      problems.push(`Asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  return problems;
}

/** The title of a page of the manual, without the invisible text of its anchor. */
export async function heading(page: Page): Promise<string> {
  return (await page.locator('.vp-doc h1').innerText()).replace('\u200b', '').trim();
}

/** Searches the manual, and follows the first result whose address contains `address`. */
export async function search(page: Page, words: string, address: string): Promise<void> {
  // The button does nothing until the page's script has taken over.
  await page.waitForFunction(() => '__vue_app__' in (document.querySelector('#app') ?? {}));
  await page.getByRole('button', { name: 'Search' }).click();
  await page.locator('#localsearch-input').fill(words);
  await page.locator(`.results a[href*="${address}"]`).first().click();
}
