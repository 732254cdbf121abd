import {
  type Bindings,
  createProjection,
  getKinds,
  getMap,
  type Hit,
  type InputSource,
  type Point,
  type Projection,
  type ToolInput,
} from '../../index.js';
import type { Engine } from './engine.js';
import type { Factory, Figure } from './figure.js';
import type { Overlay } from './overlay.js';
import { createPicker } from './picker.js';
import { bindPointer } from './pointer.js';
import { createScene } from './scene.js';
import { takesSide } from './strips.js';
import { getTile, type Tile } from './tile.js';
import type { SceneControls, SceneOptions } from './types.js';

/**
 * Makes an engine's display objects. The adapter adds each to the scene, and sets its position, angle, opacity, tint,
 * depth and the sign of its x scale, before it calls `update`. Without a `destroy`, Pixi and Phaser objects are
 * destroyed, and three.js objects are only removed, since they may share geometry.
 */
export interface ViewFactory<Display, Kind extends string = string>
  extends Omit<Factory<Display, Kind>, 'create'> {
  /**
   * Gives an object whose origin is the middle of the unturned footprint, in three.js at ground level, or nothing for
   * the default tile. It is called when a building comes into view or a ghost appears, and again when its kind,
   * sprite key or owner changes.
   *
   * Draw an edge along x, with its origin in the middle of its foot and its own cell on the side of +y, or +z in
   * three.js. A face has the same origin, so offset it to that side. Unturned stairs rise to the north, or on
   * pointy-topped hexes to the north-east.
   */
  create(figure: Figure<Kind>): Display | undefined;
}

/** The options that every engine's adapter takes. */
export interface ViewOptions<Display, Kind extends string = string>
  extends Omit<SceneOptions<Display, Kind>, 'projection' | 'factory'> {
  /**
   * Where the cells are drawn: from `createProjection`, or `mapProjection` for an imported map. The default is the
   * map's grid, seen from above, with cells of `cellSize`.
   */
  readonly projection?: Projection;
  /** The default is 32 pixels, or 1 unit in three.js. */
  readonly cellSize?: number;
  /** Without one, each building is a coloured tile with its initial. */
  readonly factory?: ViewFactory<Display, Kind>;
  /** Replaces the default keys and buttons of the actions that it names. */
  readonly bindings?: Bindings;
  /** Where keys are heard. The default is the window, and `false` is nowhere. */
  readonly keys?: InputSource | false;
  /**
   * With `false`, the canvas is not listened to, and the game passes pointer events to `view.input` itself. A game
   * with buttons inside its canvas needs that.
   */
  readonly pointer?: boolean;
}

/**
 * A world and a tool, shown in an engine. A view follows one camera. When the camera moves under a still mouse, the
 * ghost follows.
 *
 * The pointer aims at the level of the tool's storey. Pointing at a wall's picture aims a door or a painting at that
 * wall, on the side that the camera sees.
 */
export interface View<Display, Kind extends string = string> extends SceneControls<Display, Kind> {
  /** For rebinding, a gamepad, or on-screen buttons. It is `undefined` without a tool. */
  readonly input: ToolInput | undefined;
  /**
   * The ground and the building under a position on the canvas, in CSS pixels.
   *
   * A building is chosen by its picture, so a tower's top means the tower and not the ground behind it. Parts that
   * are more than half transparent, such as shadows, let the pointer through. Where the pointer meets no picture, the
   * tool takes what stands on the cell. In Pixi, a `hitArea` overrides the picture. Phaser's `Graphics` need a hit
   * area, given with `setInteractive`.
   */
  pick(pointer: Point): Hit | undefined;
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
  buildings: Map<Display, Figure>,
  hasEdges: boolean,
): Factory<Held<Display>, Kind> {
  const formOf = ({ rotation, mirrored, lowered }: Figure): string => `${rotation} ${mirrored} ${lowered}`;
  /** In a house, an initial on every floor tile would hide the furniture. */
  function tileOf(figure: Figure): Tile {
    const tile = getTile(figure, projection);
    return hasEdges && figure.kind.definition.walkable
      ? { ...tile, label: { ...tile.label, text: '' } }
      : tile;
  }
  function hold(figure: Figure<Kind>, own: Display | undefined): Held<Display> {
    const object = own ?? engine.createTile(tileOf(figure), figure);
    engine.add(object, !figure.building);
    return { object, form: own ? undefined : formOf(figure) };
  }
  return {
    create: (figure) => hold(figure, game?.create(figure)),
    update(held, figure): void {
      if (held.form === undefined) {
        engine.apply(held.object, figure);
        // In two dimensions the game's picture of a lowered wall only fades, and must let the pointer through.
        if (figure.lowered && !engine.heading) buildings.delete(held.object);
        else if (figure.building) buildings.set(held.object, figure);
        game?.update?.(held.object, figure);
        return;
      }
      if (held.form !== formOf(figure)) {
        buildings.delete(held.object);
        engine.remove(held.object, true);
        Object.assign(held, hold(figure, undefined));
      }
      engine.apply(held.object, { ...figure, angle: 0, flipped: false, lowered: false });
      if (figure.building) buildings.set(held.object, figure);
    },
    destroy({ object, form }): void {
      const gameDestroys = form === undefined && game?.destroy !== undefined;
      buildings.delete(object);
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
  const buildings = new Map<Display, Figure>();
  const factory = engineFactory(
    engine,
    projection,
    options.factory,
    buildings,
    getKinds(options.world).some(takesSide),
  );
  const { update, ...scene } = createScene({ ...options, projection, factory });
  const { tool } = options;
  const { groundAt, hitAt } = createPicker(engine, projection, buildings, tool);
  const aimAt = (position: Point, groundOnly?: boolean): Hit | undefined =>
    groundOnly ? groundAt(position) : hitAt(position, tool?.state);
  const pointer = tool && bindPointer(tool, engine, aimAt, options);
  let drawn: Overlay | undefined;
  let isDisposed = false;

  return {
    view: {
      ...scene,
      pick: (position) => hitAt(position),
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
      const overlay = update(seconds, viewport, engine.heading?.());
      // A cue's listener may have disposed of the view.
      if (isDisposed) return;
      if (overlay.paths !== drawn?.paths) engine.drawPaths(overlay.paths);
      if (overlay.patches !== drawn?.patches) engine.drawPatches(overlay.patches);
      if (overlay.blocks !== drawn?.blocks) engine.drawBadges(overlay.blocks, overlay.labels);
      drawn = overlay;
    },
  };
}
