import { showError } from './toasts.js';

/** A folder may be a whole project, of which a map needs only a little. */
const MOST_FILES = 5000;
const SKIPPED = /^(\.|node_modules$)/;

/** The files in a folder and below. Each is named by its path, so that two of one name stay apart. */
async function collect(entry: FileSystemEntry, files: File[]): Promise<void> {
  if (files.length >= MOST_FILES || SKIPPED.test(entry.name)) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    files.push(new File([file], entry.fullPath.slice(1)));
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const readMore = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await readMore(); batch.length > 0; batch = await readMore()) {
    for (const child of batch) await collect(child, files);
  }
}

/** Takes files and folders that are dropped anywhere on the page, and marks the page while they hover over it. */
export function onDrop(take: (files: File[]) => unknown): void {
  const mark = (isOver: boolean): boolean => document.body.classList.toggle('dropping', isOver);
  window.addEventListener('dragover', (event) => {
    if (mark(event.dataTransfer?.types.includes('Files') ?? false)) event.preventDefault();
  });
  window.addEventListener('dragleave', () => mark(false));
  window.addEventListener('drop', async (event) => {
    const dropped = [...(event.dataTransfer?.files ?? [])];
    const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
    mark(false);
    if (dropped.length === 0) return;
    event.preventDefault();
    if (!entries.some(({ isDirectory }) => isDirectory)) return void take(dropped);
    const files: File[] = [];
    try {
      for (const entry of entries) await collect(entry, files);
      if (files.length > 0) take(files);
    } catch (error) {
      showError('The folder could not be read.', error);
    }
  });
}
