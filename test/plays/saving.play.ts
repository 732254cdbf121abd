import { readFileSync } from 'node:fs';
import { loadWorld } from 'groundplan';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { RULES as EMPIRE } from '../../playground/games/empire/empire.js';
import strategyCatalog from '../../playground/games/strategy/catalog.json' with { type: 'json' };
import { Strategy } from '../../playground/games/strategy/strategy.js';
import { training } from '../../playground/games/strategy/training.js';
import { RULES as SURVIVAL } from '../../playground/games/survival/rules.js';
import {
  advance,
  button,
  choose,
  click,
  dropFiles,
  hash,
  lookAt,
  reload,
  rest,
  started,
  usePlayground,
  useSlot,
} from '../browser/play.js';

const open = usePlayground();

const gameOf = (page: Page) =>
  page.evaluate(() => {
    const { world, state, shell } = window.playground;
    return JSON.parse(JSON.stringify({ hash: world.hash(), state, pace: shell.pace }));
  });
const press =
  (key: string, times = 1) =>
  async (page: Page) => {
    for (let count = 0; count < times; count++) await page.keyboard.press(key);
  };
const build = (kind: string, x: number, y: number) => async (page: Page) => {
  await choose(page, kind);
  await lookAt(page, { x, y });
  await click(page, { x, y });
};
async function pick(page: Page, x: number, y: number) {
  await lookAt(page, { x, y });
  await rest(page);
  await click(page, { x, y });
}
const destroy = (page: Page, owner: string) =>
  page.evaluate((name) => {
    const { world, groundplan } = window.playground;
    for (const { id } of world.buildings().filter((one) => one.owner === name)) {
      world.execute(groundplan.HOST, { type: 'destroy', id });
    }
  }, owner);

const ACTIONS: Record<string, Record<string, (page: Page) => Promise<unknown>>> = {
  survival: {
    build: build('watchtower', 27, 21),
    undo: press('Control+z'),
    gather: (page) => pick(page, 26, 15.7),
    skip: press('n'),
  },
  'tower-defence': {
    build: build('basic', 7, 6),
    send: (page) => button(page, 'Send wave').click(),
    hurry: press('.'),
    pause: press('p'),
  },
  strategy: {
    build: build('farm', 9, 28),
    async crew(page) {
      await pick(page, 9, 28);
      await button(page, 'Send a worker').click();
    },
    async train(page) {
      await pick(page, 7, 31);
      await page.getByRole('button', { name: 'Train Worker' }).click();
    },
    async march(page) {
      await page.keyboard.press('g');
      await pick(page, 12, 26);
    },
    pause: (page) => button(page, 'Pause').click(),
  },
  empire: {
    async order(page) {
      await pick(page, 4, 4);
      await button(page, 'Build Granary').click();
    },
    async walk(page) {
      await pick(page, 5, 5);
      await click(page, { x: 5, y: 7 });
    },
    turns: press('n', 8),
  },
  stress: { build: build('stone-wall', 900, 304) },
};

test.each(Object.keys(ACTIONS))('%s has each action after a reload at once', async (game) => {
  const page = await open(game);
  for (const [name, act] of Object.entries(ACTIONS[game])) {
    const before = await gameOf(page);
    await act(page);
    const after = await gameOf(page);
    await reload(page);
    expect(after, name).not.toEqual(before);
    expect(await gameOf(page), name).toEqual(after);
  }
});

describe('an ending stops play, and is there after a reload', () => {
  const ENDINGS = {
    survival: ['The fire is out', (page) => advance(page, 141), { x: 25, y: 22 }, 'campfire'],
    'tower-defence': [
      'Defeat',
      (page) => press('n')(page).then(() => advance(page, 120)),
      { x: 7, y: 6 },
      'basic',
    ],
    strategy: [
      'Victory',
      (page) => destroy(page, 'red').then(() => advance(page, 1)),
      { x: 9, y: 28 },
      'farm',
    ],
    empire: [
      'A golden age',
      async (page) => {
        await page.evaluate(() => {
          const { world, groundplan } = window.playground;
          world.execute(groundplan.HOST, { type: 'grant', player: 'you', resources: { culture: 150 } });
        });
        await page.keyboard.press('n');
      },
      { x: 5, y: 6 },
      'farm',
    ],
  } as const;

  test.each(Object.keys(ENDINGS))('in %s', async (game) => {
    const [title, end, cell, kind] = ENDINGS[game];
    const page = await open(game);
    await end(page);
    const ended = await gameOf(page);
    for (const then of [reload, () => button(page, 'Play again').click()]) {
      await page.getByRole('dialog', { name: title }).getByRole('button', { name: 'Close' }).click();
      expect(await page.locator('groundplan-menu').count()).toBe(0);
      await page.evaluate((name) => window.playground.tool.build(name), kind);
      await pick(page, cell.x, cell.y);
      for (const key of ['Enter', 'n', 'Control+z']) await page.keyboard.press(key);
      await advance(page, 5);
      expect(await gameOf(page)).toEqual(ended);
      await then(page);
    }
    expect(await hash(page)).not.toBe(ended.hash);
    expect(await page.locator('groundplan-menu').count()).toBe(1);

    if (game !== 'empire') return;
    await rest(page);
    await end(page);
    await page.getByRole('dialog').getByRole('button', { name: 'Keep playing' }).click();
    await page.keyboard.press('n');
    await reload(page);
    await page.getByText('Turn 3').waitFor();
  });
});

