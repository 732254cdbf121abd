import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { root } from '../../scripts/project.js';
import { choose, click, ownBuildings, resources, started } from '../browser/play.js';

const PATIENCE = { timeout: 90_000 };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function isRunning(group: number) {
  try {
    return process.kill(-group, 0);
  } catch {
    return false;
  }
}

/** Runs `npm start`, and gives the function that signals it as a terminal would. */
async function npmStart(port: number, folder: string) {
  const env = { ...process.env, NODE_ENV: 'development', PORT: String(port), ROOMS_FOLDER: folder };
  const child = spawn('npm', ['start'], {
    cwd: root,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  child.stdout.resume();
  const closed = once(child, 'close');
  let isStopped = false;
  async function stop(signal: NodeJS.Signals) {
    if (!isStopped && isRunning(child.pid)) process.kill(-child.pid, signal);
    await closed;
    // A killed server holds its locks until the system has reaped it.
    if (!isStopped) await vi.waitUntil(() => !isRunning(child.pid), PATIENCE);
    isStopped = true;
  }
  onTestFinished(() => stop('SIGKILL'));
  const answers = () =>
    fetch(`http://127.0.0.1:${port}/`).then(
      ({ ok }) => ok,
      () => false,
    );
  await expect.poll(answers, PATIENCE).toBe(true);
  return stop;
}

const playerOf = (page: Page) => page.evaluate(() => window.playground.tool.player);

test('the camp, the player and a waiting order outlast a restart, a crash and a closed tab', {
  timeout: 400_000,
}, async () => {
  const folder = await mkdtemp(join(tmpdir(), 'groundplan-rooms-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  const port = await freePort();
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const context = await browser.newContext();
  context.setDefaultTimeout(PATIENCE.timeout);
  async function openTab() {
    const tab = await context.newPage();
    await tab.goto(`http://127.0.0.1:${port}/?game=together&clock=manual`);
    await started(tab);
    return tab;
  }
  // The page reloads itself when the server is back, so it may be between two lives.
  const chests = (tab: Page) =>
    expect.poll(
      () =>
        ownBuildings(tab).then(
          ({ length }) => length,
          () => 0,
        ),
      PATIENCE,
    );
  async function order(tab: Page, x: number) {
    await choose(tab, 'chest');
    await click(tab, { x, y: 5 });
    await tab.keyboard.press('Escape');
  }

  let stop = await npmStart(port, folder);
  let page = await openTab();
  const player = await playerOf(page);
  await order(page, 10);
  await chests(page).toBe(1);

  await stop('SIGINT');
  await page.getByText('Reconnecting').waitFor();
  await order(page, 11);
  const reloaded = page.waitForEvent('load');
  stop = await npmStart(port, folder);
  await reloaded;
  await chests(page).toBe(2);

  await stop('SIGKILL');
  await page.getByText('Reconnecting').waitFor();
  await order(page, 12);
  await page.close();
  await npmStart(port, folder);
  page = await openTab();
  await chests(page).toBe(3);
  expect(await playerOf(page)).toBe(player);
  expect((await resources(page)).wood).toBe(500 - 3 * 15);
  expect(await page.locator('.toast').count()).toBe(0);

  const second = await openTab();
  expect(await playerOf(second)).not.toBe(player);
  expect(await second.evaluate(() => window.playground.world.buildings().length)).toBe(3);
});
