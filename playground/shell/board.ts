import {
  type BuildTool,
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
import { type Labels, type MountedUi, mountUi } from 'groundplan/ui';
import { Container } from 'pixi.js';
import type { Art } from '../art/index.js';
import { el } from './dom.js';
import { iconSource, Pictures } from './pictures.js';
import type { Sounds } from './sounds.js';
import type { Stage } from './stage.js';
import { Terrain } from './terrain.js';
import { clearMessages, showMessage } from './toasts.js';

/** What to put on the stage. */
export interface BoardOptions extends Pick<PixiOptions, 'viewer' | 'feel' | 'bindings'> {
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
  /** Moves the game on by one step of 1/30 s. The shell never advances the world by itself. */
  readonly step?: (seconds: number) => void;
  /** Called before each frame. Unless it returns false, for "nothing moves", the canvas is painted. */
  readonly draw?: (seconds: number) => unknown;
}

/** One world on the stage, with its player's tool and interface. */
export interface Board {
  readonly world: World;
  readonly tool: BuildTool;
  readonly view: PixiView;
  readonly ui: MountedUi;
  readonly projection: Projection;
  readonly pictures: Pictures;
  readonly terrain: Terrain;
  /** For the game's drawings between the terrain and the buildings. */
  readonly below: Container;
  /** For the game's drawings over the buildings and under the ghost, such as shots, fog and darkness. */
  readonly above: Container;
  /** For the game's own readouts and buttons, beside the resources. It is hidden while empty. */
  readonly hud: HTMLElement;
  /** Aborts when the board is disposed of: pass it to `addEventListener`. */
  readonly signal: AbortSignal;
  /** Aborts sooner, when play stops: tie the player's keys and controls to it. */
  readonly playing: AbortSignal;
  readonly options: BoardOptions;
  /** Stops time, and takes the tool and its controls away. The map can still be looked at. */
  stop(): void;
  dispose(): void;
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
  const { camera, element } = stage;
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
  const ui = mountUi(element, tool, { icon, labels });
  const hud = ui.bar.appendChild(el('div', { className: 'hud' }));

  tool.on('changed', stage.wake);
  tool.on('nudged', ({ cell }) => camera.bringIntoView(projection.center(cell)));
  // These have no ghost to show the reason beside.
  tool.on('refused', ({ command, report }) => {
    if (command.type === 'undo' || command.type === 'redo') showMessage(report.issues[0]?.message ?? '');
  });
  const stops = [
    ...(['added', 'changed', 'removed'] as const).map((type) => world.on(type, stage.wake)),
    world.on('terrain', ({ at }) => {
      terrain.refresh('width' in at ? undefined : at);
      stage.wake();
    }),
  ];
  stage.wake();

  const play = new AbortController();
  function stop(): void {
    play.abort();
    clearMessages();
    tool.select();
    // A key or a button of the game's own could still pick a mode.
    tool.on('started', () => tool.select());
    for (const { action } of view.input?.bindings() ?? []) view.input?.rebind({ [action]: [] });
    for (const control of [ui.menu, ui.panel, ui.controls, ui.tooltip]) control.remove();
  }

  const life = new AbortController();
  function dispose(): void {
    if (life.signal.aborted) return;
    play.abort();
    life.abort();
    for (const unlisten of stops) unlisten();
    stage.beforePaint = undefined;
    ui.dispose();
    view.dispose();
    tool.dispose();
    terrain.refresh();
    for (const layer of [terrain.container, below]) layer.destroy({ children: true });
    pictures.destroy();
  }
  const { signal } = life;
  return {
    world,
    tool,
    view,
    ui,
    projection,
    pictures,
    terrain,
    below,
    above,
    hud,
    signal,
    playing: play.signal,
    options,
    stop,
    dispose,
  };
}
