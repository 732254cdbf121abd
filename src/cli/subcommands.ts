import type { Subcommand } from './subcommand.js';

interface Entry {
  readonly summary: string;
  load(): Promise<{ readonly subcommand: Subcommand }>;
}

/** Each is loaded only when it is run. */
export const SUBCOMMANDS: Readonly<Record<string, Entry>> = {
  init: {
    summary: 'Write a catalog and settings for your map, or starter files',
    load: () => import('./init.js'),
  },
  play: { summary: 'Serve the playground, with your map if you name one', load: () => import('./play.js') },
  import: { summary: 'Turn a Tiled, LDtk or Moving AI map into JSON', load: () => import('./import.js') },
  check: { summary: 'Find the mistakes in a catalog and map', load: () => import('./check.js') },
  run: { summary: 'Play a file of commands and compare the results', load: () => import('./run.js') },
  render: { summary: 'Draw a map or save as SVG', load: () => import('./render.js') },
  serve: { summary: 'Run a multiplayer room server', load: () => import('./serve.js') },
};
