/** For each recorded game in which the release gave a wrong result: that step, and the correction. The game ends there. */
export const CORRECTIONS: Record<string, [step: number, correction: string]> = {
  'fog 0': [18, "Under fog, a batch's warnings are those of its preview"],
  'fog 1': [95, 'Under fog, a warning that only the true world gives is left out'],
  'fog 2': [2, 'Under fog, a command cannot name a building that it has just placed'],
};
