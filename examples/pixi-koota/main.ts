// An isometric tower defence: Pixi draws, and koota's systems query the buildings like any other entity.
import {
  createBuildTool,
  createProjection,
  createWorld,
  getMap,
  getRoutePaths,
  HOST,
  nextStep,
  previewRoutes,
} from 'groundplan';
import { attachKoota, Building, Construction, Position } from 'groundplan/koota';
import { attachPixi } from 'groundplan/pixi';
import { mountUi } from 'groundplan/ui';
import { createWorld as createEcs, Not, trait } from 'koota';
import { Application, Assets, Container, Graphics, Sprite, type Texture } from 'pixi.js';
import { catalog, map, SPAWN } from './content.js';

const COLORS: Record<string, number> = { grass: 0x7fb861, gate: 0xe0c98f, water: 0x4aa3cf };
const pictureOf = (name: string): string => new URL(`./art/${name}.svg`, import.meta.url).href;

const world = createWorld({ catalog, map, players: { you: { resources: { gold: 150 } } } });
const projection = createProjection({ cellSize: 64, isometric: true });
const { width, height } = getMap(world);
const bounds = projection.bounds(width, height);

const game = document.querySelector('#game') as HTMLElement;
const app = new Application();
await app.init({
  resizeTo: game,
  background: 0x1f2a3a,
  antialias: true,
  autoDensity: true,
  resolution: devicePixelRatio,
});
game.append(app.canvas);
const textures = {
  tower: await Assets.load<Texture>(pictureOf('tower')),
  wall: await Assets.load<Texture>(pictureOf('wall')),
};

const camera = app.stage.addChild(new Container());
camera.pivot.set(bounds.x + bounds.width / 2, bounds.height / 2);
const ground = camera.addChild(new Graphics());
for (let index = 0; index < width * height; index++) {
  const cell = { x: index % width, y: Math.floor(index / width) };
  ground.poly(projection.outline(cell)).fill(COLORS[world.terrainAt(cell)]).stroke({ color: 0, alpha: 0.08 });
}

/** A gun that points up at angle 0. Its parent squashes it, so that it turns in the plane of the ground. */
function createTurret(): Container {
  const barrel = new Graphics({ label: 'barrel' }).rect(-5, -36, 10, 36).fill(0x2b3340);
  barrel.rect(-7, -42, 14, 8).fill(0x7de3ff).circle(0, 0, 13).fill(0x35b3e6);
  return new Container({ y: -48, scale: { x: 1, y: 0.5 }, children: [barrel] });
}

const tool = createBuildTool(world, 'you');
const view = attachPixi({
  app,
  parent: camera,
  world,
  tool,
  projection,
  factory: {
    create: ({ kind }) => {
      const sprite = new Sprite({ texture: textures[kind.kind], anchor: { x: 0.5, y: 5 / 6 }, scale: 0.5 });
      return new Container({ children: kind.kind === 'tower' ? [sprite, createTurret()] : [sprite] });
    },
    // An isometric picture is not turned for the game, which shows the rotation in its own way.
    update(object, { rotation }) {
      const barrel = object.getChildByLabel('barrel', true);
      if (barrel) barrel.angle = rotation + 45;
    },
  },
});
mountUi(game, tool, { icon: ({ type, name }) => (type === 'kind' ? pictureOf(name) : undefined) });

function showRoute(): void {
  const { command } = tool.state;
  const [route] = command ? previewRoutes(world, 'you', command) : getRoutePaths(world);
  view.setPath('slimes', route?.path?.cells ?? []);
}
tool.subscribe(showRoute);
world.on('walkability', showRoute);

// Buildings become entities, with their positions in cells. Slimes are the game's own.
const ecs = createEcs();
const mirror = attachKoota({ world, ecs });
const Slime = trait({ life: 1 });
const Body = trait(() =>
  new Graphics().ellipse(0, -6, 10, 8).fill(0xc678dd).circle(-3, -8, 2).circle(4, -8, 2).fill(0xffffff),
);
const beams = camera.addChild(new Graphics());

function walk(seconds: number): void {
  ecs.query(Position, Slime, Body).updateEach(([position, slime, body], entity) => {
    const at = projection.grid.cellAt(position);
    const step = nextStep(world, { route: 'slimes', at });
    if (slime.life <= 0) world.execute(HOST, { type: 'grant', player: 'you', resources: { gold: 5 } });
    if (slime.life <= 0 || (step?.at.x === at.x && step.at.y === at.y)) return entity.destroy();
    const goal = projection.grid.center(step?.at ?? at);
    position.x += (goal.x - position.x) * seconds * 1.5;
    position.y += (goal.y - position.y) * seconds * 1.5;
    body.position = projection.toPixel(position);
    body.zIndex = body.y;
  });
}

function zap(seconds: number): void {
  beams.clear();
  ecs.query(Position, Building, Not(Construction)).readEach(([tower, { kind }]) => {
    const radians = (tower.rotation * Math.PI) / 180;
    const isInReach = ({ x, y } = tower): boolean => {
      const [across, down] = [x - tower.x, y - tower.y];
      const isAhead = across * Math.sin(radians) - down * Math.cos(radians) > 0;
      return isAhead && Math.hypot(across, down) < 3;
    };
    const target = kind === 'tower' && ecs.query(Slime).find((slime) => isInReach(slime.get(Position)));
    if (!target) return;
    target.set(Slime, ({ life }) => ({ life: life - seconds / 5 }));
    const [from, to] = [projection.toPixel(tower), projection.toPixel(target.get(Position) ?? tower)];
    beams
      .moveTo(from.x, from.y - 48)
      .lineTo(to.x, to.y - 6)
      .stroke({ color: 0x9becff, width: 2 });
  });
}

ecs.onAdd(Body, (entity) => view.buildings.addChild(entity.get(Body) as Graphics));
ecs.onRemove(Body, (entity) => entity.get(Body)?.destroy());
let untilSpawn = 0;
app.ticker.add(({ deltaMS }) => {
  const seconds = deltaMS / 1000;
  untilSpawn -= seconds;
  if (untilSpawn < 0) {
    untilSpawn = 3;
    ecs.spawn(Position(projection.grid.center(SPAWN)), Slime, Body);
  }
  world.advance(seconds);
  walk(seconds);
  zap(seconds);
  camera.position.set(app.screen.width / 2, app.screen.height / 2 - 30);
  camera.scale = Math.min(app.screen.width / bounds.width, (app.screen.height - 200) / bounds.height) * 0.95;
});

// To try things in the browser's console.
Object.assign(window, { example: { world, tool, view, camera, mirror } });
