import { importMap } from 'groundplan/importers';
import { chooseFiles, type HelpSection, onDrop, type Page } from '../../shell/index.js';
import { fromAddress, fromFiles } from '../../shell/map-source.js';
import ownMap from './map.json?raw';
import { Sandbox } from './sandbox.js';
import './style.css';

const HELP: HelpSection = {
  title: 'Sandbox',
  text: [
    'Try your own map and catalog. Drop a Tiled, LDtk or Moving AI map on the page, together with its tilesets or levels. Images are not needed, and nothing leaves your browser.',
    'The catalog takes effect as you type, and what you have built stays wherever it still fits. While the catalog has a fault, the last good one is in force.',
    'The Map tab lists the terrains of the map, and its layers and levels.',
  ],
};

/** Resolves once the stage has made room for the sidebar. */
function resized(element: HTMLElement): Promise<void> {
  return new Promise((resolve) => {
    const observer = new ResizeObserver(() => resolve(observer.disconnect()));
    observer.observe(element);
  });
}

export const start: Page = async (shell) => {
  shell.help = [HELP];
  const sandbox = new Sandbox(shell);
  await resized(shell.stage.element);

  async function openFiles(files: File[]): Promise<void> {
    const isOpen = await sandbox.open(fromFiles(files));
    if (isOpen && !sandbox.sidebar.canFold) sandbox.sidebar.show('Map');
  }
  shell.addButton('Open map', 'map', () => chooseFiles(true, openFiles));
  onDrop(openFiles);

  const address = shell.query.get('map');
  if (address && (await sandbox.open(fromAddress(address)))) return;
  await sandbox.open({ name: 'Lakeside', read: (options) => importMap(ownMap, options) });
};
