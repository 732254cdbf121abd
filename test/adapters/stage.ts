import { createBuildTool, createProjection, createWorld, defineCatalog, HOST } from 'groundplan';
import { createScene } from 'groundplan/scene';

const catalog = defineCatalog({
  resources: ['gold'],
  layers: ['floor', 'structure', 'roof'],
  terrains: { grass: {}, water: { buildable: false } },
  buildings: {
    hut: { health: 100, movable: true, upgrades: ['fort'], sight: 2 },
    fort: { health: 200, buildTime: 4, sprite: 'castle', ghostSprite: 'plan' },
    wall: { connects: 'wall', health: 10 },
    hall: { size: [5, 1], movable: true },
    stable: { footprint: ['xx', '+.'] },
    paving: { layer: 'floor' },
    awning: { layer: 'roof' },
    fence: { shape: { box: [2, 0.5] } },
  },
  settings: { undoWindow: 'unlimited' },
});

export function makeWorld({ size = 64, grid = 'square', fog = false } = {}) {
  const rows = Array.from({ length: size }, (_, y) => (y === 0 ? '~' : '.').repeat(size));
  const map = { grid, legend: { '.': 'grass', '~': 'water' }, rows };
  const settings = { ...catalog.settings, fog };
  const world = createWorld({ catalog: { ...catalog, settings }, map, players: { red: {}, blue: {} } });
  const put = (kind, x, y, more = {}) =>
    world.execute(HOST, { type: 'place', kind, at: { x, y }, player: 'red', ...more }).placed[0];
  return { world, put };
}

/** A scene whose display objects are records of their latest figure. */
export function makeStage({ size, grid, fog, isometric, ...options } = {}) {
  const { world, put } = makeWorld({ size, grid, fog });
  const tool = createBuildTool(world, 'red');
  const projection = createProjection({ grid, isometric, cellSize: isometric ? 64 : 32 });
  const live = new Set();
  const calls = { create: 0, update: 0, destroy: 0 };
  const sounds = [];
  const factory = {
    create() {
      calls.create++;
      const object = {};
      live.add(object);
      return object;
    },
    update(object, figure) {
      calls.update++;
      Object.assign(object, figure);
    },
    destroy(object) {
      calls.destroy++;
      if (!live.delete(object)) throw new Error('Destroyed twice');
    },
  };
  const onCue = ({ sound }) => sounds.push(sound);
  const scene = createScene({ world, tool, projection, factory, onCue, ...options });
  const ghosts = () => [...live].filter(({ building }) => !building);
  return { world, put, tool, projection, scene, live, calls, sounds, ghosts };
}
