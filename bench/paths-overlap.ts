import { System } from 'check2d';
import type { Point } from 'groundplan';
import { buildingsFeature } from '../src/features/buildings/index.js';
import { coreOf } from '../src/kernel/handle.js';
import { placeShape } from '../src/space/shape.js';
import { heapBytes, type Result, race, ratio, seededRandom } from './harness.js';
import { grassWorld, latticeCell } from './worlds.js';

const SIDE = 1024;
const CRATE = { box: [1.2, 0.8] } as const;

/** Both sides pose the shape, and then find everything that it overlaps. */
export function overlapRows(): Result[] {
  const random = seededRandom(6);
  const world = grassWorld(SIDE, { buildings: { crate: { shape: CRATE } } });
  const peer = new System();
  const poses = Array.from({ length: 100_000 }, (_, at) => {
    const { x, y } = latticeCell(at, 3, SIDE);
    return { at: { x: x + 1 + random(), y: y + 1 + random() }, rotation: random() * 360 };
  });
  const addBox = (at: Point, degrees: number): ReturnType<System['createBox']> =>
    peer.createBox(at, ...CRATE.box, { isCentered: true, angle: (degrees * Math.PI) / 180 });
  const before = heapBytes();
  for (const pose of poses) world.execute('red', { type: 'place', kind: 'crate', ...pose });
  const bytes = (heapBytes() - before) / poses.length;
  for (const { at, rotation } of poses) addBox(at, rotation);

  const { view } = coreOf(world).use(buildingsFeature);
  const probes = Array.from({ length: 4096 }, () => ({ x: 2 + random() * 1000, y: 2 + random() * 860 }));
  const probe = addBox({ x: 0, y: 0 }, 0);
  peer.remove(probe);
  function ours(call: number): number {
    return view.looseOverlapping(placeShape(CRATE, probes[call & 4095] as Point, call % 360, false), 0)
      .length;
  }
  function theirs(call: number): number {
    const { x, y } = probes[call & 4095] as Point;
    probe.setPosition(x, y, false);
    probe.setAngle(((call % 360) * Math.PI) / 180, false);
    probe.bbox = probe.getAABBAsBBox();
    Object.assign(probe, probe.bbox);
    let count = 0;
    peer.checkOne(probe, () => {
      count++;
    });
    return count;
  }
  const disagreements = probes.filter((_, call) => ours(call) !== theirs(call)).length;
  if (disagreements > 0) throw new Error(`The two overlap queries disagree on ${disagreements} probes.`);
  const times = race({ ours, theirs }, 2000);
  return [
    ratio('Free-form overlap query among 100,000: check2d, against ours', times.theirs, times.ours, {
      atLeast: 5,
    }),
    { what: 'Memory for a free-form building', value: bytes, unit: 'B', atMost: 400 },
  ];
}
