import type { Rect } from '../../space/cell.js';
import {
  type ArtStamp,
  checkStampCount,
  compose,
  type Drawing,
  imagePath,
  moved,
  readColor,
  scaled,
  type TilePicture,
  type Transform,
} from '../art.js';
import type { Notes } from '../notes.js';
import type { Fields } from '../text/fields.js';
import { toNumber } from '../text/loose-value.js';
import { describeValues, forEachSquare } from './int-grid.js';
import type { Ground, Layer } from './layers.js';
import { countTiles, forEachTile, Tilesets } from './tile-layers.js';

/** An entity that is scenery, and the level's pixels that it covers. */
export interface Figure {
  readonly layer: Layer;
  readonly entity: Fields;
  readonly box: Rect;
}

export interface Scene {
  readonly project: Fields;
  readonly level: Fields;
  readonly layers: readonly Layer[];
  readonly figures: readonly Figure[];
  readonly ground: Ground;
  readonly notes: Notes;
}

type Draw = (picture: TilePicture | undefined, transform: Transform, opacity?: number) => void;

function drawBackground({ project, level, notes }: Scene, draw: Draw): void {
  // A level in a file of its own still names its image from the project's folder.
  const image = imagePath(level, 'bgRelPath', notes, project.source.file);
  if (image === undefined || !level.has('__bgPos')) return;
  const numbers = (key: string): number[] => level.child('__bgPos').items(key).map(toNumber);
  const [x = 0, y = 0, width = 0, height = 0] = numbers('cropRect');
  const [left = 0, top = 0] = numbers('topLeftPx');
  const [scaleX = 1, scaleY = 1] = numbers('scale');
  draw({ image, frame: { x, y, width, height } }, compose(moved(left, top), scaled(scaleX, scaleY)));
}

function drawValues(layer: Layer, draw: Draw): void {
  const describe = describeValues(layer);
  const pictures = new Map<number, TilePicture>();
  forEachSquare(layer, (at, size, value) => {
    const frame = { x: 0, y: 0, width: size, height: size };
    if (!pictures.has(value)) pictures.set(value, { color: describe(value).color ?? '#808080', frame });
    draw(pictures.get(value), moved(at.x, at.y));
  });
}

function drawTiles(layer: Layer, tilesets: Tilesets, draw: Draw): void {
  forEachTile(layer, (tile) => {
    const picture = tilesets.pictureOf(layer, tile);
    const half = (picture?.frame?.width ?? 0) / 2;
    const flips = scaled(tile.flips & 1 ? -1 : 1, tile.flips & 2 ? -1 : 1);
    draw(
      picture,
      compose(moved(tile.at.x + half, tile.at.y + half), flips, moved(-half, -half)),
      tile.opacity,
    );
  });
}

/** An entity's tile is fitted inside its box. */
function drawFigure({ entity, box }: Figure, tilesets: Tilesets, draw: Draw): void {
  const tile = entity.has('__tile') ? entity.child('__tile') : undefined;
  if (!tile?.has('w')) return;
  const frame = {
    x: tile.number('x'),
    y: tile.number('y'),
    width: tile.number('w'),
    height: tile.number('h'),
  };
  const scale = Math.min(box.width / frame.width, box.height / frame.height);
  const corner = moved(
    box.x + (box.width - scale * frame.width) / 2,
    box.y + (box.height - scale * frame.height) / 2,
  );
  draw(tilesets.picture(tile.raw('tilesetUid'), frame), compose(corner, scaled(scale, scale)));
}

/** The level's background and visible layers. An IntGrid layer without tiles shows its values' colours. */
export function drawLdtk(scene: Scene): Drawing {
  const { project, level, layers, ground, notes } = scene;
  const toCells = compose(
    scaled(1 / ground.cellSize, 1 / ground.cellSize),
    moved(-ground.offset.x, -ground.offset.y),
  );
  const tilesets = new Tilesets(project, notes);
  const stamps: ArtStamp[] = [];
  function drawWith(layerOpacity: number): Draw {
    return (picture, transform, opacity = 1) => {
      if (picture)
        stamps.push({ picture, transform: compose(toCells, transform), opacity: layerOpacity * opacity });
      checkStampCount(stamps.length, project);
    };
  }
  const figuresOn = new Map(layers.map((layer) => [layer, [] as Figure[]]));
  for (const figure of scene.figures) figuresOn.get(figure.layer)?.push(figure);

  drawBackground(scene, drawWith(1));
  for (const layer of layers.filter(({ isHidden }) => !isHidden)) {
    const draw = drawWith(layer.fields.number('__opacity', 1));
    if (countTiles(layer) > 0) drawTiles(layer, tilesets, draw);
    else if (layer.type === 'IntGrid') drawValues(layer, draw);
    for (const figure of figuresOn.get(layer) ?? []) drawFigure(figure, tilesets, draw);
  }
  const background = readColor(level, '__bgColor');
  return { stamps, ...(background && { background }) };
}