test('a second tab plays only once it has taken the game over, as it then stands', async () => {
  const first = await open('empire');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await started(second);
  await second.getByText('Another tab has this game').waitFor();
  await press('n', 3)(second);
  await press('n', 5)(first);
  await button(second, 'Saves').click();
  await button(second, 'New game').click();
  await second.getByRole('alert').filter({ hasText: 'open in another tab' }).getByRole('button').click();

  await button(second, 'Play here').click();
  await second.getByText('Turn 6').waitFor();
  await first.getByText('Another tab has this game').waitFor();
  await press('n')(second);
  await press('n', 4)(first);
  await second.close();
  await reload(first);
  await first.getByText('Turn 7').waitFor();
});

test('a base outlasts two maps in a row, a slot asks before it is replaced, and "Play again" keeps the map', async () => {
  const page = await open('survival');
  await build('chest', 30, 24)(page);
  const base = await hash(page);
  await useSlot(page, 'Slot 1', 'Save');
  for (const width of [20, 24]) {
    const rows = Array(20).fill('.'.repeat(width));
    await dropFiles(page, { [`${width}.json`]: JSON.stringify({ legend: { '.': 'grass' }, rows }) });
    await page.getByText(`Opened ${width}.json`).waitFor();
  }
  await reload(page);
  await destroy(page, 'you');
  await advance(page, 101);
  await page.getByRole('dialog').getByRole('button', { name: 'Play again' }).click();
  expect(await page.evaluate(() => window.playground.groundplan.getMap(window.playground.world).width)).toBe(
    24,
  );

  await useSlot(page, 'Slot 1', 'Save');
  await page.getByRole('dialog', { name: 'Replace Slot 1?' }).getByRole('button', { name: 'Cancel' }).click();
  for (const slot of ['3 games ago', 'Slot 1']) {
    await useSlot(page, slot, 'Load');
    await page.getByText(slot === 'Slot 1' ? 'Opened Slot 1' : 'Opened the earlier game').waitFor();
    expect(await hash(page)).toBe(base);
  }
});

/** A stored strategy game, once its orders have moved into its world. The game's unit tests check that move. */
function withOrdersInWorld(text: string) {
  const saved = JSON.parse(text);
  const world = loadWorld(saved.world, { catalog: strategyCatalog, features: [training] });
  const { state } = new Strategy(world, saved.state);
  return { hash: world.hash(), state };
}

/** Gaining features changes a world's hash. test/games/carried-over.test.ts checks what they take over. */
const GAINED_FEATURES = { survival: SURVIVAL, empire: EMPIRE };

test.each(['survival', 'tower-defence', 'strategy', 'empire'])(
  'what version 0.1 stored of %s opens',
  async (game) => {
    const { opens, ...stored } = JSON.parse(
      readFileSync(new URL(`../games/fixtures/0.1.0/${game}.json`, import.meta.url), 'utf8'),
    );
    if (game in GAINED_FEATURES) {
      for (const slot in opens) {
        const { world } = JSON.parse(stored.records[`${game}/${slot}`].text);
        opens[slot].hash = loadWorld(world, GAINED_FEATURES[game]).hash();
      }
    }
    if (game === 'strategy') {
      for (const slot in opens) opens[slot] = withOrdersInWorld(stored.records[`strategy/${slot}`].text);
    }
    const page = await open(game, {
      async prepare(blank) {
        await blank.goto('/shell/logo.svg');
        await blank.evaluate(({ database, store, records }) => {
          const request = indexedDB.open(database);
          request.onupgradeneeded = () => {
            const saves = request.result.createObjectStore(store);
            for (const [key, value] of Object.entries(records)) saves.put(value, key);
          };
          return new Promise((resolve) =>
            request.addEventListener('success', () => resolve(request.result.close())),
          );
        }, stored);
      },
    });
    expect(await gameOf(page)).toMatchObject(opens.Autosave);

    await page.keyboard.press('n');
    await advance(page, 3);
    const playedOn = await gameOf(page);
    await reload(page);
    expect(playedOn.hash).not.toBe(opens.Autosave.hash);
    expect(await gameOf(page)).toEqual(playedOn);

    for (const [row, slot] of [
      ['Slot 2', 'Slot 2'],
      ['Old previous game', 'Previous game'],
      ['Old autosave', 'Autosave'],
    ]) {
      await useSlot(page, row, 'Load');
      expect(await gameOf(page)).toMatchObject(opens[slot]);
    }
  },
);
