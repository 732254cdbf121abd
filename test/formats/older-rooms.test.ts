// The rooms in fixtures/1/crashed were stored by commit 9194982, whose server then died. Each holds a result that
// has been corrected since.
import { readFileSync } from 'node:fs';
import { createAuthority } from 'groundplan/net';
import { expect, test } from 'vitest';
import { recordingLogger } from '../net/game.js';
import { Disk } from '../net/wiring.js';

async function reopen(name: string, alter = (catalog) => catalog) {
  const file = new URL(`./fixtures/1/crashed/${name}.json`, import.meta.url);
  const { game, records, buildings } = JSON.parse(readFileSync(file, 'utf8'));
  const [disk, logger] = [Object.assign(new Disk(), { records }), recordingLogger()];
  const authority = await createAuthority({
    ...game,
    catalog: alter(game.catalog),
    logger,
    storage: disk.open(),
  });
  await authority.close();
  const standing = authority.world.buildings().map(({ id, kind, at }) => [id, kind, at.x, at.y]);
  return { standing, acknowledged: buildings, log: logger.lines.join('\n') };
}

test.each(['propped-paste', 'fogged-drag', 'closing-undo'])(
  '%s opens exactly as it was acknowledged',
  async (name) => {
    const { standing, acknowledged, log } = await reopen(name);
    expect([standing, log]).toEqual([acknowledged, '']);
  },
);

test.each(['unsaved-reveal', 'large-data'])(
  '%s opens whole, and says that its hash differs',
  async (name) => {
    const { standing, acknowledged, log } = await reopen(name);
    expect(standing).toEqual(acknowledged);
    expect(log).toMatch(/earlier version.*Every command in it was accepted again/);
  },
);

test('a building that cannot stand is named, and later ones keep their ids', async () => {
  const widened = (catalog) => ({
    ...catalog,
    buildings: { ...catalog.buildings, barracks: { size: [2, 1] } },
  });
  const { standing, acknowledged, log } = await reopen('propped-paste', widened);
  expect(standing).toEqual(acknowledged.filter(([, kind]) => kind !== 'barracks'));
  expect(log).toMatch(/"paste".* from "red" is now refused .*missing: 1, 2/);
});

test('a catalog that has lost a kind or changed a price is still refused', async () => {
  for (const hut of [undefined, { cost: { gold: 2 } }]) {
    const changed = (catalog) => ({ ...catalog, buildings: { ...catalog.buildings, hut } });
    await expect(reopen('propped-paste', changed)).rejects.toThrow('has another outcome now');
  }
});
