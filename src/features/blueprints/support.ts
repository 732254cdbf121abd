import type { Issue } from '../../kernel/report.js';
import { type PlaceFields, place } from '../placement/place.js';
import type { Placement } from '../placement/placement.js';
import { isLack } from '../placement/survey.js';

function needsOthers({ buildings, rules }: Placement, command: PlaceFields): boolean {
  const kind = buildings.kinds.get(command.kind);
  return kind !== undefined && rules.of(kind).some((rule) => rule.needsOthers);
}

/** Places one piece as if money were no object, and gives the errors that kept it from standing. */
function tryPiece(placement: Placement, command: PlaceFields): Issue[] {
  return placement.core.tx.savepoint(
    () => place(placement, command),
    (report) => {
      const errors = report.issues.filter(({ code, severity }) => severity === 'error' && !isLack(code));
      report.ok = errors.length === 0;
      return errors;
    },
    true,
  );
}

/**
 * The errors of the pieces that could not have been built one by one in any order, by their place in the list.
 * It builds what it can, over and over until nothing more stands, and then rolls back.
 */
export function findUnsupported(
  placement: Placement,
  commands: readonly PlaceFields[],
): Map<number, Issue[]> {
  const { tx } = placement.core;
  const unsupported = new Map<number, Issue[]>();
  const isJudged = !tx.isHost && !tx.trusted && commands.length > 1;
  if (!isJudged || !commands.some((command) => needsOthers(placement, command))) return unsupported;

  function build(): void {
    let waiting = [...commands.keys()];
    for (let before = Infinity; waiting.length > 0 && waiting.length < before; ) {
      before = waiting.length;
      unsupported.clear();
      for (const at of waiting) {
        const errors = tryPiece(placement, commands[at] as PlaceFields);
        if (errors.length > 0) unsupported.set(at, errors);
      }
      // Sweeping to and fro builds a line in two rounds, whichever end it grows from.
      waiting = [...unsupported.keys()].reverse();
    }
  }
  tx.mute(() => tx.probe(build, () => undefined));
  return new Map(
    [...unsupported]
      .filter(([at]) => needsOthers(placement, commands[at] as PlaceFields))
      .sort(([a], [b]) => a - b),
  );
}
