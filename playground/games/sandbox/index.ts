import { chooseFiles, type HelpSection, onDrop, type Page, showError } from '../../shell/index.js';
import { gatherFiles } from '../../shell/map-files.js';
import { dismissMapError, type MapOrigin, openSource, showMapError } from '../../shell/map-source.js';
import { starterOfGenre } from './genres.js';
import { Memory } from './memory.js';
import { Sandbox } from './sandbox.js';
import { OWN_STARTER } from './starter.js';
import './style.css';

const HELP: HelpSection = {
  title: 'Sandbox',
  text: [
    'Try your own map and catalog. Drop a Tiled, LDtk or Moving AI map on the page with its tilesets and images, at once, file by file or as a folder. Nothing leaves your browser.',
    'The catalog takes effect as you type. Ctrl+Space lists what may come next, and pointing at a field explains it. While the catalog has a fault, the last good one is in force.',
    'What you build is kept for each map and level. A building that no longer fits is set aside until it does.',
    'The Map tab lists the terrains of the map, and lets you name its tiles.',
    'Genre opens a catalog and map from the manual. Each genre keeps its own text and buildings, so your own catalog stays as you left it.',
  ],
};

/** Resolves once the stage has made room for the sidebar. */
function resized(element: HTMLElement): Promise<void> {
  return new Promise((resolve) => {
    const observer = new ResizeObserver(() => resolve(observer.disconnect()));
    observer.observe(element);
  });
}

/** A reload must not bring back a map that another has replaced. */
function dropAddress(): void {
  const url = new URL(location.href);
  url.searchParams.delete('map');
  history.replaceState(null, '', url);
}

export const start: Page = async (shell) => {
  shell.help = [HELP];
  const genre = shell.query.get('genre');
  const starter = starterOfGenre(genre ?? '') ?? OWN_STARTER;
  if (genre && starter === OWN_STARTER) showError(`There is no genre "${genre}".`);
  const memory = await Memory.open(starter);
  const [remembered, lastFiles] = await Promise.all([memory.load(), memory.lastFiles()]);
  const sandbox = new Sandbox(shell, starter, memory, remembered, () => open(undefined));
  await resized(shell.stage.element);

  /** With no origin, it opens the sandbox's own map. */
  async function open(from: MapOrigin | undefined): Promise<boolean> {
    const origin = typeof from === 'object' ? await gatherFiles(from) : from;
    try {
      await sandbox.open(origin === undefined ? starter.map : await openSource(origin));
    } catch (error) {
      await showMapError(origin ?? starter.map.name, error);
      return false;
    }
    dismissMapError();
    if (typeof origin === 'string') return true;
    dropAddress();
    await memory.keepFiles(origin ?? []);
    return true;
  }
  async function openFiles(files: File[]): Promise<void> {
    if ((await open(files)) && !sandbox.sidebar.canFold) sandbox.sidebar.show('Map');
  }
  shell.addButton('Open map', 'map', () => chooseFiles(true, openFiles));
  onDrop(openFiles);

  const first = shell.query.get('map') ?? lastFiles;
  if (!first || !(await open(first))) await sandbox.open(starter.map);
  const catalog = shell.query.get('catalog');
  if (catalog) void sandbox.page.follow(catalog);
};
