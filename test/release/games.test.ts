import { expect, it } from 'vitest';
import { readSet, SETS } from './recorded.js';
import { checkSet, cutOf } from './replay.js';

const RELEASED_COMMANDS =
  `add-player advance assign-workers batch cancel capture damage demolish destroy grant
  mark-used move paste pause place redo remove-route reorder repair resume reveal set-data set-flags set-resources
  set-route set-terrain set-territory set-units set-workers set-zone spend undo upgrade`.split(/\s+/);

// A new difference is a break or a correction. List a correction in corrections.ts, and raise PROTOCOL in src/net.
it.each(SETS)('gives the reports and hashes that the release gave in the %s games', (set) => {
  expect(checkSet(set, readSet(set))).toEqual([]);
});

it('has every released command accepted in the steps that are compared', () => {
  const accepted = SETS.flatMap((set) =>
    readSet(set).games.flatMap(({ steps }, game) =>
      steps.slice(0, cutOf(set, game)).flatMap(({ command, report }) => (report.ok ? [command.type] : [])),
    ),
  );
  expect([...new Set(accepted)].sort()).toEqual(RELEASED_COMMANDS);
});
