import { createProjection, createWorld, HOST, type MapBuilding, type Rect, type World } from 'groundplan';
import { createScene } from 'groundplan/scene';
import { type Job, type Result, race, ratio, type Suite } from './harness.js';

const catalog = {
  terrains: { grass: {} },
  buildings: { hut: { health: 1_000_000 }, site: { buildTime: 100_000 } },
};

/** Both worlds are built alike, with a building on every third column and row, so the screen holds the same. */
function makeWorld(side: number, count: number): World {
  const perRow = Math.ceil(Math.sqrt(count));
  const buildings: MapBuilding[] = Array.from({ length: count }, (_, index) => ({
    kind: 'hut',
    at: { x: (index % perRow) * 3, y: Math.floor(index / perRow) * 3 },
  }));
  const map = { legend: { '.': 'grass' }, rows: Array<string>(side).fill('.'.repeat(side)), buildings };
  return createWorld({ catalog, map, players: { red: {} } });
}

type Frames = Record<'still' | 'panning' | 'with 20 sites and a hit', Job>;

function framesOf(world: World, isometric: boolean): { frames: Frames; countObjects(): number } {
  const projection = createProjection({ cellSize: isometric ? 64 : 32, isometric });
  const middle = projection.center({ x: 60, y: 60 });
  const screenAt = (shift: number): Rect => ({
    x: middle.x - 640 + shift,
    y: middle.y - 400,
    width: 1280,
    height: 800,
  });
  let objects = 0;
  const scene = createScene({
    world,
    projection,
    factory: { create: () => ++objects, destroy: () => objects-- },
  });
  const screen = screenAt(0);
  const target = world.buildingAt({ x: 60, y: 60 })?.id ?? 0;
  return {
    countObjects: () => objects,
    frames: {
      still: () => scene.update(1 / 60, screen),
      // 16 pixels a frame, to and fro.
      panning: (call) => scene.update(1 / 60, screenAt(Math.abs((call % 100) - 50) * 16 - 400)),
      'with 20 sites and a hit'(call): unknown {
        for (let index = 0; call === 0 && index < 20; index++) {
          world.execute('red', { type: 'place', kind: 'site', at: { x: 50 + index, y: 61 } });
        }
        world.advance(1 / 60);
        world.execute(HOST, { type: 'damage', id: target, amount: 1 });
        return scene.update(1 / 60, screen);
      },
    },
  };
}

/** The scene's work for a frame of 1280 by 800 pixels, without an engine. */
export const run: Suite = () => {
  const results: Result[] = [];
  const [smallWorld, largeWorld] = [makeWorld(128, 1_800), makeWorld(1024, 100_000)];
  for (const isometric of [false, true]) {
    const [small, large] = [framesOf(smallWorld, isometric), framesOf(largeWorld, isometric)];
    const view = isometric ? 'An isometric' : 'A top-down';
    for (const name of Object.keys(small.frames) as (keyof Frames)[]) {
      const times = race(
        { small: small.frames[name], large: large.frames[name] },
        name === 'still' ? 20_000 : 1000,
      );
      const what = `${view} frame, ${name}: 100,000 buildings on 1024x1024 over 1,800 on 128x128`;
      results.push(ratio(what, times.large, times.small, { atMost: 2 }));
    }
    const what = `${view} screen's display objects, among 100,000 buildings`;
    results.push({ what, value: large.countObjects(), unit: 'objects' });
  }
  return results;
};
