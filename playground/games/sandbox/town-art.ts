import { type Art, empireArt, type Sprite, survivalArt } from '../../art/index.js';

const CELL = 32;

/** A picture that was drawn for a hex, scaled onto a square of some cells. */
function fitted(name: string, cells: number, scale: number): Sprite {
  const sprite = empireArt.sprite(name);
  const size = cells * CELL;
  return {
    id: `fitted ${name}`,
    width: size,
    height: size,
    anchor: { x: 0.5, y: 0.5 },
    draw(context): void {
      context.scale(scale, scale);
      sprite.draw(context);
    },
  };
}

const PICTURES: ReadonlyMap<string, Sprite> = new Map([
  ['town-hall', fitted('city', 2, 0.9)],
  ['road', survivalArt.sprite('stone-floor')],
  ['house', survivalArt.sprite('fishing-hut')],
  ['market', fitted('marketplace', 1, 0.62)],
  ['logger', survivalArt.sprite('workbench')],
  ['sawmill', fitted('workshop', 1, 0.62)],
  ['warehouse', fitted('granary', 1, 0.62)],
]);

/** Pictures for the city builder, borrowed from the sample games. */
export const townArt: Art = {
  ...survivalArt,
  names: [...PICTURES.keys()],
  sprite: (key, options) => PICTURES.get(key.replace(/_\d+$/, '')) ?? survivalArt.sprite(key, options),
};
