export type { Cue, Sound } from './cues.js';
export { DEFAULT_FEEL, type Feel, type FeelOptions } from './feel.js';
export { type Factory, type Figure, getOutlines } from './figure.js';
export type { GhostOptions } from './ghosts.js';
export { type Block, cssColor, type Label, type Overlay, type Patch } from './overlay.js';
export { createScene } from './scene.js';
export { getTile, type Tile } from './tile.js';
export type { Scene, SceneControls, SceneOptions } from './types.js';
export type { View, ViewFactory, ViewOptions } from './view.js';
