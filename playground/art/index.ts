// The sample games' pictures, drawn with Canvas 2D so that any engine can make textures of them.
export { empireArt } from './empire/index.js';
export type { Art, SpriteOptions } from './kit/art.js';
export { PALETTE } from './kit/palette.js';
export { type Sprite, toCanvas, toIconUrl } from './kit/sprite.js';
export { resourceArt } from './resources.js';
export { strategyArt } from './strategy/index.js';
export { survivalArt } from './survival/index.js';
export { towerDefenceArt } from './tower-defence/index.js';
