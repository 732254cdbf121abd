import {
  type CatalogDefinition,
  createBuildTool,
  createProjection,
  createToolInput,
  createWorld,
  defineFeature,
  getState,
  getTime,
  HOST,
} from 'groundplan';
import { mountUi } from 'groundplan/ui';
import { resourceArt, survivalArt, toIconUrl } from '../../../playground/art/index.js';

const CELL = 32;

const catalog: CatalogDefinition = {
  resources: ['wood', 'stone', 'gold', 'production'],
  terrains: { grass: {}, water: { buildable: false }, mountain: { buildable: false } },
  buildings: {
    'wooden-wall': {
      name: 'Wooden wall',
      description: 'Keeps raiders out, for a while.',
      category: 'defence',
      cost: { wood: 10 },
      health: 100,
      connects: 'wall',
      upgrades: ['stone-wall', 'watchtower'],
      variantGroup: 'walls',
    },
    'stone-wall': {
      name: 'Stone wall',
      category: 'defence',
      cost: { stone: 20, wood: 5 },
      variantGroup: 'walls',
    },
    watchtower: { name: 'Watchtower', category: 'defence', cost: { wood: 30, gold: 150 }, buildTime: 8 },
    'spike-trap': {
      name: 'Spike trap',
      category: 'defence',
      rules: [{ rule: 'requires', kinds: ['workbench'] }],
    },
    forge: {
      name: 'Forge',
      category: 'production',
      cost: { stone: 10 },
      yields: { production: 2 },
      adjacency: [{ from: { terrain: ['mountain'] }, yields: { production: 1 }, max: 1 }],
    },
    workbench: {
      name: 'Workbench',
      category: 'production',
      cost: { wood: 15 },
      buildTime: 100,
      workers: { max: 3 },
      health: 80,
      movable: true,
    },
    barn: { name: 'Barn', category: 'utility', size: [5, 5] },
    campfire: { name: 'Campfire', category: 'utility', networks: { heat: { supply: 5, range: 3 } } },
    oven: { name: 'Oven', category: 'utility', networks: { heat: { demand: 2 } } },
    hut: { name: 'Hut', placeable: false, upgrades: ['house'], movable: true },
    house: {
      name: 'House',
      placeable: false,
      upgrades: ['manor'],
      movable: true,
      health: 50,
      cost: { wood: 40 },
    },
    manor: {
      name: 'Manor',
      description: 'It has a great many rooms. '.repeat(8),
      placeable: false,
      buildTime: 10,
      workers: { max: 2 },
      yields: { gold: 1 },
    },
    shed: { name: 'Shed', placeable: false, upgrades: ['lodge'] },
    lodge: {
      name: 'Lodge',
      placeable: false,
      cost: { wood: 12, stone: 4 },
      health: 100,
      payment: 'delivered',
      repairTime: 10,
      demolishTime: 3,
    },
    town: { name: 'Town', placeable: false, city: { radius: 2 } },
    charter: { name: 'Charter', needsTile: false, buildTime: 50 },
    sign: { name: '<img src=x onerror=alert(1)>', description: '<b>bold</b>' },
  },
  settings: { queueLimit: 2 },
};

const paint = defineFeature({
  name: 'game:paint',
  state: { wet: { per: 'building', default: false } },
  commands: {
    'game:paint': {
      params: { id: 'own-building' },
      run(tx, { id }) {
        if (getTime(tx) < 1) tx.refuse({ code: 'game:dark', message: 'It is still dark' });
        if (tx.state.wet.get(id)) tx.refuse({ code: 'game:wet', message: 'The paint is wet' });
        tx.charge(tx.actor, { gold: 15 });
        tx.state.wet.set(id, true);
        tx.schedule(2, { type: 'game:dry', id });
      },
    },
    'game:dry': {
      hostOnly: true,
      params: { id: 'building' },
      run: (tx, { id }) => tx.state.wet.set(id, false),
    },
    'game:burn': {
      params: { id: 'building' },
      run: (tx, { id }) => tx.execute(HOST, { type: 'destroy', id }),
    },
  },
});

const rows = Array.from({ length: 24 }, (_, y) => (y === 8 ? '...~~..^' : '').padEnd(40, '.'));
const world = createWorld({
  catalog,
  features: [paint],
  map: { grid: 'square', legend: { '.': 'grass', '~': 'water', '^': 'mountain' }, rows },
  players: { red: { resources: { wood: 100, stone: 40, gold: 20 }, workers: 2 } },
});
const tool = createBuildTool(world, 'red', { projection: createProjection({ cellSize: CELL }) });
const canvas = Object.assign(document.querySelector('canvas') as HTMLCanvasElement, {
  width: innerWidth,
  height: innerHeight,
});
const input = createToolInput(tool);
input.listen(canvas, window);
const ui = mountUi(document.body, tool, {
  icon({ type, name }) {
    const art = type === 'kind' ? survivalArt : resourceArt;
    return art.names.includes(name) ? toIconUrl(art.sprite(name)) : undefined;
  },
});

const COLOURS: Record<string, string> = {
  grass: '#6a9a4b',
  water: '#4a86c5',
  mountain: '#777',
  ok: '#6f6',
  refused: '#f66',
  fault: '#c00',
};
tool.subscribe(({ cells }) => {
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  function paint({ x, y }: { x: number; y: number }, what: string): void {
    pen.fillStyle = COLOURS[what] ?? '#753';
    pen.fillRect(x * CELL, y * CELL, CELL, CELL);
  }
  for (let y = 0; y < rows.length; y++)
    for (let x = 0; x < 40; x++) paint({ x, y }, world.terrainAt({ x, y }));
  for (const { at, kind } of world.buildings()) paint(at, kind);
  for (const cell of cells) paint(cell, cell.verdict);
});

const give = (kind: string, x: number, y: number) =>
  world.execute(HOST, { type: 'place', kind, at: { x, y }, player: 'red' }).placed[0];

export const game = { world, tool, input, ui, give, HOST, paint: getState(world, paint) };
Object.assign(window, { game });
