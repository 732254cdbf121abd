import type { Break, Report } from '../../index.js';
import type { AnyLabelKey } from './labels.js';
import type { Wording } from './wording.js';

function labelOf({ outcome, onceFinished }: Break): AnyLabelKey {
  if (outcome === 'cancel') return 'callsOff';
  if (outcome === 'stop') return onceFinished ? 'stopsLater' : 'stops';
  return onceFinished ? 'bringsDownLater' : 'bringsDown';
}

/** A line for each thing that a command does to other buildings, such as "Brings down Hut, Door × 2". */
export function breakLines({ breaks = [] }: Report, words: Wording): string[] {
  const labels = new Set(breaks.map(labelOf));
  return [...labels].map((label) =>
    words.text(label, { names: words.kinds(breaks.filter((broken) => labelOf(broken) === label)) }),
  );
}
