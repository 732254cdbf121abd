import { Emitter } from '../kernel/emitter.js';
import { consoleLogger } from '../kernel/logger.js';
import { storeyOf } from '../space/cell.js';
import type { Blueprint, Command, Point, Report } from '../world/index.js';
import { faceAim } from './edges.js';
import { type Intent, type Spot, spotOf, type ToolContext } from './intent.js';
import { areaOf, commandOf, shotOf } from './plan.js';
import { type Refusal, reportOf } from './refusals.js';
import { same, shareEqual } from './same.js';
import { previewWithShortfall } from './shortfall.js';
import { knownBuilding, occupantAt } from './sight.js';
import type { Aim, ToolEvents, ToolMode, ToolState } from './state.js';
import type { BuildOptions } from './types.js';
import { ghostOf } from './verdicts.js';
import { watchPreviews } from './watch.js';

/** What a tool remembers, the state that follows from it, and who is told. */
export class Session {
  intent: Intent = { mode: 'idle', options: {}, rotation: 0, mirrored: false, drag: 'none' };
  pointer: Spot | undefined;
  /** Picks at an offset from the pointer that last aimed. */
  pickNear: ((offset: Point) => Aim | undefined) | undefined;
  storey = 0;
  selected: number | undefined;
  blueprint: Blueprint | undefined;
  state = {} as ToolState;
  private emitter = new Emitter(consoleLogger);
  private executing = false;
  /** Whether the world may have changed since the last preview. */
  private stale = true;
  private readonly unwatch: () => void;

  constructor(private readonly context: ToolContext) {
    const onChange = (): void => {
      this.stale = true;
      if (!this.executing) this.refresh();
    };
    this.unwatch = watchPreviews(context.world, onChange, () => this.intent.aimed !== undefined);
    this.refresh();
  }

  get aim(): Spot | undefined {
    const { pin } = this.intent.options;
    const { grid, storeys } = this.context;
    return pin ? spotOf(grid, { cell: pin }, storeys > 1 ? storeyOf(pin) : 0) : this.pointer;
  }

  on<Type extends keyof ToolEvents>(type: Type, listener: (event: ToolEvents[Type]) => void): () => void {
    return this.emitter.on(type, ({ detail }: { detail: ToolEvents[Type] }) => listener(detail));
  }

  /** Queues an event, which the next `refresh` delivers. */
  tell<Type extends keyof ToolEvents>(type: Type, detail: ToolEvents[Type]): void {
    this.emitter.enqueue({ type, detail });
  }

  /** Starts a new intent, without telling anybody yet. */
  reset(mode: ToolMode, parts: Partial<Intent> = {}, given: BuildOptions = {}): void {
    const { projection, pick, freeFormStep, snapRadius, buildOptions, ...defaults } = this.context.options;
    const options = { ...defaults, ...given };
    const drag = options.drag ?? (parts.info?.definition.connects ? 'corner' : 'none');
    const { fillEnclosure = false, pin } = options;
    this.intent = { mode, options, rotation: 0, mirrored: false, drag, fillEnclosure, ...parts };
    if (pin) this.goTo(storeyOf(pin));
  }

  /** Takes the aim and any drag to a storey, without telling anybody yet. */
  goTo(z: number): void {
    const storey = Math.max(0, Math.min(z, this.context.storeys - 1));
    if (storey === this.storey) return;
    const lifted = ({ cell, point }: Spot): Spot => spotOf(this.context.grid, { cell, point }, storey);
    this.storey = storey;
    this.pointer &&= lifted(this.pointer);
    this.intent.trail &&= this.intent.trail.map(lifted);
  }

  enter(mode: ToolMode, parts?: Partial<Intent>, options?: BuildOptions): void {
    this.reset(mode, parts, options);
    if (!this.intent.moving) this.selected = undefined;
    this.derive();
    this.tell('started', this.state);
    this.emitter.deliver();
  }

  refresh(): void {
    this.derive();
    this.emitter.deliver();
  }

  /** Listeners hear of the outcome once `after` has settled what comes next, so they never see a state in between. */
  execute(command: Command, after?: (report: Report) => void): Report {
    const { world, player } = this.context;
    const { intent, executing } = this;
    let report: Report;
    this.executing = true;
    try {
      report = world.execute(player, command);
    } finally {
      this.executing = executing;
      this.stale = true;
    }
    // One of the world's listeners may have chosen another mode meanwhile.
    if (this.intent === intent) after?.(report);
    this.derive();
    this.tell(report.ok ? 'committed' : 'refused', { command, report });
    this.emitter.deliver();
    return report;
  }

  /** Tells of a refusal that needed no command to be executed. */
  refuse(command: Command, report: Report): Report {
    this.tell('refused', { command, report });
    this.refresh();
    return report;
  }

  /** Says why a click or key led to no command. An empty batch stands in for one. */
  decline(refusal: Refusal): Report {
    this.intent.trail = undefined;
    return this.refuse({ type: 'batch', commands: [] }, reportOf(this.context, refusal));
  }

  dispose(): void {
    this.unwatch();
    this.emitter = new Emitter(consoleLogger);
  }

  private derive(): void {
    const { context, state: last } = this;
    if (this.intent.moving && knownBuilding(context, this.intent.moving)?.kind !== this.intent.info?.kind) {
      this.reset(this.intent.options.once ? 'idle' : 'move');
    }
    const { intent, aim } = this;
    const selection = knownBuilding(context, this.selected);
    const { aimed } = intent;
    faceAim(context, intent, aim);
    if (this.stale) Object.assign(intent, { ordered: undefined, filled: undefined });
    const shot = shotOf(context, intent, aim);
    const command = shot ? shot.command : commandOf(context, intent, aim);
    const isCurrent = !this.stale && same(command, last.command);
    const report = isCurrent ? last.report : command && previewWithShortfall(context, command);
    const { ghost, cells } =
      isCurrent && !aimed && !last.aiming ? last : ghostOf(context, report, shot?.cells);
    this.stale = false;
    this.selected = selection?.id;
    this.state = shareEqual(last, {
      mode: intent.mode,
      aiming: aimed && { label: aimed.label, target: aimed.target },
      kind: intent.info?.kind,
      rotation: intent.rotation,
      mirrored: intent.mirrored,
      storey: this.storey,
      cell: aim?.cell,
      pinned: intent.options.pin !== undefined,
      occupant: aim && occupantAt(context, aim),
      selection,
      moving: intent.moving,
      drag: intent.drag,
      fillEnclosure: intent.fillEnclosure === true,
      dragging: intent.trail !== undefined,
      area: areaOf(context, intent, aim),
      blueprint: this.blueprint,
      command: isCurrent ? last.command : command,
      report,
      ghost,
      cells,
    });
    if (this.state !== last) this.tell('changed', this.state);
  }
}
