export { attachPhaser, type PhaserOptions, type PhaserView } from './attach.js';
export type { PhaserObject } from './objects.js';
export { mapFromTilemap, type TilemapOptions, tilemapProjection } from './tilemap.js';
