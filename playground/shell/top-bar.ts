import { button, el, glyph, titleOf } from './dom.js';
import { EXAMPLES, GAMES } from './samples.js';

const GLYPHS = {
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  save: 'M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-6h8v6',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  sound: 'M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
  muted: 'M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6',
  help: 'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M9 9.5a3 3 0 1 1 4.5 2.6Q12 13 12 14M12 17.3v.2',
};

export type GlyphName = keyof typeof GLYPHS;

export function gameTitle(name: string): string {
  return GAMES[name] ?? titleOf(name);
}

/** Gives a button of the bar its picture and label. On a phone only the picture shows. */
export function dress(target: HTMLButtonElement, label: string, picture: GlyphName): HTMLButtonElement {
  target.replaceChildren(glyph(GLYPHS[picture]), el('span', {}, label));
  return Object.assign(target, { ariaLabel: label, title: label });
}

export function barButton(label: string, picture: GlyphName, press: () => unknown): HTMLButtonElement {
  return dress(button(label, press), label, picture);
}

function dropdown(className: string, label: string, ...links: HTMLElement[]): HTMLElement {
  const menu = el('details', { className }, el('summary', {}, label), el('div', {}, ...links));
  document.addEventListener('pointerdown', (event) => {
    if (!event.composedPath().includes(menu)) menu.open = false;
  });
  return menu;
}

export function createTopBar(current: string, games: readonly string[], actions: HTMLElement): HTMLElement {
  const rank = (name: string): number => [...Object.keys(GAMES), name].indexOf(name);
  // A map that was opened by its address goes along to the next game.
  const map = new URLSearchParams(location.search).get('map');
  const addressOf = (game: string): string => `?${new URLSearchParams(map ? { game, map } : { game })}`;
  const gameLinks = (): HTMLElement[] =>
    games
      .toSorted((a, b) => rank(a) - rank(b))
      .map((name) =>
        el('a', { href: addressOf(name), ariaCurrent: name === current ? 'page' : null }, gameTitle(name)),
      );
  const exampleLinks = (): HTMLElement[] =>
    Object.entries(EXAMPLES).map(([name, title]) => el('a', { href: `examples/${name}/` }, title));
  // The copy of the playground in the package has no manual beside it.
  const hasManual = import.meta.env.DEV || import.meta.env.VITE_HAS_MANUAL;
  const manualLinks = (): HTMLElement[] =>
    hasManual ? [el('a', { href: 'manual/index.html' }, 'Manual')] : [];
  const logo = el('img', { src: new URL('./logo.svg', import.meta.url).href, alt: '' });
  return el(
    'header',
    { className: 'top-bar' },
    el('h1', {}, logo, el('span', {}, 'Groundplan')),
    el(
      'nav',
      { className: 'wide', ariaLabel: 'Games' },
      ...gameLinks(),
      dropdown('', 'Examples', ...exampleLinks()),
      ...manualLinks(),
    ),
    dropdown(
      'narrow',
      gameTitle(current),
      ...manualLinks(),
      ...gameLinks(),
      el('small', {}, 'Examples'),
      ...exampleLinks(),
    ),
    actions,
  );
}
