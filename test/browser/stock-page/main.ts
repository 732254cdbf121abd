import { createBuildTool, createProjection, createToolInput, createWorld, HOST } from 'groundplan';
import { mountUi } from 'groundplan/ui';

const defence = { prebuilt: 'hold', payment: 'gradual', buildTime: 10, health: 50 };
const world = createWorld({
  catalog: {
    resources: ['gold'],
    terrains: { grass: {} },
    buildings: {
      tower: { ...defence, name: 'Tower', cost: { gold: 100 } },
      bunker: { ...defence, name: 'Bunker', cost: { gold: 40 } },
      bed: { name: 'Bed', cost: { gold: 5 }, storable: true },
      radar: { name: 'Radar', switchable: true, health: 20 },
      statue: { name: 'Statue', placeable: false },
    },
    settings: { caps: { gold: 500 } },
  },
  map: { legend: { '.': 'grass' }, rows: Array(24).fill('.'.repeat(40)) },
  players: { red: { resources: { gold: 50 } } },
});
const tool = createBuildTool(world, 'red', { projection: createProjection({ cellSize: 32 }) });
const canvas = document.querySelector('canvas') as HTMLCanvasElement;
Object.assign(canvas, { width: innerWidth, height: innerHeight });
createToolInput(tool).listen(canvas, window);
mountUi(document.body, tool);

export const game = { world, tool, host: (command) => world.execute(HOST, { ...command, player: 'red' }) };
Object.assign(window, { game });
