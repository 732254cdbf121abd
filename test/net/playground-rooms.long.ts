import { joinRoom } from 'groundplan/colyseus/client';
import { expect, onTestFinished, test } from 'vitest';
import catalog from '../../playground/games/together/catalog.json' with { type: 'json' };
import { earthworks } from '../../playground/games/together/earthworks.js';
import { startStillServer } from '../../scripts/still-server.js';

test('the development server has rooms on its own origin, for its own pages only', async () => {
  const vite = await startStillServer();
  onTestFinished(() => vite.close());
  const options = { url: `${vite.origin}/rooms`, room: 'camp', catalog, features: [earthworks] };
  const [first, second] = await Promise.all([joinRoom(options), joinRoom(options)]);
  const verdict = await first.send({ type: 'place', kind: 'campfire', at: { x: 1, y: 1 } });
  expect(verdict).toMatchObject({ ok: true, cost: { wood: 10, stone: 5 } });
  await expect.poll(() => second.buildings(), { timeout: 20_000 }).toMatchObject([{ owner: first.player }]);
  first.close();
  second.close();

  const foreign = await fetch(`${vite.origin}/rooms/matchmake/joinOrCreate/groundplan`, {
    method: 'POST',
    headers: { Origin: 'http://elsewhere.example' },
    body: JSON.stringify({ room: 'camp', token: 'x' }),
  });
  expect(foreign.status).toBe(404);
});
