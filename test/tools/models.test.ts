import { getMenu, getPanel, HOST, watchWorld } from 'groundplan';
import { describe, expect, it, vi } from 'vitest';
import { newGame } from './game.js';

function offered(panel: object | undefined) {
  return Object.entries(panel ?? {}).flatMap(([name, value]) =>
    value === true || value?.command ? name : [],
  );
}

describe('the menu', () => {
  it('groups placeable kinds by category, with price, time and why not', () => {
    const buildings = { mill: { category: 'food', rules: [{ rule: 'requires', kinds: ['farm'] }] } } as const;
    const { world, give } = newGame({ wood: 15, buildings });
    const menu = getMenu(world, 'red');
    expect(menu.map(({ category }) => category)).toEqual(['defence', 'food', '']);
    expect(menu.flatMap(({ items }) => items.map(({ kind }) => kind))).not.toContain('keep');
    expect(menu[1]?.items).toMatchObject([
      { kind: 'farm', cost: { wood: 20 }, buildTime: 10, affordable: false, locked: false },
      { kind: 'mill', affordable: true, locked: true, issues: [{ code: 'requires' }] },
    ]);
    give('farm', 1, 1);
    expect(getMenu(world, 'red')[1]?.items[1]?.locked).toBe(false);
  });
});

describe('the panel', () => {
  it('quotes upgrades, repair and refund as they are then charged', () => {
    const { world } = newGame();
    world.execute('red', { type: 'place', kind: 'wall', at: { x: 1, y: 1 } });
    expect(offered(getPanel(world, 'red', 1))).toEqual(['demolish']);
    world.execute(HOST, { type: 'damage', id: 1, amount: 40 });
    world.execute(HOST, { type: 'set-resources', player: 'red', resources: { gold: 1, wood: 50 } });
    const panel = getPanel(world, 'red', 1);
    expect(panel).toMatchObject({
      building: { health: 60, level: 0 },
      info: { health: 100 },
      upgrades: [
        { info: { kind: 'stone' }, report: { cost: { gold: 5 }, issues: [{ code: 'cannot-afford' }] } },
      ],
      repair: { report: { ok: true, cost: { wood: 2 } } },
      demolish: { report: { refund: { wood: 5 } } },
    });
    expect(panel?.repair && world.execute('red', panel.repair.command)).toEqual(panel?.repair?.report);
  });

  it('offers work and workers on a site', () => {
    const { world } = newGame({ buildings: { fort: { buildTime: 10, workers: { max: 3 } } } });
    world.execute('red', { type: 'place', kind: 'fort', at: { x: 1, y: 1 } });
    expect(offered(getPanel(world, 'red', 1))).toEqual(['cancel', 'pause', 'addWorker']);
    world.execute('red', { type: 'assign-workers', id: 1, workers: 2 });
    world.advance(1);
    world.execute('red', { type: 'pause', id: 1 });
    const panel = getPanel(world, 'red', 1);
    expect(offered(panel)).toEqual(['cancel', 'resume', 'addWorker', 'removeWorker']);
    expect(panel).toMatchObject({
      building: { progress: 0.2, job: { workers: 2 } },
      addWorker: { report: { ok: false } },
    });
  });

  it("offers only what the kind allows, nothing on another's building, and no panel for the hidden or gone", () => {
    const { world, give } = newGame({ settings: { fog: true } });
    expect(offered(getPanel(world, 'red', give('hall', 1, 1)))).toEqual(['demolish', 'movable']);
    expect(offered(getPanel(world, 'red', give('shrine', 5, 5)))).toEqual([]);
    const foreign = getPanel(world, 'red', give('wall', 6, 5, 'blue'));
    expect([foreign?.building.owner, foreign?.upgrades, offered(foreign)]).toEqual(['blue', [], []]);
    expect([getPanel(world, 'red', give('wall', 15, 15, 'blue')), getPanel(world, 'red', 99)]).toEqual([
      undefined,
      undefined,
    ]);
  });
});

describe('watching a world', () => {
  it('calls for commands and completions, and not for time alone', () => {
    const { world } = newGame();
    const listener = vi.fn();
    const stop = watchWorld(world, listener);
    world.execute('red', { type: 'place', kind: 'farm', at: { x: 1, y: 1 } });
    for (let second = 0; second < 10; second++) world.advance(1);
    stop();
    world.advance(5);
    expect(listener).toHaveBeenCalledTimes(2);
  });
});
