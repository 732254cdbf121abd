import { expect } from 'vitest';

export const textOf = (page, selector) => expect.poll(() => page.locator(selector).innerText());

/** Plays the wave out, and gives the cells that each of its first two creeps walked. */
export const followCreeps = (page) =>
  page.evaluate(() => {
    const { playground } = window;
    const walks = [[], []];
    while (playground.state.phase === 'fighting') {
      playground.advance(1 / 30);
      for (const { id, from, to } of playground.state.creeps.filter((creep) => creep.id <= 2)) {
        const walk = walks[id - 1];
        if (walk.length === 0) walk.push(from.at);
        if (walk.at(-1) !== to.at) walk.push(to.at);
      }
    }
    return walks;
  });
