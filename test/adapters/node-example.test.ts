import { expect, test, vi } from 'vitest';

test('the headless example is refused, builds, earns, saves and loads', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await import('../../examples/node/main.js');
  const printed = log.mock.calls.map(([first]) => first).join('\n');
  const balance = log.mock.calls.find(([first]) => first.startsWith('After'))[1];
  log.mockRestore();
  expect(printed).toMatch(/Refused: .*water/);
  expect(printed).toContain('with the same hash');
  expect(printed).toContain('. . . . F F . W . . ~ ~');
  expect(balance).toEqual({ wood: 20, food: 15 });
});
