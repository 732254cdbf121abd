import { HOST } from 'groundplan';
import { expect, test } from 'vitest';
import { DO, doing, worldOf } from './paint.js';

test.each([{ type: 'destroy' }, { type: 'damage', amount: 10 }])(
  "what a game's command takes by $type is a piece of its report, and the host's own has none",
  (blow) => {
    const world = worldOf(doing((tx) => tx.execute(HOST, { ...blow, id: 1 })));
    const at = { x: 1, y: 1 };
    world.execute(HOST, { type: 'place', kind: 'hut', at, player: 'red' });
    expect(world.preview(HOST, { ...blow, id: 1 })).toMatchObject({ ok: true, pieces: [] });
    const preview = world.preview('red', DO);
    expect(preview.pieces).toMatchObject([{ action: 'remove', id: 1, ok: true, cells: [at] }]);
    expect(world.execute('red', DO)).toEqual(preview);
  },
);
