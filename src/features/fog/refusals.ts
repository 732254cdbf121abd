import type { AnyCommand } from '../../kernel/commands.js';
import type { Core } from '../../kernel/core.js';
import { HOST } from '../../kernel/report.js';

/**
 * A refused command costs nothing, so it must not serve as a scan of the true map. What the player could tell was
 * wrong is refused as its preview is, and what meets something hidden tells of one cell only.
 */
export function guardRefusals(core: Core): void {
  core.hooks.gate = (actor, input, execute) => {
    if (actor === HOST) return execute();
    const believed = core.preview(actor, input);
    // Taking a step back may need ground that only the step's own building saw.
    const isOwnStep = believed.pieces.length > 0 && ['undo', 'redo'].includes((input as AnyCommand).type);
    if (!believed.ok && !isOwnStep) return believed;
    const report = execute();
    const hidden = report.issues.find(({ severity }) => severity === 'error');
    if (!hidden) return report;
    if (!believed.ok) return believed;
    const problem = {
      code: hidden.code,
      message: 'Something out of sight is in the way',
      cells: hidden.cells.slice(0, 1),
    };
    return core.imagine(
      actor,
      () => core.tx.raise(problem),
      (refusal) => ({
        ...core.describe(refusal),
        cost: believed.cost,
        refund: believed.refund,
        pieces: believed.pieces.map((piece) => ({ ...piece, ok: false })),
        ...(believed.kept && { kept: believed.kept.map(() => false) }),
      }),
    );
  };
}
