import type { Command, RuleDefinition } from '../world/index.js';
import type { Intent, ToolContext } from './intent.js';
import { same } from './same.js';

/** Each round reaches at least one cell farther from a support, so this covers any span that a game is likely to set. */
const MOST_ROUNDS = 16;

function needsSupport(rules: readonly RuleDefinition[] = []): boolean {
  return rules.some(
    (entry) =>
      (entry.rule as string) === 'supported' || needsSupport((entry as { rules?: RuleDefinition[] }).rules),
  );
}

function sortByPreviews({ world, player }: ToolContext, given: readonly Command[]): readonly Command[] {
  let commands = given;
  let standing = 0;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { kept = [] } = world.preview(player, { type: 'batch', commands, partial: true });
    const accepted = commands.filter((_, index) => kept[index]);
    if (accepted.length === commands.length || accepted.length <= standing) break;
    standing = accepted.length;
    // A drag towards its support is refused from the far end, so the nearest are the last.
    commands = [...accepted, ...commands.filter((_, index) => !kept[index]).reverse()];
  }
  return commands;
}

/** Orders a drag so that each piece comes after those that hold it up. The world's own previews say which those are. */
export function supportsFirst(
  context: ToolContext,
  intent: Intent,
  given: readonly Command[],
): readonly Command[] {
  if (given.length < 2 || !needsSupport(intent.info?.definition.rules)) return given;
  if (!intent.ordered || !same(intent.ordered.given, given)) {
    intent.ordered = { given, sorted: sortByPreviews(context, given) };
  }
  return intent.ordered.sorted;
}
