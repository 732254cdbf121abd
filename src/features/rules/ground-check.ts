import { VOID } from '../../content/catalog.js';
import type { Core } from '../../kernel/core.js';
import type { Problem } from '../../kernel/report.js';
import type { Cell } from '../../space/cell.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Terrain } from '../terrain/land.js';
import { admittedBy, type Rule } from './rule-type.js';

/** The problem of standing on a terrain that is not buildable. */
export function unbuildable({ id, label }: Terrain, cells: readonly Cell[]): Problem {
  const message = id === VOID ? 'Cannot build here' : `Cannot build on ${label}`;
  return { code: 'terrain', message, params: { terrain: [id], wanted: false }, cells };
}

/** For a kind that may stand on unbuildable ground by some branch of an `any`: the rule that such a branch holds. */
export function branchGroundRule(core: Core, rules: readonly Rule[]): Rule {
  const { view } = core.use(buildingsFeature);
  const admissible = rules.flatMap(({ admits }) => admits);
  function needsBranch(cell: Cell): boolean {
    const { buildable, id } = view.terrainAt(cell);
    return !cell.z && !buildable && id !== VOID && admissible.includes(id);
  }
  return {
    key: 'ground',
    anywhere: false,
    onRemoval: false,
    needsOthers: rules.some((rule) => rule.admitsFor && rule.needsOthers),
    holdsUp: false,
    cityWide: false,
    ridesOn: undefined,
    admits: [],
    admitsFor: undefined,
    judge(subject) {
      const doubtful = subject.plot.kind.needsTile ? subject.plot.cells.filter(needsBranch) : [];
      if (doubtful.length === 0) return [];
      const admitted = rules.flatMap((rule) => admittedBy(rule, subject));
      const cells = doubtful.filter((cell) => !admitted.includes(view.terrainAt(cell).id));
      return cells[0] ? [unbuildable(view.terrainAt(cells[0]), cells)] : [];
    },
  };
}
