// The genres of the manual, each opened from the text of its page.
import { type BuildTool, createProjection, type WithFeatures } from 'groundplan';
import fourX from '../../../docs/genres/4x.md?raw';
import cityBuilder from '../../../docs/genres/city-builder.md?raw';
import colony from '../../../docs/genres/colony.md?raw';
import strategy from '../../../docs/genres/strategy.md?raw';
import survival from '../../../docs/genres/survival.md?raw';
import towerDefence from '../../../docs/genres/tower-defence.md?raw';
import { city } from '../../../examples/city-builder/city.js';
import { empireArt, strategyArt, towerDefenceArt } from '../../art/index.js';
import { el } from '../../shell/index.js';
import { genreFiles } from './genre-files.js';
import { mapFromText, type Starter } from './starter.js';
import { townArt } from './town-art.js';

interface Genre extends Omit<Starter, 'key' | 'catalog' | 'map' | 'player'> {
  readonly title: string;
  readonly page: string;
  /** What to try first. */
  readonly hint: string;
}

const FROM_ABOVE = createProjection({ cellSize: 32 });

function buyLand(tool: BuildTool): void {
  const { aimCommand } = tool as WithFeatures<BuildTool, typeof city>;
  aimCommand({ label: 'Buy land', target: 'cell', command: (at) => ({ type: 'city:buy-land', at }) });
}

const GENRES: ReadonlyMap<string, Genre> = new Map<string, Genre>([
  [
    'tower-defence',
    {
      title: 'Tower defence',
      page: towerDefence,
      pictured: { art: towerDefenceArt, projection: FROM_ABOVE },
      hint: 'Put towers on the dotted path, and try to close it.',
    },
  ],
  ['survival', { title: 'Survival', page: survival, hint: 'Drag out a wall, and put a door over it.' }],
  [
    'strategy',
    {
      title: 'Strategy',
      page: strategy,
      pictured: { art: strategyArt, projection: createProjection({ cellSize: 64, isometric: true }) },
      hint: 'Build a generator near the town centre, to unlock the barracks.',
    },
  ],
  [
    '4x',
    {
      title: '4X',
      page: fourX,
      pictured: {
        art: empireArt,
        projection: createProjection({ grid: 'hex-odd-r', cellSize: { width: 64, height: 74 } }),
      },
      isTurnBased: true,
      hint: 'Order a farm beside the water, and end two turns.',
    },
  ],
  [
    'colony',
    {
      title: 'Colony and house',
      page: colony,
      toolOptions: {
        buildOptions: (kind) => ({
          drag: kind === 'wall' ? 'outline' : 'none',
          fillEnclosure: kind === 'roof',
        }),
      },
      hint: 'Drag out a box of walls, and put a bed in it once they stand.',
    },
  ],
  [
    'city-builder',
    {
      title: 'City builder',
      page: cityBuilder,
      features: [city],
      pictured: { art: townArt, projection: FROM_ABOVE },
      buttons: { 'Buy land': buyLand },
      hint: 'Drag a road from the town hall, and build beside it.',
    },
  ],
]);

export function starterOfGenre(name: string): Starter | undefined {
  const genre = GENRES.get(name);
  if (!genre) return undefined;
  const { title, page, hint: _hint, ...extras } = genre;
  const { catalog, map } = genreFiles(page);
  return { ...extras, key: `sandbox/${name}`, catalog, map: mapFromText(title, map), player: 'you' };
}

/** A list of the genres, which goes to the address of the one that is chosen, and what to try in the current one. */
export function genrePicker(current: string | null): HTMLElement {
  const options = [...GENRES].map(([value, { title }]) =>
    el('option', { value, defaultSelected: value === current }, title),
  );
  const own = el('option', { value: '' }, 'Your own catalog');
  // Without autocomplete, going back does not show the genre that was chosen to leave.
  const select = el('select', { autocomplete: 'off' }, own, ...options);
  select.onchange = () => {
    const url = new URL(location.href);
    for (const name of ['genre', 'map', 'catalog']) url.searchParams.delete(name);
    if (select.value) url.searchParams.set('genre', select.value);
    location.assign(url);
  };
  const hint = GENRES.get(current ?? '')?.hint;
  return el('div', { className: 'genre' }, el('label', {}, 'Genre', select), hint && el('p', {}, hint));
}
