import type { Feature } from 'groundplan';
import { askFirst, openDialog } from './dialog.js';
import { button, chooseFiles, download, el } from './dom.js';
import { OLD_AUTOSAVE, OLD_PREVIOUS, SLOTS, type Stored } from './save-store.js';
import type { Saves } from './saves.js';
import { showError, showMessage } from './toasts.js';

function dateOf(savedAt: number): string {
  return savedAt ? new Date(savedAt).toLocaleString() : 'Date unknown';
}

function row(title: string, note: string, ...actions: HTMLElement[]): HTMLElement {
  return el(
    'li',
    { ariaLabel: title },
    el('div', {}, el('strong', {}, title), el('small', {}, note)),
    ...actions,
  );
}

async function saveTo<Own extends Feature>(saves: Saves<Own>, slot: string): Promise<void> {
  // Another tab may have filled it since the list was shown.
  const stored = await saves.slots.read(slot);
  const warning = stored && `It holds a game from ${dateOf(stored.savedAt)}, which will be lost.`;
  if (warning && !(await askFirst(`Replace ${slot}?`, warning, 'Replace'))) return;
  try {
    await saves.slots.write(slot, { savedAt: Date.now(), text: saves.write() });
    showMessage(`Saved to ${slot}.`);
  } catch (error) {
    const advice = 'The slot is as it was; export a file to keep this game.';
    showError(`The browser's storage is full or blocked. ${advice}`, error);
  }
}

/** Lists a game's slots and the games that were replaced, with files and a new game. */
export async function showSaves<Own extends Feature>(game: string, saves: Saves<Own>): Promise<void> {
  const names = [...SLOTS, OLD_AUTOSAVE, OLD_PREVIOUS];
  const [backups, stored] = await Promise.all([
    saves.backups(),
    Promise.all(names.map((name) => saves.slots.read(name))),
  ]);
  // A double click asks twice.
  if (document.querySelector('dialog.saves')) return;

  function action(label: string, act: () => unknown): HTMLButtonElement {
    return button(label, () => {
      dialog.close();
      act();
    });
  }
  function loadButton(name: string, content: Stored | undefined): HTMLElement {
    const load = action('Load', () => content && saves.open(name, content.text));
    return Object.assign(load, { disabled: !content });
  }
  function importFile(): void {
    chooseFiles(false, async ([file]) => file && saves.open(file.name, await file.text()));
  }

  const slots = SLOTS.map((slot, index) => {
    const content = stored[index];
    const save = action('Save', () => saveTo(saves, slot));
    return row(slot, content ? dateOf(content.savedAt) : 'Empty', save, loadButton(slot, content));
  });
  const earlier = backups.map((backup, index) => {
    const title = index === 0 ? 'Last game' : `${index + 1} games ago`;
    return row(
      title,
      dateOf(backup.savedAt),
      action('Load', () => saves.openBackup(backup)),
    );
  });
  for (const name of [OLD_AUTOSAVE, OLD_PREVIOUS]) {
    const content = stored[names.indexOf(name)];
    const title = `Old ${name.toLowerCase()}`;
    if (content)
      earlier.push(row(title, dateOf(content.savedAt), loadButton(`the ${title.toLowerCase()}`, content)));
  }
  const dialog = openDialog(
    'Saves',
    el('p', {}, 'Your game saves itself as you play. The last ten that you replaced are kept too.'),
    el('ul', { className: 'slots' }, ...slots, ...earlier),
    el(
      'footer',
      {},
      action('Export file', () => download(`${game}.save.json`, saves.write())),
      action('Import file', importFile),
      action('New game', () => saves.startNewGame()),
    ),
  );
  dialog.classList.add('saves');
}
