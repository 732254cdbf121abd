import {
  type Application,
  Container,
  Graphics,
  Text,
  TextStyle,
  type Ticker,
  UPDATE_PRIORITY,
  VERSION,
} from 'pixi.js';
import type { Point } from '../../index.js';
import { type Engine, rectAround, syncPool } from '../scene/engine.js';
import { LOWERED_ALPHA } from '../scene/opacity.js';
import { FONT, type Label, multiply, type Patch } from '../scene/overlay.js';
import { createView, projectionFor, type View, type ViewOptions } from '../scene/view.js';
import { covers } from './hit.js';
import { pauseViewportDrag } from './viewport.js';

/** How to show a world in Pixi. */
export interface PixiOptions<Kind extends string = string> extends ViewOptions<Container, Kind> {
  /** An application that has been initialised. */
  readonly app: Application;
  /** The container that the game's camera moves and scales. The default is the stage. */
  readonly parent?: Container;
}

/** A world shown in Pixi. */
export interface PixiView<Kind extends string = string> extends View<Container, Kind> {
  /** Holds all that the view draws. It is added to `parent`, over what is there. */
  readonly root: Container;
  /** Holds the buildings. A unit that is added here, with the y of its feet as `zIndex`, sorts among them. */
  readonly buildings: Container;
}

function fill(graphics: Graphics, patches: readonly Patch[]): Graphics {
  for (const { points, color, alpha } of patches) graphics.poly([...points]).fill({ color, alpha });
  return graphics;
}

function write(text: Text, { anchor, offset, ...label }: Label): Text {
  text.text = label.text;
  text.position.set(anchor.x + offset.x, anchor.y + offset.y);
  text.scale.set(label.height / FONT.size);
  text.tint = label.color;
  text.alpha = label.alpha;
  return text;
}

/**
 * Shows a world and a tool in a Pixi application, and binds the pointer and keys, until `dispose`. The view draws on
 * the application's ticker. While the tool is not idle, the left button and one finger do not move a pixi-viewport.
 */
export function attachPixi<Kind extends string>(options: PixiOptions<Kind>): PixiView<Kind> {
  const { app, parent = app.stage } = options;
  if (!VERSION) throw new Error("Pixi was not found. Its script must come before Groundplan's.");
  if (Number.parseInt(VERSION, 10) < 8) {
    const advice = 'With an older one, draw through groundplan/scene.';
    throw new Error(`groundplan/pixi needs Pixi 8, and this is ${VERSION}. ${advice}`);
  }
  if (!app.renderer) throw new Error('The Pixi application is not ready: await app.init() first.');
  const { canvas, ticker } = app;
  const root = new Container({ label: 'groundplan' });
  const paths = root.addChild(new Graphics({ eventMode: 'none' }));
  const buildings = root.addChild(new Container({ sortableChildren: true }));
  const overlay = root.addChild(new Container({ eventMode: 'none' }));
  const ground = overlay.addChild(new Graphics());
  const ghosts = overlay.addChild(new Container({ sortableChildren: true }));
  const bars = overlay.addChild(new Graphics());
  const texts: Text[] = [];
  const ownTints = new WeakMap<Container, number>();
  const style = new TextStyle({
    fontFamily: FONT.family,
    fontSize: FONT.size,
    fontWeight: 'bold',
    fill: 0xffffff,
    stroke: { color: FONT.outline, width: FONT.outlineWidth, join: 'round' },
  });
  const createText = (): Text => new Text({ style, anchor: 0.5 });
  const pixelAt = ({ x, y }: Point): Point =>
    root.toLocal({ x: x * app.screen.width, y: y * app.screen.height });

  const engine: Engine<Container> = {
    canvas,
    pixelAt,
    objectAt(share, isBuilding): Container | undefined {
      const pixel = pixelAt(share);
      return buildings.children.findLast((object) => isBuilding(object) && covers(object, pixel));
    },
    holdCamera: () => pauseViewportDrag(root),
    viewport: () => rectAround(app.screen, (corner) => root.toLocal(corner)),
    createTile({ patches, label }): Container {
      const initial = label.text ? [write(createText(), label)] : [];
      return new Container({ children: [fill(new Graphics(), patches), ...initial] });
    },
    add(object, isGhost): void {
      ownTints.set(object, ownTints.get(object) ?? object.tint);
      (isGhost ? ghosts : buildings).addChild(object);
    },
    apply(object, { position, angle, flipped, alpha, tint, depth, lowered }): void {
      object.position.copyFrom(position);
      object.scale.x = Math.abs(object.scale.x) * (flipped ? -1 : 1);
      object.angle = angle;
      object.alpha = lowered ? alpha * LOWERED_ALPHA : alpha;
      object.tint = multiply(ownTints.get(object) ?? tint, tint);
      object.zIndex = depth;
    },
    remove: (object, destroy) => (destroy ? destroyTree(object) : object.removeFromParent()),
    drawPaths: (patches) => fill(paths.clear(), patches),
    drawPatches: (patches) => fill(ground.clear(), patches),
    drawBadges(blocks, labels): void {
      bars.clear();
      for (const { anchor, offset, width, height, color, alpha } of blocks) {
        bars.rect(anchor.x + offset.x - width / 2, anchor.y + offset.y - height / 2, width, height);
        bars.fill({ color, alpha });
      }
      syncPool(texts, labels, {
        create: () => overlay.addChild(createText()),
        update: write,
        destroy: destroyTree,
      });
    },
    dispose(): void {
      // A destroyed application has no ticker.
      app.ticker?.remove(tick);
      // What is left among the buildings is the game's own.
      buildings.removeChildren();
      destroyTree(root);
    },
  };

  const { view, frame } = createView(engine, projectionFor(options, 32), options);
  const tick = ({ deltaMS }: Ticker): void => frame(deltaMS / 1000);
  parent.addChild(root);
  // After the game has moved its camera, and before the application renders.
  ticker.add(tick, undefined, UPDATE_PRIORITY.LOW + 1);
  return { ...view, root, buildings };
}

/** Given no options, a `Graphics` frees its own drawing but not a shared one, and a sprite keeps its texture. */
function destroyTree(object: Container): void {
  if (object.destroyed) return;
  for (const child of [...object.children]) destroyTree(child);
  object.destroy();
}
