export { checkLaws, LawError, type LawOptions, type LawResult } from './check-laws.js';
export type { Move } from './game.js';
