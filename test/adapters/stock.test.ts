import { HOST } from 'groundplan';
import { attachKoota, Position, Status } from 'groundplan/koota';
import { createWorld as createEcs } from 'koota';
import { expect, test } from 'vitest';
import { makeStage, makeWorld } from './stage.js';

const place = { type: 'place', kind: 'hut', at: { x: 4, y: 4 } };

test.each([{}, { isometric: true }, { fog: true, viewer: 'red' }])(
  'a scene with %j draws nothing that is in stock',
  (options) => {
    const { world, put, tool, scene, live } = makeStage(options);
    const drawn = () => {
      scene.update(0);
      return [...live].map(({ building }) => building.id);
    };
    const id = put('hut', 2, 2);
    tool.select(id);
    world.execute(HOST, { type: 'prebuild', kind: 'fence', player: 'red' });
    expect(drawn()).toEqual([id]);
    world.execute(HOST, { type: 'store', id });
    expect(drawn()).toEqual([]);
    world.execute('red', place);
    expect(drawn()).toEqual([id]);
    world.execute('red', { type: 'undo' });
    expect(drawn()).toEqual([]);
  },
);

test('an entity in stock has a status and no position', () => {
  const { world, put } = makeWorld();
  const id = put('hut', 2, 2);
  const ecs = createEcs();
  const entity = attachKoota({ world, ecs }).entityOf(id);
  world.execute(HOST, { type: 'store', id });
  expect([entity.get(Position), entity.get(Status)]).toEqual([undefined, { status: 'in-stock' }]);
  world.execute('red', place);
  expect([entity.get(Position).x, entity.get(Status)]).toEqual([4.5, undefined]);
  ecs.destroy();
});
