import type { Core } from '../../kernel/core.js';
import { HOST, type Issue } from '../../kernel/report.js';
import type { Worklist } from '../../kernel/worklist.js';
import type { Change } from '../buildings/buildings.js';
import { type Kind, kindBit } from '../buildings/kinds.js';
import { type Row, samePose } from '../buildings/row.js';
import { clockFeature } from '../clock/index.js';
import { placementFeature } from '../placement/index.js';
import type { Placement } from '../placement/placement.js';
import { isLegal } from '../placement/survey.js';
import { type RuleEntry, usesRule } from '../rules/rule-type.js';
import { addBreak, type ReportWithBreaks } from './breaks.js';
import type { RuleTypes, StandingRule } from './fields.js';
import { Holders } from './holders.js';
import { applyStops, Rounds, type RoundsOptions } from './rounds.js';
import { RuleWatcher } from './rule-watcher.js';
import type { Verdicts } from './verdicts.js';
import { WakeList } from './wake-list.js';

/** The refusals that a trial of a command's consequences hands on to the command. */
function refusalsIn(issues: readonly Issue[]): Issue[] {
  return issues.filter(
    ({ code, severity }) => severity === 'error' && (code === 'would-break' || code === 'blocks-route'),
  );
}

function endsWork({ before, after, natural }: Change): boolean {
  return natural || (!after && before?.work?.task === 'demolish');
}

/** Has standing rules judged at the right moments. Only a world whose catalog has some has this. */
export class Standing {
  private readonly placement: Placement;
  private readonly holders: Holders;
  private readonly wakes: WakeList;
  private readonly loaded: Worklist<number>;
  private readonly keepsRoutes: boolean;

  constructor(
    private readonly core: Core,
    private readonly verdicts: Verdicts,
    types: RuleTypes,
    all: readonly StandingRule[],
  ) {
    const { tx, hooks } = core;
    this.placement = core.use(placementFeature);
    const { buildings, pricing } = this.placement;
    this.holders = new Holders(core);
    this.wakes = new WakeList(core.journal);
    this.loaded = tx.worklist((ids) => this.judgeLoaded(ids));
    this.keepsRoutes = usesRule(core.catalog, 'keep-routes-open');
    buildings.reactions.push((before, after) => this.follow(before, after));
    this.watchAll(all, types);

    hooks.follow.push(() => this.conclude());
    core.use(clockFeature).afterFiring.push((mark) => this.run({ inTime: true }, mark));
    buildings.onceFinished.push(() => this.run({ isTrial: true }));
    if (all.some(({ refuses }) => refuses)) tx.partGuard = () => this.guardPart();
    if (all.some(({ outcome }) => outcome))
      for (const kind of buildings.kinds.all) buildings.activity.influential.add(kind);
    pricing.isHalted = (id) => verdicts.of(id).some(({ rule }) => rule.outcome === 'stop');
    pricing.speedAdjusters.push((speed, { id }) => (pricing.isHalted(id) ? 0 : speed));
  }

  /** Kinds that have the same rule, as by inheriting it, share one watcher. */
  private watchAll(all: readonly StandingRule[], types: RuleTypes): void {
    const { core, verdicts, holders, wakes } = this;
    const shared = new Map<string, { entry: RuleEntry; kinds: Kind[] }>();
    for (const { entry, kind } of all) {
      const key = JSON.stringify(entry);
      if (!shared.get(key)?.kinds.push(kind)) shared.set(key, { entry, kinds: [kind] });
    }
    const upgraders = new Map<string, number>();
    for (const kind of this.placement.buildings.kinds.all) {
      for (const target of (kind.fields as { upgrades?: string[] }).upgrades ?? [])
        upgraders.set(target, (upgraders.get(target) ?? 0) | kindBit(kind));
    }
    for (const { entry, kinds } of shared.values())
      new RuleWatcher({ core, types, verdicts, holders, wakes, upgraders }, kinds).nested([entry]);
  }

  private follow(before: Row | undefined, after: Row | undefined): void {
    const { verdicts, holders, wakes } = this;
    const [held, holds] = [before && verdicts.isHolder(before), after && verdicts.isHolder(after)];
    if (before?.lineage !== after?.lineage || before?.work?.target !== after?.work?.target) {
      if (before && held) holders.set(before, false);
      if (after && holds) holders.set(after, true);
    }
    const { id } = (after ?? before) as Row;
    if (this.core.tx.loading) {
      if (holds) this.loaded.push(id);
      return;
    }
    if (holds || verdicts.broken.get(id)) wakes.push(id);
    // What takes no tile is judged where its city stands.
    if (after && !(before?.kind === after.kind && samePose(before, after)))
      for (const lodger of this.placement.rules.tilelessOf(id)) wakes.push(lodger.id);
  }

  /** A load works out what is stopped, and removes nothing. */
  private judgeLoaded(ids: readonly number[]): void {
    const { placement, verdicts } = this;
    for (const id of ids) {
      const row = placement.buildings.store.rows.get(id);
      const failures = row ? verdicts.judge(row, true) : [];
      if (!row || failures.length === 0) continue;
      verdicts.broken.set(id, failures);
      applyStops(placement, verdicts, row);
    }
  }

  /** `mark` is where the journal stood before what is being followed. */
  private run(options: RoundsOptions, mark = 0): void {
    const { core, wakes } = this;
    if (!wakes.hasNew) return;
    const { changes } = this.placement.buildings;
    const guardsRoutes = (): boolean =>
      this.keepsRoutes && core.tx.sender === HOST && changes.since(mark).some(endsWork);
    new Rounds(core, this.verdicts, wakes, { ...options, guardsRoutes }).run();
  }

  private conclude(): void {
    const { tx } = this.core;
    const { report } = tx;
    if (!isLegal(report)) return;
    this.run({});
    if (tx.sender === HOST || tx.isReversing || tx.trusted || !isLegal(report)) return;
    const later: ReportWithBreaks = this.placement.buildings.readOnceFinished(
      () => true,
      () => tx.report,
    );
    if (later === report) return;
    for (const broken of later.breaks ?? []) addBreak(report, { ...broken, onceFinished: true });
    this.refuseWith(later.issues);
  }

  /** Lets a partial batch leave out a member that would break a rule, rather than be refused whole. */
  private guardPart(): void {
    const { core, wakes } = this;
    const { tx } = core;
    if (tx.sender === HOST || tx.depth > 0) return;
    const start = wakes.end;
    const judge = (): void => {
      wakes.skipTo(start);
      this.run({ isTrial: true });
    };
    tx.judgeLast(() => {
      if (tx.report.ok && wakes.end > start)
        this.refuseWith(tx.mute(() => tx.probe(judge, ({ issues }) => issues)));
    });
  }

  private refuseWith(found: readonly Issue[]): void {
    const { report } = this.core.tx;
    for (const issue of refusalsIn(found)) {
      report.issues.push(issue);
      report.ok = false;
    }
  }
}
