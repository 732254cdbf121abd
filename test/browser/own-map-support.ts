import { expect } from 'vitest';

const SIDE = 16;
const cells = (gidAt) =>
  Array.from({ length: SIDE * SIDE }, (_, at) => gidAt(at % SIDE, Math.floor(at / SIDE)));
const layer = (name, gidAt) => `<layer name="${name}"><data encoding="csv">${cells(gidAt)}</data></layer>`;
export const MAP = `<map orientation="orthogonal" width="${SIDE}" height="${SIDE}" tilewidth="8" tileheight="8">
  <tileset firstgid="1" name="land" tilewidth="8" tileheight="8" columns="4"><image source="../art/land.png"/></tileset>
  ${layer('Ground', (x, y) => (y > 13 ? 3 + (x % 2) : 1))}
  ${layer('Lake', (x) => (x > 11 ? 2 : 0))}
</map>`;
export const [PINK, PLUM] = [
  [240, 100, 200],
  [90, 20, 60],
];

/** Drops the tileset's image: a pink tile, a plum one and two grey ones. */
export async function dropImage(page, others = {}) {
  const dataTransfer = await page.evaluateHandle(
    async ({ colours, texts }) => {
      const context = new OffscreenCanvas(32, 8).getContext('2d');
      for (const [at, colour] of colours.entries()) {
        context.fillStyle = `rgb(${colour})`;
        context.fillRect(at * 8, 0, 8, 8);
      }
      const transfer = new DataTransfer();
      for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name));
      transfer.items.add(new File([await context.canvas.convertToBlob()], 'land.png'));
      return transfer;
    },
    { colours: [PINK, PLUM, [99, 99, 99], [150, 150, 150]], texts: others },
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

/** What the canvas shows near a corner of a cell. */
export const colourAt = (page, cell) =>
  expect.poll(() =>
    page.evaluate((at) => {
      const { shell, board } = window.playground;
      window.playground.paint();
      const { x, y } = shell.stage.camera.positionOf(
        board.projection.toPixel({ x: at.x + 0.2, y: at.y + 0.2 }),
      );
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(shell.stage.app.canvas, -Math.round(x), -Math.round(y));
      return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    }, cell),
  );
export const terrainsAt = (page, ...all) =>
  expect.poll(() =>
    page.evaluate((list) => list.map(([x, y]) => window.playground.world.terrainAt({ x, y })), all),
  );
