// A village on a Phaser tilemap. The right or middle button or two fingers pan, and the wheel zooms.
import { createBuildTool, createWorld } from 'groundplan';
import { attachPhaser, mapFromTilemap, tilemapProjection } from 'groundplan/phaser';
import { mountUi } from 'groundplan/ui';
import Phaser from 'phaser';
import { buildings, catalog, tiles } from './content.js';

const game = document.querySelector('#game') as HTMLElement;
const pictureOf = (name: string): string => new URL(`./art/${name}.svg?no-inline`, import.meta.url).href;

class Village extends Phaser.Scene {
  preload(): void {
    for (const name of ['tiles', ...Object.keys(catalog.buildings)]) this.load.image(name, pictureOf(name));
  }

  create(): void {
    // What the game had already: a tilemap and a camera.
    const tilemap = this.make.tilemap({ data: tiles, tileWidth: 64, tileHeight: 64 });
    const layer = tilemap.createLayer(0, tilemap.addTilesetImage('tiles') ?? []);
    this.steerCamera(tilemap.widthInPixels, tilemap.heightInPixels);

    const map = mapFromTilemap(layer, { terrains: { 0: 'water', 1: 'sand', '*': 'grass' } });
    const players = { you: { resources: { wood: 200, food: 20 } } };
    const world = createWorld({ catalog, map: { ...map, buildings }, players });
    const tool = createBuildTool(world, 'you');
    const view = attachPhaser({
      scene: this,
      world,
      tool,
      projection: tilemapProjection(layer),
      factory: { create: ({ sprite }) => this.add.image(0, 0, sprite) },
      onCue: ({ sound }) => sound === 'refuse' && this.cameras.main.shake(80, 0.003),
    });
    const ui = mountUi(game, tool, {
      icon: ({ type, name }) => (type === 'kind' ? pictureOf(name) : undefined),
    });
    this.events.on('update', (_time: number, delta: number) => world.advance(delta / 1000));
    // The view ends with the scene by itself.
    this.events.once('shutdown', ui.dispose);

    // To try things in the browser's console.
    Object.assign(window, { example: { world, tool, view, scene: this } });
  }

  private steerCamera(width: number, height: number): void {
    const camera = this.cameras.main.setZoom(0.625).setBounds(0, 0, width, height).centerToBounds();
    this.input.on('pointermove', (pointer: Phaser.Input.Pointer) => {
      const twoFingers = this.input.pointer1.isDown && this.input.pointer2.isDown;
      if (!twoFingers && !pointer.rightButtonDown() && !pointer.middleButtonDown()) return;
      const scale = camera.zoom * (twoFingers ? 2 : 1);
      camera.scrollX -= (pointer.x - pointer.prevPosition.x) / scale;
      camera.scrollY -= (pointer.y - pointer.prevPosition.y) / scale;
    });
    this.input.on('wheel', ({ deltaY }: Phaser.Input.Pointer) => {
      camera.setZoom(Phaser.Math.Clamp(camera.zoom - Math.sign(deltaY) * 0.125, 0.5, 1.5));
    });
  }
}

new Phaser.Game({
  parent: game,
  scene: Village,
  backgroundColor: '#4aa3cf',
  banner: false,
  input: { activePointers: 2 },
  scale: { mode: Phaser.Scale.RESIZE },
});
