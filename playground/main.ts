import { type BaseShell, createLayout, type Layout } from './shell/base-shell.js';
import { exposeHandle } from './shell/handle.js';
import { showError } from './shell/toasts.js';

const DEFAULT_GAME = 'survival';

/** What a game's folder exports. Without a shell of its own, it gets the one that Pixi draws. */
interface GameModule {
  createShell?(layout: Layout): BaseShell;
  start(shell: BaseShell): unknown;
}

const modules = import.meta.glob<GameModule>('./games/*/index.{ts,tsx}');
const pages = new Map(Object.entries(modules).map(([path, load]) => [path.split('/')[2] as string, load]));

async function main(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const asked = query.get('game') ?? DEFAULT_GAME;
  const name = pages.has(asked) ? asked : DEFAULT_GAME;
  const layout = createLayout(name, [...pages.keys()], query);
  const page = await pages.get(name)?.();
  const shell = page?.createShell?.(layout) ?? (await (await import('./shell/shell.js')).createShell(layout));
  if (name !== asked) showError(`There is no game "${asked}".`);
  await page?.start(shell);
  exposeHandle(shell);
}

main().catch((error: unknown) => {
  showError('The game could not start.', error);
  throw error;
});
