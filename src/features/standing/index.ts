import type { Feature } from '../../kernel/core.js';
import { coreOf, type WorldHandle } from '../../kernel/handle.js';
import { HOST, type Issue } from '../../kernel/report.js';
import { isInStock } from '../buildings/row.js';
import { placementFeature } from '../placement/index.js';
import type { WhenBroken } from '../rules/rule-type.js';
import { checkStanding, typesByName } from './fields.js';
import { Standing } from './standing.js';
import { Verdicts } from './verdicts.js';

/** A rule that a building does not meet. */
export interface BrokenRule extends Issue {
  /** What the rule does about it now. It is empty for a rule that is judged only on building. */
  readonly whenBroken: readonly WhenBroken[];
}

export const standingFeature: Feature<Verdicts> = {
  name: 'standing rules',
  requires: ['placement'],
  after: ['enclosures', 'territory'],
  check: checkStanding,
  install(core) {
    const types = typesByName(core.features);
    const verdicts = new Verdicts(core, types);
    const all = core.use(placementFeature).buildings.kinds.all.flatMap((kind) => verdicts.rulesOf(kind));
    if (all.length > 0) new Standing(core, verdicts, types, all);
    return verdicts;
  },
};

/** Judges a building's rules now, whether or not they have `whenBroken`, and those of an upgrade under way. */
export function getBrokenRules(world: WorldHandle, id: number): BrokenRule[] {
  const core = coreOf(world);
  const { buildings, rules } = core.use(placementFeature);
  const verdicts = core.use(standingFeature);
  const row = buildings.view.get(id);
  if (!row) return [];
  const judgeAll = (): BrokenRule[] =>
    buildings.store.claimsOf(row).flatMap((plot) =>
      rules.of(plot.kind).flatMap((rule, position) => {
        if (isInStock(row) && !rule.anywhere) return [];
        const standing = verdicts.rulesOf(plot.kind).find((one) => one.position === position);
        const ways =
          standing && verdicts.isInForce(standing, row) ? [standing.entry.whenBroken ?? []].flat() : [];
        const problems = rule.judge({ row, plot: rules.placeOf(row, plot) });
        return problems.map((problem) => ({ ...core.tx.word(problem), whenBroken: ways }));
      }),
    );
  return core.simulate(HOST, () => undefined, judgeAll);
}
