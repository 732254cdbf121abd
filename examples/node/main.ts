// A world with no screen, as on a server, in a bot or in a test. Run it with: npx tsx examples/node/main.ts
import {
  createBuildTool,
  createWorld,
  defineCatalog,
  defineMap,
  getMap,
  getMenu,
  loadWorld,
  type World,
} from 'groundplan';

const catalog = defineCatalog({
  resources: ['wood', 'food'],
  terrains: { grass: {}, water: { buildable: false, walkable: false } },
  buildings: {
    wall: { name: 'Wall', cost: { wood: 2 }, connects: 'wall' },
    farm: { name: 'Farm', size: [2, 2], cost: { wood: 20 }, buildTime: 5, yields: { food: 1 } },
    mill: { name: 'Mill', cost: { food: 10 }, rules: [{ rule: 'requires', kinds: ['farm'] }] },
  },
});
const map = defineMap({
  legend: { '.': 'grass', '~': 'water' },
  rows: ['..........~~', '.........~~~', '..........~~', '...........~', '............'],
});
const world = createWorld({ catalog, map, players: { you: { resources: { wood: 60 } } } });

function printMenu(): void {
  for (const { name, cost, issues } of getMenu(world, 'you').flatMap(({ items }) => items)) {
    const price = Object.entries(cost).map(([resource, amount]) => `${amount} ${resource}`);
    console.log(`  ${name}: ${price.join(', ')}`, issues.map(({ message }) => `(${message})`).join(' '));
  }
}

function printMap(shown: World): void {
  const { width, height } = getMap(shown);
  for (let y = 0; y < height; y++) {
    const row = Array.from({ length: width }, (_, x) => {
      const ground = shown.terrainAt({ x, y }) === 'water' ? '~' : '.';
      return shown.buildingAt({ x, y })?.kind[0]?.toUpperCase() ?? ground;
    });
    console.log(`  ${row.join(' ')}`);
  }
}

// The build tool is the one that a pointer drives in a browser. Here the program aims it.
const tool = createBuildTool(world, 'you');
tool.on('committed', ({ report }) => console.log(`Built ${report.placed.length}, for`, report.cost));
tool.on('refused', ({ report }) => console.log(`Refused: ${report.issues[0]?.message}`));

console.log('The menu:');
printMenu();

tool.build('farm');
tool.aim({ cell: { x: 10, y: 1 } });
tool.confirm();
tool.aim({ cell: { x: 4, y: 2 } });
tool.confirm();

tool.build('wall');
tool.aim({ cell: { x: 1, y: 0 } });
tool.startDrag();
tool.aim({ cell: { x: 7, y: 3 } });
tool.confirm();

world.advance(20);
console.log('After 20 seconds:', world.resources('you'));
printMenu();

const copy = loadWorld(JSON.parse(JSON.stringify(world.save())), { catalog });
console.log(`Saved and loaded, ${copy.hash() === world.hash() ? 'with the same hash' : 'but different'}:`);
printMap(copy);
tool.dispose();
