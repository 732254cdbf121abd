// What a game's own command and timers cost.
import { type Command, createWorld, defineFeature, HOST, type WithFeatures, type World } from 'groundplan';
import { type Result, race, ratio, type Suite } from './harness.js';
import { latticeCell, populate, RICH } from './worlds.js';

const SIDE = 1024;

const chores = defineFeature({
  name: 'bench:chores',
  state: { coats: { per: 'building', default: 0 } },
  commands: {
    'bench:paint': {
      params: { id: 'own-building', coats: 'count' },
      run(tx, { id, coats }) {
        tx.charge(tx.actor, { gold: 5 });
        tx.state.coats.set(id, coats);
      },
    },
    'bench:wait': {
      params: { id: 'building' },
      run: (tx, { id }) => tx.schedule(1e6 + id, { type: 'bench:wait', id }, { building: id }),
    },
  },
});

type Town = WithFeatures<World, typeof chores>;

function town(huts: number): Town {
  const world = createWorld<string, string, typeof chores>({
    catalog: { resources: ['gold'], terrains: { grass: {} }, buildings: { hut: { cost: { gold: 5 } } } },
    map: { legend: { '.': 'grass' }, rows: new Array<string>(SIDE).fill('.'.repeat(SIDE)) },
    players: { red: RICH },
    features: [chores],
  });
  populate(world, 'hut', huts, (at) => latticeCell(at, 2, SIDE));
  return world;
}

function commandAgainstPlace(method: 'preview' | 'execute'): Result {
  const world = town(100_000);
  function send(command: Command<string, string, typeof chores>): void {
    const { ok, issues } = world[method]('red', command);
    if (!ok) throw new Error(`The benchmark's command was refused: ${issues[0]?.message}`);
  }
  const times = race(
    {
      own: (call) => send({ type: 'bench:paint', id: call + 1, coats: 1 }),
      place(call) {
        const { x, y } = latticeCell(call, 2, SIDE);
        send({ type: 'place', kind: 'hut', at: { x: x + 1, y } });
      },
    },
    500,
    180,
  );
  const what = `\`${method}\` of a game's command that charges and writes a value, against a \`place\``;
  return ratio(what, times.own, times.place, { atMost: 1 });
}

function withTimers(count: number): Town {
  const world = town(count);
  for (let id = 1; id <= count; id++) {
    if (!world.execute(HOST, { type: 'bench:wait', id }).ok) throw new Error('A timer was refused.');
  }
  return world;
}

function idleTimers(): Result {
  const [few, many] = [withTimers(100), withTimers(100_000)];
  const times = race({ few: () => few.advance(1 / 60), many: () => many.advance(1 / 60) }, 2000);
  return ratio('`advance` with 100,000 idle timers, against 100', times.many, times.few, { atMost: 2 });
}

export const run: Suite = () => [
  commandAgainstPlace('preview'),
  commandAgainstPlace('execute'),
  idleTimers(),
];
