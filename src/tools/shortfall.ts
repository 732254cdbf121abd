import type { Command, Issue, Report } from '../world/index.js';
import type { ToolContext } from './intent.js';

function isShortfall({ code }: Issue): boolean {
  return code === 'cannot-afford';
}

/** The part of a partial command that enough money would carry out, as all or nothing. */
function payablePart(
  { world, player }: ToolContext,
  command: Command,
  { kept }: Report,
): Command | undefined {
  if (command.type === 'paste' && command.partial) return { ...command, partial: false };
  if (command.type !== 'batch' || !command.partial) return undefined;
  const lacksOnlyMoney = (member: Command): boolean =>
    world.preview(player, member).issues.every((issue) => isShortfall(issue) || issue.severity !== 'error');
  const commands = command.commands.filter((member, index) => kept?.[index] || lacksOnlyMoney(member));
  return { ...command, commands, partial: false };
}

/** Previews a command. A partial one tells each piece's shortfall, and here they become one for the whole. */
export function previewWithShortfall(context: ToolContext, command: Command): Report {
  const { world, player } = context;
  const report = world.preview(player, command);
  const first = report.issues.find(isShortfall);
  const payable = first && payablePart(context, command, report);
  const whole = payable && world.preview(player, payable).issues.find(isShortfall);
  if (!first || !whole) return report;
  const issues = report.issues
    .filter((issue) => issue === first || !isShortfall(issue))
    .map((issue) => (issue === first ? { ...whole, severity: first.severity } : issue));
  return { ...report, issues };
}
