export { openAutosave } from './autosave.js';
export type { Autosave, AutosaveOptions, AutosaveProblem, Backup, SavedGame } from './types.js';
