import {
  type BuildOptions,
  createBuildTool,
  getKind,
  getKinds,
  getMap,
  getZones,
  type World,
} from 'groundplan';
import { attachThree, type ThreeView } from 'groundplan/three';
import { Group, Vector3 } from 'three';
import { createIsland, STOREY } from '../../../art/homestead/index.js';
import { type BaseBoard, type BaseBoardOptions, mountControls } from '../../../shell/base-board.js';
import type { Sounds } from '../../../shell/sounds.js';
import { PLAYER } from '../rules.js';
import { Debris } from './debris.js';
import { createIcons } from './icons.js';
import { type Piece, Pieces } from './pieces.js';
import type { Stage } from './stage.js';

export interface BoardOptions extends BaseBoardOptions {
  readonly world: World;
}

/** A homestead on the stage. */
export interface Board extends BaseBoard {
  readonly view: ThreeView;
  /** For the game's own objects. */
  readonly group: Group;
  /** Brings the pieces up to date. Gives whether any is falling. */
  update(seconds: number): boolean;
}

/** The pieces show that they are plans and how far they are built, and tumble by themselves. */
const FEEL = {
  ghost: { alpha: 0.72, valid: 0xa8ffb0, removing: 0xff3d64 },
  cells: { alpha: 0.25 },
  construction: false,
  progressBar: false,
  status: false,
  rubble: false,
} as const;

/** A plan has none of the library's workers, since the builders do its work. */
const LABELS = { capped: '{amount}', noWorkers: 'Supplied' };

function buildOptionsOf(world: World, kind: string): BuildOptions {
  const { tags, definition } = getKind(world, kind);
  if (kind === 'floor' || kind === 'roof') return { drag: 'fill', fillEnclosure: true };
  if (['foundation', 'balcony', 'flowers', 'vegetables'].includes(kind)) return { drag: 'fill' };
  if (definition.takes !== 'edge' || tags.includes('opening')) return { drag: 'none' };
  return { drag: tags.includes('bearing') ? 'outline' : 'corner' };
}

/** Joins a world, a build tool, the three.js view and the interface. */
export function mountBoard(stage: Stage, sounds: Sounds, options: BoardOptions): Board {
  const { world } = options;
  const island = createIsland({
    ...getMap(world),
    terrainAt: (cell) => world.terrainAt(cell),
    plot: getZones(world).plot ?? [],
  });
  const debris = new Debris();
  const group = new Group().add(island, debris.group);
  const icon = createIcons(
    stage,
    getKinds(world).map(({ kind }) => kind),
  );
  stage.scene.add(group);

  const tool = createBuildTool(world, PLAYER, { buildOptions: (kind) => buildOptionsOf(world, kind) });
  const pieces = new Pieces(world);
  const view = attachThree({
    renderer: stage.renderer,
    camera: stage.camera,
    parent: group,
    world,
    tool,
    factory: pieces,
    storeyHeight: STOREY,
    margin: 12,
    feel: FEEL,
    onCue: ({ sound }) => sounds.play(sound),
  });
  const controls = mountControls(stage, { tool, view }, { icon, labels: LABELS });
  tool.on('nudged', ({ cell: { x, y } }) =>
    stage.bringIntoView(new Vector3(x + 0.5, tool.state.storey * STOREY, y + 0.5)),
  );
  const unlisten = world.on('removed', ({ building, cause }) => {
    const piece = view.objectOf(building.id) as Piece | undefined;
    if (piece && (cause === 'demolished' || cause === 'destroyed')) debris.drop(piece);
  });

  function update(seconds: number): boolean {
    const wasFalling = debris.isMoving;
    debris.step(seconds);
    view.update(seconds);
    pieces.shapeRoofs();
    if (pieces.haveShadowsChanged) stage.redrawShadows();
    pieces.haveShadowsChanged = false;
    // The pointer picks among the pieces where they now are, painted or not.
    if (stage.isAwake) view.root.updateMatrixWorld();
    return wasFalling;
  }

  function dispose(): void {
    controls.dispose();
    unlisten();
    group.removeFromParent();
    island.geometry.dispose();
  }
  return { ...controls, view, group, options, update, dispose };
}
