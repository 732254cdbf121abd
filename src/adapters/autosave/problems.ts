import type { AutosaveProblem } from './types.js';

export const OTHER_TAB: AutosaveProblem = {
  code: 'other-tab',
  message: 'This game is open in another tab, so nothing is saved here.',
};

function storeProblem(error: unknown, result: string): AutosaveProblem {
  const code = (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
  return { code, message: `The browser's storage is ${code}, so ${result}`, error };
}

export function cannotWrite(error: unknown): AutosaveProblem {
  return storeProblem(error, 'new play may not be saved. The last good save is kept.');
}

export function cannotStash(error: unknown): AutosaveProblem {
  return storeProblem(error, 'the last action before the page closes may not be saved.');
}

export function badState(error: unknown): AutosaveProblem {
  return { code: 'bad-state', message: 'The game could not be saved. The last good save is kept.', error };
}

export function unreadable(error: unknown): AutosaveProblem {
  return {
    code: 'unreadable',
    message: 'The saved game could not be opened. It is kept as a backup.',
    error,
  };
}

export function damaged(isRecovered: boolean, savedAt: number, error: unknown): AutosaveProblem {
  const result = isRecovered
    ? 'All of your play was recovered.'
    : `It is back as it was at ${new Date(savedAt).toLocaleString()}.`;
  return { code: 'damaged', message: `Part of the saved game was damaged. ${result}`, error };
}

export function replayedDifferently(refusals: readonly string[]): AutosaveProblem {
  const cause =
    'The game has changed since it was saved, so your last moments may have turned out differently.';
  const count = refusals.length === 1 ? 'One action' : `${refusals.length} actions`;
  const lost = refusals.length === 0 ? '' : ` ${count} could not be repeated (${refusals[0]}).`;
  return { code: 'replayed-differently', message: cause + lost };
}
