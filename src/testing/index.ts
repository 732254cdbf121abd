export { checkLaws, LawError, type LawOptions, type LawResult } from './check-laws.js';
export type { SentCommand } from './game.js';
