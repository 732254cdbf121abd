/** For each recorded game in which the release gave a wrong result: that step, and the correction. The game ends there. */
export const CORRECTIONS: Record<string, [step: number, correction: string]> = {};
