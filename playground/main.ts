import { exposeHandle } from './shell/handle.js';
import { createShell, type Page } from './shell/shell.js';
import { showError } from './shell/toasts.js';

const DEFAULT_GAME = 'survival';

const modules = import.meta.glob<{ start: Page }>('./games/*/index.{ts,tsx}');
const pages = new Map(Object.entries(modules).map(([path, load]) => [path.split('/')[2] as string, load]));

async function main(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const asked = query.get('game') ?? DEFAULT_GAME;
  const name = pages.has(asked) ? asked : DEFAULT_GAME;
  const [shell, page] = await Promise.all([createShell(name, [...pages.keys()], query), pages.get(name)?.()]);
  if (name !== asked) showError(`There is no game "${asked}".`);
  await page?.start(shell);
  exposeHandle(shell);
}

main().catch((error: unknown) => {
  showError('The game could not start.', error);
  throw error;
});
