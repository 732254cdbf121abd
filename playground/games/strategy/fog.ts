import { type Cell, getMap, getSight, type Sight } from 'groundplan';
import { CanvasSource, Graphics, Matrix, Sprite, Texture } from 'pixi.js';
import { type Board, el } from '../../shell/index.js';
import { PLAYER } from './state.js';

/** The stage's background, so that unexplored land is simply not there. */
const NIGHT = '28 42 48';
const DARKNESS: Readonly<Record<Sight, number>> = { unexplored: 1, explored: 0.5, visible: 0 };
/** Trees stand up beyond the map's rim, so the fog reaches this many cells further. */
const RIM = 2;

/** Draws the player's fog: a texel for each cell, stretched over the map so that its edges are soft. */
export function showFog({ world, projection, above, signal }: Board): void {
  const { width, height } = getMap(world);
  const resource = el('canvas', { width: width + 2 * RIM, height: height + 2 * RIM });
  const context = resource.getContext('2d') as CanvasRenderingContext2D;
  const texture = new Texture({ source: new CanvasSource({ resource }) });

  function paint(cells: readonly Cell[]): void {
    for (const { x, y } of cells) {
      const [left, top] = [x === 0 ? 0 : x + RIM, y === 0 ? 0 : y + RIM];
      const [across, down] = [x % (width - 1) === 0 ? RIM + 1 : 1, y % (height - 1) === 0 ? RIM + 1 : 1];
      context.fillStyle = `rgb(${NIGHT} / ${DARKNESS[getSight(world, PLAYER, { x, y })]})`;
      context.clearRect(left, top, across, down);
      context.fillRect(left, top, across, down);
    }
    texture.source.update();
  }

  const pixel = (x: number, y: number): Cell => projection.toPixel({ x, y });
  const [east, south, origin] = [pixel(1, 0), pixel(0, 1), pixel(-RIM, -RIM)];
  const fog = new Sprite(texture);
  fog.setFromMatrix(new Matrix(east.x, east.y, south.x, south.y, origin.x, origin.y));
  const frame = new Graphics().poly([pixel(0, 0), pixel(width, 0), pixel(width, height), pixel(0, height)]);
  above.addChild(fog, frame.stroke({ color: 0xffffff, alpha: 0.1, width: 2 }));

  paint(Array.from({ length: width * height }, (_, at) => ({ x: at % width, y: Math.floor(at / width) })));
  const stop = world.on('sight', ({ player, cells }) => player === PLAYER && paint(cells));
  signal.addEventListener('abort', () => {
    stop();
    fog.destroy({ texture: true, textureSource: true });
  });
}
