import {
  type BuildToolOptions,
  type Cell,
  createBuildTool,
  createProjection,
  getKind,
  getMap,
  type Projection,
  type World,
} from 'groundplan';
import { attachPixi, type PixiOptions, type PixiView } from 'groundplan/pixi';
import type { Figure } from 'groundplan/scene';
import type { Labels } from 'groundplan/ui';
import { Container } from 'pixi.js';
import type { Art } from '../art/index.js';
import { type BaseBoard, type BaseBoardOptions, mountControls } from './base-board.js';
import { iconSource, Pictures } from './pictures.js';
import type { Sounds } from './sounds.js';
import type { Stage } from './stage.js';
import { Terrain } from './terrain.js';

/** What to put on the stage. */
export interface BoardOptions extends BaseBoardOptions, Pick<PixiOptions, 'viewer' | 'feel' | 'bindings'> {
  readonly world: World;
  readonly player: string;
  readonly art: Art;
  /** The default is the map's grid seen from above, at 32 px a cell. */
  readonly projection?: Projection;
  readonly toolOptions?: BuildToolOptions;
  readonly labels?: Labels;
  /** An owner's colour in the art, as `#rrggbb`. */
  readonly colourOf?: (owner: string | null) => string | undefined;
  /** Draws a building or ghost in the game's own way. `undefined` gives the art's picture, and `null` a plain tile. */
  readonly create?: (figure: Figure, pictures: Pictures) => Container | undefined | null;
  readonly update?: (object: Container, figure: Figure) => void;
  /** The art's name for the ground of a cell. The default is the world's terrain. */
  readonly terrainAt?: (cell: Cell) => string;
  /** Where the camera starts. By default it shows the whole map. */
  readonly focus?: { readonly cell: Cell; readonly zoom: number };
  /** How far out the camera may zoom. The default is 0.25. */
  readonly leastZoom?: number;
}

/** A board that Pixi draws. */
export interface Board extends BaseBoard {
  readonly view: PixiView;
  readonly projection: Projection;
  readonly pictures: Pictures;
  readonly terrain: Terrain;
  /** For the game's drawings between the terrain and the buildings. */
  readonly below: Container;
  /** For the game's drawings over the buildings and under the ghost, such as shots, fog and darkness. */
  readonly above: Container;
  readonly options: BoardOptions;
}

function attachView(
  { app, camera }: Stage,
  sounds: Sounds,
  options: BoardOptions,
  { tool, projection, pictures }: Pick<Board, 'tool' | 'projection' | 'pictures'>,
): PixiView {
  const { world, viewer, feel, bindings, colourOf, update } = options;
  function create(figure: Figure): Container | undefined {
    const own = options.create?.(figure, pictures);
    if (own !== undefined) return own ?? undefined;
    const look = {
      colour: colourOf?.(figure.owner),
      variant: figure.kind.freeForm ? figure.building?.id : 0,
    };
    return pictures.sprite(figure.sprite, look);
  }
  return attachPixi({
    app,
    parent: camera.container,
    world,
    tool,
    projection,
    viewer,
    feel,
    bindings,
    factory: { create, update },
    onCue: ({ sound }) => sounds.play(sound),
  });
}

/** Joins a world, a build tool, the Pixi view and the interface. */
export function mountBoard(stage: Stage, sounds: Sounds, options: BoardOptions): Board {
  const { world, player, art, labels, focus, terrainAt = (cell) => world.terrainAt(cell) } = options;
  const { camera } = stage;
  const { grid, width, height } = getMap(world);
  const projection = options.projection ?? createProjection({ grid, cellSize: 32 });
  const tool = createBuildTool(world, player, { projection, ...options.toolOptions });
  const pictures = new Pictures(art);

  camera.bounds = projection.bounds(width, height);
  camera.leastZoom = options.leastZoom ?? 0.25;
  if (focus) camera.lookAt(projection.center(focus.cell), focus.zoom);
  else camera.fit();

  const terrain = new Terrain(art, projection, camera.bounds, terrainAt);
  stage.beforePaint = () => terrain.update(camera.viewport, camera.zoom * stage.app.renderer.resolution);
  const below = new Container();
  camera.container.addChild(terrain.container, below);
  const view = attachView(stage, sounds, options, { tool, projection, pictures });
  const above = view.root.addChildAt(new Container(), view.root.getChildIndex(view.buildings) + 1);

  const colour = options.colourOf?.(player);
  const icon = iconSource((kind) => pictures.icon(getKind(world, kind).sprite, { colour }));
  const controls = mountControls(stage, { tool, view }, { icon, labels });

  tool.on('nudged', ({ cell }) => camera.bringIntoView(projection.center(cell)));
  const unlisten = world.on('terrain', ({ at }) => {
    terrain.refresh('width' in at ? undefined : at);
    stage.wake();
  });

  function dispose(): void {
    if (controls.signal.aborted) return;
    controls.dispose();
    unlisten();
    stage.beforePaint = undefined;
    terrain.refresh();
    for (const layer of [terrain.container, below]) layer.destroy({ children: true });
    pictures.destroy();
  }
  return { ...controls, view, projection, pictures, terrain, below, above, options, dispose };
}
