import { type Camera, Group, MathUtils, type Object3D, Quaternion, Vector3 } from 'three';
import type { Engine } from '../scene/engine.js';
import { LOWERED } from '../scene/prisms.js';
import { createView, projectionFor, type View, type ViewOptions } from '../scene/view.js';
import { Billboards } from './billboards.js';
import { isSolidHit } from './hit.js';
import { holdCamera } from './hold-camera.js';
import { Land } from './land.js';
import { Lens } from './lens.js';
import { Patches } from './patches.js';
import { Tiles } from './tiles.js';
import { Tinter } from './tinter.js';

/** How to show a world in three.js. The map's x is x, its y is z, and y is up. */
export interface ThreeOptions<Kind extends string = string> extends ViewOptions<Object3D, Kind> {
  /** Any renderer: only its canvas is used. */
  readonly renderer: { readonly domElement: HTMLCanvasElement };
  readonly camera: Camera;
  /** The scene, or a group in it. Cell 0,0 starts at its origin. */
  readonly parent: Object3D;
  /**
   * The terrain mesh that the pointer's ray meets. The default is the level plane at 0. Buildings stand at the map's
   * `heights`, and no height is read from the mesh, so the two should match.
   */
  readonly ground?: Object3D;
  /** Whether buildings lean with the slope. Edges and upper storeys never do. The default is true. */
  readonly tilt?: boolean;
  /** The height of one storey, in the scene's units. The default is one and a half cells. */
  readonly storeyHeight?: number;
}

/** A world shown in three.js. */
export interface ThreeView<Kind extends string = string> extends View<Object3D, Kind> {
  /** Holds all that the view draws. */
  readonly root: Group;
  /** Holds the buildings. */
  readonly buildings: Group;
  /** Call it before each render, with the seconds since the last. */
  update(seconds: number): void;
}

/**
 * Shows a world and a tool in a three.js scene, and binds the pointer and keys, until `dispose`. For an isometric
 * look, use an orthographic camera and no projection.
 *
 * Ghosts and sites are tinted through copies of their materials' `color` and `opacity`. For a shader of your own,
 * read the figure's `tint` and `alpha` in the factory's `update`.
 *
 * While the tool is not idle, the left button and one finger do not move `OrbitControls`. For that, the press's
 * `pointermove` events are kept from the document. Listeners on the canvas and the window still get them.
 */
export function attachThree<Kind extends string>(options: ThreeOptions<Kind>): ThreeView<Kind> {
  const { renderer, camera, parent, ground, tilt = true, storeyHeight } = options;
  if (storeyHeight !== undefined && !(storeyHeight > 0 && Number.isFinite(storeyHeight))) {
    throw new RangeError(`storeyHeight must be a number above 0, not ${storeyHeight}.`);
  }
  const projection = projectionFor(options, 1);
  const [root, buildings, ghosts] = [new Group(), new Group(), new Group()];
  const land = new Land(options.world, projection, storeyHeight);
  const lens = new Lens(camera, root, ground);
  const paths = new Patches(land, false);
  const patches = new Patches(land, true);
  const billboards = new Billboards(land, renderer.domElement.ownerDocument);
  const tiles = new Tiles(land, billboards);
  const tinter = new Tinter();
  /** The y scale of each lowered wall, as the game gave it. */
  const fullHeights = new WeakMap<Object3D, number>();
  const up = new Vector3(0, 1, 0);
  root.add(buildings, ghosts, paths.mesh, patches.mesh, billboards.group);

  function lower(object: Object3D, lowered: boolean): void {
    const full = fullHeights.get(object) ?? object.scale.y;
    object.scale.y = lowered ? full * LOWERED : full;
    if (lowered) fullHeights.set(object, full);
    else fullHeights.delete(object);
  }

  const engine: Engine<Object3D> = {
    canvas: renderer.domElement,
    pixelAt: (share, z) => lens.pixelAt(share, z * land.storeyHeight),
    heading: () => lens.heading(),
    objectAt(share, isBuilding): Object3D | undefined {
      const hit = lens
        .hitsAt(share, buildings.children.filter(isBuilding))
        .find((each) => isSolidHit(each, tinter));
      let object = hit?.object;
      while (object && !isBuilding(object)) object = object.parent ?? undefined;
      return object;
    },
    holdCamera: () => holdCamera(renderer.domElement),
    viewport: () => lens.viewport(),
    createTile: (tile, figure) => tiles.create(tile, figure),
    add: (object, isGhost) => (isGhost ? ghosts : buildings).add(object),
    apply(object, { position, angle, flipped, alpha, tint, lowered, z, side }): void {
      object.position.copy(land.placeOf(position));
      object.scale.x = Math.abs(object.scale.x) * (flipped ? -1 : 1);
      object.quaternion.setFromAxisAngle(up, -MathUtils.degToRad(angle));
      lower(object, lowered);
      if (tilt && z === 0 && side === undefined)
        object.quaternion.premultiply(new Quaternion().setFromUnitVectors(up, land.normalAt(position)));
      tinter.apply(object, tint, alpha);
    },
    remove(object): void {
      object.removeFromParent();
      tinter.restore(object);
      lower(object, false);
      // The game's own geometries and materials may be shared, so only a default tile's are freed.
      tiles.destroy(object);
    },
    drawPaths: (list) => paths.draw(list),
    drawPatches: (list) => patches.draw(list),
    drawBadges: (blocks, labels) => billboards.draw(blocks, labels),
    dispose(): void {
      root.removeFromParent();
      paths.dispose();
      patches.dispose();
      billboards.draw([], []);
    },
  };

  const { view, frame } = createView(engine, projection, options);
  parent.add(root);
  return { ...view, root, buildings, update: frame };
}
