import {
  type Aim,
  type Bindings,
  createProjection,
  getMap,
  type InputSource,
  type Point,
  type Projection,
  type ToolInput,
} from '../../index.js';
import type { Engine } from './engine.js';
import type { Factory, Figure } from './figure.js';
import type { Overlay } from './overlay.js';
import { bindPointer } from './pointer.js';
import { createScene } from './scene.js';
import { getTile } from './tile.js';
import type { SceneControls, SceneOptions } from './types.js';

/** Makes an engine's display objects. The adapter adds each to the scene, and places, turns, fades and tints it. */
export interface ViewFactory<Display, Kind extends string = string>
  extends Omit<Factory<Display, Kind>, 'create'> {
  /** Gives an object whose origin is the middle of the unturned footprint, or nothing for the default tile. */
  create(figure: Figure<Kind>): Display | undefined;
}

/** The options that every engine's adapter takes. */
export interface ViewOptions<Display, Kind extends string = string>
  extends Omit<SceneOptions<Display, Kind>, 'projection' | 'factory'> {
  /** Where the cells are drawn. The default is the map's grid, seen from above, with cells of `cellSize`. */
  readonly projection?: Projection;
  /** The default is 32 pixels, or 1 unit in three.js. */
  readonly cellSize?: number;
  /** Without one, each building is a coloured tile with its initial. */
  readonly factory?: ViewFactory<Display, Kind>;
  /** Replaces the default keys and buttons of the actions that it names. */
  readonly bindings?: Bindings;
  /** Where keys are heard. The default is the window, and `false` is nowhere. */
  readonly keys?: InputSource | false;
  /** With `false`, the canvas is not listened to, and the game feeds `view.input` itself. */
  readonly pointer?: boolean;
}

/** A world and a tool, shown in an engine. */
export interface View<Display, Kind extends string = string> extends SceneControls<Display, Kind> {
  /** For rebinding, a gamepad, or on-screen buttons. It is `undefined` without a tool. */
  readonly input: ToolInput | undefined;
  /** The cell and point under a position on the canvas, in CSS pixels, as the camera stands now. */
  pick(pointer: Point): Aim | undefined;
}

interface Held<Display> {
  object: Display;
  /** For a default tile: the way round that it was drawn. */
  form: string | undefined;
}

export function projectionFor(
  { world, projection, cellSize }: Pick<ViewOptions<unknown>, 'world' | 'projection' | 'cellSize'>,
  defaultSize: number,
): Projection {
  return projection ?? createProjection({ grid: getMap(world).grid, cellSize: cellSize ?? defaultSize });
}

function engineFactory<Display, Kind extends string>(
  engine: Engine<Display>,
  projection: Projection,
  game: ViewFactory<Display, Kind> | undefined,
): Factory<Held<Display>, Kind> {
  const formOf = ({ rotation, mirrored }: Figure): string => `${rotation} ${mirrored}`;
  function hold(figure: Figure<Kind>, own: Display | undefined): Held<Display> {
    const object = own ?? engine.createTile(getTile(figure, projection), figure);
    engine.add(object, !figure.building);
    return { object, form: own ? undefined : formOf(figure) };
  }
  return {
    create: (figure) => hold(figure, game?.create(figure)),
    update(held, figure): void {
      if (held.form === undefined) {
        engine.apply(held.object, figure);
        game?.update?.(held.object, figure);
        return;
      }
      if (held.form !== formOf(figure)) {
        engine.remove(held.object, true);
        Object.assign(held, hold(figure, undefined));
      }
      engine.apply(held.object, { ...figure, angle: 0, flipped: false });
    },
    destroy({ object, form }): void {
      const gameDestroys = form === undefined && game?.destroy !== undefined;
      engine.remove(object, !gameDestroys);
      if (gameDestroys) game.destroy?.(object);
    },
  };
}

/** Joins a scene, a tool's input and an engine. The adapter calls `frame` before each render. */
export function createView<Display, Kind extends string>(
  engine: Engine<Display>,
  projection: Projection,
  options: ViewOptions<Display, Kind>,
): { view: View<Display, Kind>; frame(seconds: number): void } {
  const factory = engineFactory(engine, projection, options.factory);
  const { update, ...scene } = createScene({ ...options, projection, factory });
  function pick(position: Point): Aim | undefined {
    const { width, height } = engine.canvas.getBoundingClientRect();
    if (width === 0 || height === 0) return undefined;
    const pixel = engine.pixelAt({ x: position.x / width, y: position.y / height });
    return pixel && { cell: projection.cellAt(pixel), point: projection.pointAt(pixel) };
  }
  const pointer = options.tool && bindPointer(options.tool, engine.canvas, pick, options);
  let drawn: Overlay | undefined;
  let isDisposed = false;

  return {
    view: {
      ...scene,
      pick,
      input: pointer?.input,
      objectOf: (id) => scene.objectOf(id)?.object,
      dispose(): void {
        if (isDisposed) return;
        isDisposed = true;
        pointer?.dispose();
        scene.dispose();
        engine.dispose();
      },
    },
    frame(seconds): void {
      if (isDisposed) return;
      const viewport = engine.viewport();
      pointer?.follow(viewport);
      const overlay = update(seconds, viewport);
      // A cue's listener may have disposed of the view.
      if (isDisposed) return;
      if (overlay.paths !== drawn?.paths) engine.drawPaths(overlay.paths);
      if (overlay.patches !== drawn?.patches) engine.drawPatches(overlay.patches);
      if (overlay.blocks !== drawn?.blocks) engine.drawBadges(overlay.blocks, overlay.labels);
      drawn = overlay;
    },
  };
}
