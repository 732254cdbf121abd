import type Phaser from 'phaser';
import type { Point } from '../../index.js';
import { type Engine, rectAround, syncPool } from '../scene/engine.js';
import { LOWERED_ALPHA } from '../scene/opacity.js';
import { createView, projectionFor, type View, type ViewOptions } from '../scene/view.js';
import { covers } from './hit.js';
import { createText, fill, type PhaserObject, Tinter, write } from './objects.js';

/** How to show a world in Phaser. */
export interface PhaserOptions<Kind extends string = string> extends ViewOptions<PhaserObject, Kind> {
  /** A scene that has reached `create`. The view is disposed of when the scene shuts down. */
  readonly scene: Phaser.Scene;
  /** The default is the main camera. */
  readonly camera?: Phaser.Cameras.Scene2D.Camera;
}

/**
 * A world shown in Phaser. Both layers are added to the scene at depth 0, over what is there. Call `setDepth` on them
 * to fit them among the game's own.
 */
export interface PhaserView<Kind extends string = string> extends View<PhaserObject, Kind> {
  /** Holds the buildings. A unit that is added here, with the y of its feet as `depth`, sorts among them. */
  readonly buildings: Phaser.GameObjects.Layer;
  /** Holds the ghosts, the marks on the ground and the bars. */
  readonly overlay: Phaser.GameObjects.Layer;
}

/** Beyond the depth of any ghost. */
const FAR = 1e15;

/**
 * Shows a world and a tool in a Phaser scene, and binds the pointer and keys, until `dispose`. The view takes no
 * input while its scene takes none, as when it is paused or asleep. Images, sprites, texts, filled shapes and
 * containers of them are tinted, but Phaser's `Graphics` cannot be.
 */
export function attachPhaser<Kind extends string>(options: PhaserOptions<Kind>): PhaserView<Kind> {
  const { scene, camera = scene.cameras.main } = options;
  if (!scene.add.layer) throw new Error('groundplan/phaser needs Phaser 3.90 or 4. This one has no layers.');
  const buildings = scene.add.layer();
  const overlay = scene.add.layer();
  const ground = scene.add.graphics().setDepth(-FAR);
  const bars = scene.add.graphics().setDepth(FAR);
  const paths = scene.add.graphics().setDepth(-FAR).addToDisplayList(buildings);
  overlay.add([ground, bars]);
  const texts: Phaser.GameObjects.Text[] = [];
  const tinter = new Tinter();

  function pixelAt(share: Point): Point | undefined {
    const [x, y] = [share.x * scene.scale.width, share.y * scene.scale.height];
    const isInside =
      x >= camera.x && y >= camera.y && x < camera.x + camera.width && y < camera.y + camera.height;
    return isInside ? camera.getWorldPoint(x, y) : undefined;
  }

  const engine: Engine<PhaserObject> = {
    canvas: scene.game.canvas,
    pixelAt,
    objectAt(share, isBuilding): PhaserObject | undefined {
      const pixel = pixelAt(share);
      const objects = buildings.list as PhaserObject[];
      return pixel && objects.findLast((object) => isBuilding(object) && covers(object, pixel));
    },
    takesInput() {
      const { input, game } = scene;
      const isActive = !game.isPaused && input.isActive();
      return { pointer: isActive, keys: isActive && input.keyboard?.enabled !== false };
    },
    viewport: () => rectAround(camera, ({ x, y }) => camera.getWorldPoint(x, y)),
    createTile: (tile) => tinter.createTile(scene, tile),
    add: (object, isGhost) => (isGhost ? overlay : buildings).add(object),
    apply(object, { position, angle, flipped, alpha, tint, depth, lowered }): void {
      object.x = position.x;
      object.y = position.y;
      object.scaleX = Math.abs(object.scaleX) * (flipped ? -1 : 1);
      object.angle = angle;
      object.alpha = lowered ? alpha * LOWERED_ALPHA : alpha;
      // Each write has the layer sorted again.
      if (object.depth !== depth) object.depth = depth;
      tinter.tint(object, tint);
    },
    remove(object, destroy): void {
      if (destroy) object.destroy();
      else if (object.scene) object.removeFromDisplayList();
    },
    drawPaths: (patches) => fill(paths, patches),
    drawPatches: (patches) => fill(ground, patches),
    drawBadges(blocks, labels): void {
      bars.clear();
      for (const { anchor, offset, width, height, color, alpha } of blocks) {
        bars.fillStyle(color, alpha);
        bars.fillRect(anchor.x + offset.x - width / 2, anchor.y + offset.y - height / 2, width, height);
      }
      syncPool(texts, labels, {
        create: () =>
          createText(scene)
            .setDepth(2 * FAR)
            .addToDisplayList(overlay),
        update: write,
        destroy: (text) => text.destroy(),
      });
    },
    dispose(): void {
      scene.events.off('prerender', tick).off('shutdown', view.dispose).off('destroy', view.dispose);
      paths.destroy();
      // What is left among the buildings is the game's own. After a shutdown, Phaser has destroyed it already.
      if (buildings.scene) for (const unit of [...buildings.list]) unit.addToDisplayList(scene.children);
      buildings.destroy();
      overlay.destroy();
    },
  };

  const { view, frame } = createView(engine, projectionFor(options, 32), options);
  const tick = (): void => frame(scene.game.loop.delta / 1000);
  scene.events.on('prerender', tick).on('shutdown', view.dispose).on('destroy', view.dispose);
  return { ...view, buildings, overlay };
}
