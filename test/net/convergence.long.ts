import fc from 'fast-check';
import { createWorld, HOST } from 'groundplan';
import { createAuthority, createReplica, type Replica } from 'groundplan/net';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { catalog, field, place, players, recordingLogger } from './game.js';
import { Disk, pass, type Weather, wire } from './wiring.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const SEATS = ['red', 'blue', 'red'];
const game = { catalog, map: field(4), players };
const seat = fc.nat(SEATS.length - 1);
const at = fc.record({ x: fc.nat(3), y: fc.nat(3) });
const id = fc.integer({ min: 1, max: 8 });
const placing = at.map(({ x, y }) => place(x, y));
const playerCommand = fc.oneof(
  { weight: 4, arbitrary: placing },
  fc.record({ type: fc.constantFrom('demolish', 'upgrade', 'cancel'), id }),
  fc.record({ type: fc.constant('move'), id, to: at }),
  fc.record({ type: fc.constantFrom('undo', 'redo') }),
  fc.record({
    type: fc.constant('batch'),
    commands: fc.array(placing, { maxLength: 3 }),
    partial: fc.boolean(),
  }),
);
const hostCommand = fc.oneof(
  fc.constant({ type: 'advance', time: 0.7 }),
  fc.record({ type: fc.constant('damage'), id, amount: fc.constant(30) }),
  fc.record({ type: fc.constant('set-terrain'), at, terrain: fc.constantFrom('grass', 'water') }),
);
const step = fc.record({
  wait: fc.constantFrom(0, 0, 3, 20, 150),
  action: fc.oneof(
    { weight: 14, arbitrary: fc.record({ seat, command: playerCommand }) },
    { weight: 3, arbitrary: fc.record({ host: hostCommand }) },
    { weight: 2, arbitrary: fc.record({ reconnect: seat }) },
    fc.constant({ crash: true }),
  ),
});
const fates = fc.array(fc.array(fc.nat(300), { maxLength: 3 }), { minLength: 20, maxLength: 60 });

/** What a renderer would hold, kept up from events alone. */
function sceneOf(replica: Replica) {
  const scene = { buildings: new Map(), wood: replica.resources('red').wood };
  replica.on('added', ({ building }) => scene.buildings.set(building.id, building));
  replica.on('changed', ({ building }) => scene.buildings.set(building.id, building));
  replica.on('removed', ({ building }) => scene.buildings.delete(building.id));
  replica.on('resources', ({ player, delta }) => {
    if (player === 'red') scene.wood += delta.wood;
  });
  return scene;
}

const looks = (buildings) =>
  [...buildings].sort((a, b) => a.id - b.id).map(({ progress, job, ...look }) => look);

test('replicas converge, and each command runs once, through delay, loss, repeats, breaks and crashes', async () => {
  const totals = { accepted: 0, lostRaces: 0, resynced: 0 };
  const steps = fc.array(step, { minLength: 15, maxLength: 50 });
  const property = fc.asyncProperty(steps, fates, async (script, storm) => {
    vi.clearAllTimers();
    const logger = recordingLogger();
    const disk = new Disk();
    const kept = [];
    async function restart() {
      disk.delay = 0;
      const started = await createAuthority({ ...game, storage: disk.open(), logger: recordingLogger() });
      disk.delay = 10;
      return started;
    }
    let authority = await restart();
    let isStormy = false;
    let count = 0;
    const weather: Weather = () => (isStormy ? storm[count++ % storm.length] : [1]);
    const replicas = SEATS.map(() => createReplica({ catalog, logger, heartbeat: 400 }));
    const cuts = [];
    const reconnect = (at: number) => {
      cuts[at]?.();
      cuts[at] = wire(authority, replicas[at], SEATS[at], weather);
    };
    for (const at of SEATS.keys()) reconnect(at);
    await pass();
    const scenes = replicas.map(sceneOf);
    for (const replica of replicas) replica.on('resynced', () => totals.resynced++);

    isStormy = true;
    const verdicts = [];
    for (const { wait, action } of script) {
      if ('command' in action) {
        const group = `command ${verdicts.length}`;
        const isUndo = action.command.type === 'undo' || action.command.type === 'redo';
        verdicts.push(replicas[action.seat].send(isUndo ? action.command : { ...action.command, group }));
      } else if ('host' in action) {
        authority.world.execute(HOST, action.host);
      } else if ('reconnect' in action) {
        reconnect(action.reconnect);
      } else {
        // Each start folds the records into a snapshot, so the durable history is gathered first.
        kept.push(...disk.records.slice(1).flatMap((record) => JSON.parse(record).entries));
        authority = await restart();
        for (const at of SEATS.keys()) reconnect(at);
      }
      await pass(wait);
    }
    await pass(1000);
    isStormy = false;
    await pass(5000);
    kept.push(...disk.records.slice(1).flatMap((record) => JSON.parse(record).entries));

    const alone = createWorld(game);
    for (const [actor, command] of kept) expect(alone.execute(actor, command).ok).toBe(true);
    expect(authority.world.hash()).toBe(alone.hash());
    replicas.forEach((replica, at) => {
      expect([replica.status, replica.pending(), replica.hash()]).toEqual(['live', [], alone.hash()]);
      expect(looks(scenes[at].buildings.values())).toEqual(looks(alone.buildings()));
      expect(scenes[at].wood).toBe(alone.resources('red').wood);
    });
    const accepted = (await Promise.all(verdicts)).filter(({ ok }) => ok);
    const labels = (commands) => commands.map(({ type, group }) => group ?? type).sort();
    const played = kept.filter(([actor]) => actor !== HOST).map(([, command]) => command);
    expect(labels(played)).toEqual(labels(accepted.map(({ command }) => command)));
    expect(logger.lines).toEqual([]);
    totals.accepted += accepted.length;
    totals.lostRaces += (await Promise.all(verdicts)).filter(
      ({ ok, predicted }) => predicted.ok && !ok,
    ).length;
  });
  await fc.assert(property, { seed: 10, numRuns: 40 });
  for (const total of Object.values(totals)) expect(total).toBeGreaterThan(20);
});
