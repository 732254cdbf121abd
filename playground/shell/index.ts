// What the sample games share. A game is a folder in ../games whose index exports `start: Page`.
export { showAllTools } from './all-tools.js';
export { openBlueprints } from './blueprints.js';
export type { Board } from './board.js';
export { openDialog } from './dialog.js';
export { button, chooseFiles, download, el, setText, signed } from './dom.js';
export { createDragPicker } from './drag-picker.js';
export { onDrop } from './drop.js';
export { showEnding } from './ending.js';
export { type RunningGame, runGame, type Session } from './game.js';
export type { HelpSection } from './help.js';
export { showNotice } from './notice.js';
export { Pictures } from './pictures.js';
export type { Page, Shell } from './shell.js';
export { SPEED_KEYS, speedButtons } from './speed-buttons.js';
export { showError, showMessage } from './toasts.js';
