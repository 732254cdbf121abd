// Takes the pictures of the manual's front page: all of them, or those that are named.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Rect } from 'groundplan';
import type { Page } from 'playwright-core';
import { EXAMPLES, GAMES } from '../playground/shell/samples.js';
import { launchChromium } from './chromium.js';
import { root } from './project.js';
import { startStillServer } from './still-server.js';

interface Picture {
  readonly file: string;
  readonly viewport: { readonly width: number; readonly height: number };
  /** The part of the page to keep. The default is all of it. */
  readonly part?: Rect;
  /** Pixels of the picture for each of the page. */
  readonly scale: number;
  /** Opens the page and sets the scene. */
  stage(page: Page): Promise<void>;
}

const POND = {
  legend: { '.': 'grass', '~': 'water' },
  rows: ['', '.~~', '~~~', '~~', '~~', '', '', ''].map((row) => row.padEnd(15, '.')),
};

/** Buildings to put up before the picture is taken: a letter for each, from the cell `at`. */
interface Plan {
  readonly at: readonly [x: number, y: number];
  /** Counts `at` from the player's building of this kind. */
  readonly beside?: string;
  readonly kinds: Readonly<Record<string, string>>;
  readonly rows: readonly string[];
  /** By default the host builds, so that nothing has to be paid or waited for. */
  readonly asPlayer?: boolean;
}

const CAMP = {
  w: 'wooden-wall',
  s: 'stone-wall',
  d: 'wooden-door',
  t: 'watchtower',
  c: 'chest',
  f: 'farm-plot',
};
const PLANS: Readonly<Record<string, Plan>> = {
  survival: {
    at: [21, 18],
    kinds: { ...CAMP, h: 'hall', b: 'workbench', u: 'furnace' },
    rows: [
      'sssssssssswwww',
      'st.h......f..w',
      's............w',
      's.........f..w',
      's............d',
      'sc.b.....u..tw',
      'sssssssdsswwww',
    ],
  },
  'tower-defence': {
    at: [5, 1],
    kinds: { b: 'basic', r: 'rapid', n: 'sniper', p: 'splash', s: 'slow', l: 'lightning', u: 'support' },
    rows: ['b', 'r', 'b', 'n', '...b', '..bus...l', '...p....b', '...b....r', '...b....b', '........b'],
  },
  strategy: {
    at: [-4, -4],
    beside: 'town-centre',
    kinds: { f: 'farm', g: 'generator', b: 'barracks', t: 'tower' },
    rows: ['.....g..b', '', '', '', '..........t', '', 'f', '', 'f........t'],
  },
  together: {
    at: [8, 5],
    kinds: CAMP,
    rows: ['wwwwwwww.f', 'wc.....w', 'w......w.f', 'w......w', 'wwwdwwww'],
    asPlayer: true,
  },
};

async function openGame(page: Page, query: string): Promise<void> {
  await page.goto(`/?${query}&clock=manual`);
  await page.waitForFunction(() => window.playground);
  await page.addStyleTag({ content: '.toasts { display: none }' });
}

async function build(page: Page, plan: Plan): Promise<void> {
  await page.evaluate(({ at, beside, kinds, rows, asPlayer }) => {
    const { world, tool, groundplan } = window.playground;
    const { player } = tool;
    const anchor = world.buildings().find(({ kind, owner }) => kind === beside && owner === player);
    const origin = anchor?.at ?? { x: 0, y: 0 };
    rows.forEach((row, y) => {
      [...row].forEach((letter, x) => {
        const kind = kinds[letter];
        if (!kind) return;
        const place = {
          type: 'place',
          kind,
          at: { x: origin.x + at[0] + x, y: origin.y + at[1] + y },
        } as const;
        if (asPlayer) tool.execute(place);
        else world.execute(groundplan.HOST, { ...place, player });
      });
    });
  }, plan);
}

/** Lets animations end, and paints. */
async function paint(page: Page): Promise<void> {
  await page.waitForTimeout(2000);
  await page.evaluate(() => {
    window.playground.advance(2);
    window.playground.shell.draw(2);
    window.playground.paint();
  });
}

/** Plays the front page's own catalog in the sandbox. */
async function stageCatalog(page: Page): Promise<void> {
  const catalog = /```json\n(.*?)```/s.exec(readFileSync(join(root, 'docs/index.md'), 'utf8'))?.[1];
  await page.route('/front.json', (route) =>
    route.fulfill({ body: catalog, contentType: 'application/json' }),
  );
  await page.route('/pond.json', (route) => route.fulfill({ json: POND }));
  await openGame(page, 'game=sandbox&catalog=/front.json&map=pond.json');
  await page.waitForFunction(() => {
    const { groundplan, world } = window.playground;
    return groundplan.getKinds(world).length === 2;
  });
  await build(page, {
    at: [2, 0],
    kinds: { w: 'wooden-wall', f: 'farm-plot' },
    rows: ['wwwww', '.f..w', '....w', '.f..w', '....w', 'wwwww'],
    asPlayer: true,
  });
  const { x, y } = await page.evaluate(() => {
    window.playground.tool.build('farm-plot');
    return window.playground.pageAt({ x: 8, y: 1 });
  });
  await page.mouse.move(x, y);
  await paint(page);
}

function gamePicture(name: string): Picture {
  return {
    file: `samples/${name}`,
    viewport: { width: 1120, height: 700 },
    scale: 0.5,
    async stage(page): Promise<void> {
      await openGame(page, `game=${name}`);
      const plan = PLANS[name];
      if (plan) await build(page, plan);
      await paint(page);
    },
  };
}

function examplePicture(name: string): Picture {
  return {
    file: `samples/${name}`,
    viewport: { width: 960, height: 600 },
    scale: 0.45,
    async stage(page): Promise<void> {
      await page.goto(`/examples/${name}/`, { waitUntil: 'networkidle' });
      await page.waitForTimeout(1000);
    },
  };
}

const pictures: Picture[] = [
  {
    file: 'catalog',
    viewport: { width: 1000, height: 560 },
    part: { x: 0, y: 46, width: 659, height: 514 },
    scale: 1.5,
    stage: stageCatalog,
  },
  ...Object.keys(GAMES).map(gamePicture),
  ...Object.keys(EXAMPLES).map(examplePicture),
];
const names = process.argv.slice(2);
const wanted = pictures.filter(({ file }) => names.length === 0 || names.some((name) => file.endsWith(name)));

const browser = await launchChromium();
const server = await startStillServer();
try {
  for (const { file, viewport, part, scale, stage } of wanted) {
    const page = await browser.newPage({ baseURL: server.origin, viewport });
    page.setDefaultTimeout(120_000);
    await stage(page);
    // Playwright's own screenshots can be neither WebP nor scaled down.
    const session = await page.context().newCDPSession(page);
    const clip = { x: 0, y: 0, ...viewport, ...part, scale };
    const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 80, clip });
    const path = join(root, 'docs/images', `${file}.webp`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, data, 'base64');
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
