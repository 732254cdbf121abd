import type { Cell, Point, Projection, Rect } from 'groundplan';
import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import { type Art, type Sprite as Picture, toCanvas } from '../art/index.js';
import { el } from './dom.js';
import { OwnArt } from './map-art.js';
import { type MapPictures, picturesOf } from './map-art-store.js';
import { fingerprint } from './map-store.js';

/** The side of a chunk's texture. It covers more of the map the further out the camera is. */
const CHUNK = 512;
/** Chunks overlap by this many texels, so that no seam shows between them. */
const OVERLAP = 2;
const MOST_CHUNKS = 96;
const MOST_STAMPS = 4000;
/** A map is told from others by at most this many cells each way. */
const SAMPLES = 128;
/** How many cells a map's own pictures may stand out from it. */
const OVERHANG = 8;

interface Chunk {
  readonly area: Rect;
  readonly sprite: Sprite;
}

function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function grow({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** The ground, painted in square chunks of pixels as they come into view. It serves any projection. */
export class Terrain {
  readonly container = new Container();
  /** The least recently seen comes first. */
  readonly #chunks = new Map<string, Chunk>();
  readonly #stamps = new Map<string, HTMLCanvasElement>();
  #shown = '';
  #ownArt: OwnArt | undefined;
  #hasChosenArt = false;

  constructor(
    private readonly art: Art,
    private readonly projection: Projection,
    private readonly bounds: Rect,
    private readonly terrainAt: (cell: Cell) => string,
  ) {
    void picturesOf(() => this.#fingerprint()).then((pictures) => {
      if (pictures && !this.#hasChosenArt && !this.container.destroyed) this.showPictures(pictures);
    });
  }

  /** Draws the map as its editor does, or with none, in the game's art. */
  showPictures(pictures: MapPictures | undefined): void {
    const { projection, bounds } = this;
    const reach = grow(bounds, OVERHANG * projection.cellSize.width);
    this.#ownArt = pictures && new OwnArt(pictures.drawing, pictures.images, projection, reach);
    this.#hasChosenArt = true;
    this.refresh();
  }

  /** Shows the chunks in a viewport. `density` is the screen's pixels to one of the map's. */
  update(viewport: Rect, density: number): void {
    const resolution = 2 ** Math.min(Math.ceil(Math.log2(density) - 0.15), 2);
    const side = CHUNK / resolution;
    const [left, top] = [Math.floor(viewport.x / side), Math.floor(viewport.y / side)];
    const right = Math.floor((viewport.x + viewport.width) / side);
    const bottom = Math.floor((viewport.y + viewport.height) / side);
    const wanted = [resolution, left, top, right, bottom].join();
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    this.container.removeChildren();
    const reach = grow(this.bounds, (this.#ownArt ? OVERHANG : 1) * this.projection.cellSize.width);
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const area = { x: column * side, y: row * side, width: side, height: side };
        if (overlaps(area, reach)) this.#show(area, resolution);
      }
    }
    for (const [key, { sprite }] of this.#chunks) {
      if (this.#chunks.size > MOST_CHUNKS && !sprite.parent) this.#drop(key);
    }
  }

  /** Paints anew round a cell, or everywhere. */
  refresh(cell?: Cell): void {
    const changed = cell && this.#reachOf({ ...this.projection.corner(cell), ...this.projection.cellSize });
    for (const [key, { area }] of this.#chunks) if (!changed || overlaps(area, changed)) this.#drop(key);
    this.#shown = '';
  }

  #fingerprint(): string {
    const { x, y, width, height } = this.projection.cellsIn(this.bounds);
    const stride = Math.ceil(Math.max(width, height) / SAMPLES);
    const names: string[] = [];
    for (let row = y; row < y + height; row += stride) {
      for (let column = x; column < x + width; column += stride)
        names.push(this.terrainAt({ x: column, y: row }));
    }
    return fingerprint(`${this.projection.grid.type} ${width} ${names.join()}`);
  }

  /** Pictures blend into their neighbours, and some stand up from their cells. */
  #reachOf(area: Rect): Rect {
    return grow(area, this.projection.cellSize.width);
  }

  #drop(key: string): void {
    this.#chunks.get(key)?.sprite.destroy({ texture: true, textureSource: true });
    this.#chunks.delete(key);
  }

  #show(area: Rect, resolution: number): void {
    const key = [resolution, area.x, area.y].join();
    const chunk = this.#chunks.get(key) ?? this.#paint(grow(area, OVERLAP / resolution), resolution);
    this.#chunks.delete(key);
    this.#chunks.set(key, chunk);
    this.container.addChild(chunk.sprite);
  }

  #cellsBackToFront(area: Rect): { cell: Cell; center: Point }[] {
    const reach = this.#reachOf(area);
    const block = this.projection.cellsIn(reach);
    const found: { cell: Cell; center: Point }[] = [];
    for (let y = block.y; y < block.y + block.height; y++) {
      for (let x = block.x; x < block.x + block.width; x++) {
        const cell = { x, y };
        const center = this.projection.center(cell);
        const isNear = overlaps({ ...center, width: 0, height: 0 }, reach);
        if (isNear && this.terrainAt(cell) !== 'void') found.push({ cell, center });
      }
    }
    return found.sort((a, b) => a.center.y - b.center.y);
  }

  #stamp(picture: Picture, resolution: number): HTMLCanvasElement {
    const key = `${resolution} ${picture.id}`;
    const stamp = this.#stamps.get(key) ?? toCanvas(picture, resolution);
    if (this.#stamps.size >= MOST_STAMPS) this.#stamps.clear();
    this.#stamps.set(key, stamp);
    return stamp;
  }

  #paintGround(context: CanvasRenderingContext2D, area: Rect, resolution: number): void {
    for (const { cell, center } of this.#cellsBackToFront(area)) {
      const picture = this.art.ground(cell, this.terrainAt);
      const stamp = this.#stamp(picture, resolution);
      const x = (center.x - area.x) * resolution - picture.anchor.x * stamp.width;
      const y = (center.y - area.y) * resolution - picture.anchor.y * stamp.height;
      context.drawImage(stamp, x, y);
    }
  }

  /** The editor's background shows where the map is, under its pictures. */
  #paintOwnArt(art: OwnArt, context: CanvasRenderingContext2D, area: Rect, resolution: number): void {
    context.setTransform(resolution, 0, 0, resolution, -area.x * resolution, -area.y * resolution);
    for (const { cell } of this.#cellsBackToFront(area)) {
      for (const [index, { x, y }] of this.projection.outline(cell).entries())
        context[index ? 'lineTo' : 'moveTo'](x, y);
    }
    context.fillStyle = art.background;
    context.fill();
    art.paint(context, area, resolution);
  }

  #paint(area: Rect, resolution: number): Chunk {
    const resource = el('canvas', { width: area.width * resolution, height: area.height * resolution });
    const context = resource.getContext('2d') as CanvasRenderingContext2D;
    if (this.#ownArt) this.#paintOwnArt(this.#ownArt, context, area, resolution);
    else this.#paintGround(context, area, resolution);
    const texture = new Texture({ source: new CanvasSource({ resource }) });
    return { area, sprite: new Sprite({ texture, x: area.x, y: area.y, scale: 1 / resolution }) };
  }
}
