import { describe, expect, it } from 'vitest';
import {
  advance,
  choose,
  click,
  hash,
  lookAt,
  ownBuildings,
  reload,
  resources,
  usePlayground,
} from './play.js';
import { PYLON } from './strategy-support.js';

const open = usePlayground();

describe('the strategy game', () => {
  it('prebuilds a tower, runs out of gold half way, goes on, places it, and finds the same after a reload', async () => {
    const page = await open('strategy');
    const asHost = (...commands: object[]) =>
      page.evaluate((all) => {
        const { world, groundplan } = window.playground;
        for (const command of all) world.execute(groundplan.HOST, { player: 'blue', ...command } as never);
      }, commands);
    const tower = async () => (await ownBuildings(page)).find(({ kind }) => kind === 'tower');
    const item = page.locator('[data-kind=tower]');
    const queue = page.getByRole('list', { name: 'Defences' });
    await lookAt(page, { x: 9, y: 31 }, 0.8);
    // A tower takes 6 gold a second, and the town centre earns 5.
    await asHost(
      { type: 'place', kind: 'barracks', at: { x: 12, y: 28 } },
      { type: 'set-resources', resources: { gold: 14 } },
    );

    await choose(page, 'tower');
    await advance(page, 10);
    expect(await tower()).toMatchObject({ stocked: true, progress: 0.4 });
    await expect.poll(() => item.innerText()).toContain('40%');
    await advance(page, 5);
    await expect.poll(() => item.innerText()).toContain('Cannot pay');
    await expect.poll(() => queue.innerText()).toContain('Cannot pay');
    const stalled = await tower();
    expect(stalled.progress).toBeLessThan(0.6);
    expect(stalled.job.owed.gold + 14 + 75 - (await resources(page)).gold).toBe(150);
    await reload(page);
    expect(await tower()).toEqual(stalled);

    await asHost({ type: 'grant', resources: { gold: 100 } });
    await advance(page, 11);
    await expect.poll(() => queue.innerText()).toContain('Ready');
    await lookAt(page, { x: 9, y: 31 }, 0.8);
    await choose(page, 'tower');
    await click(page, PYLON);
    expect(await tower()).toMatchObject({ id: stalled.id, at: PYLON, work: null, active: true });
    expect((await resources(page)).gold).toBe(14 + 100 + 5 * 26 - 150);

    const before = [await hash(page), await tower()];
    await reload(page);
    expect([await hash(page), await tower()]).toEqual(before);
  });
});
