import { sumAmounts } from '../../features/economy/amounts.js';
import type { BuildTool, Piece, Point, Report, ToolOutcome, ToolState } from '../../index.js';
import { ShownState } from '../../tools/shown-state.js';
import { besideGhost } from './beside-ghost.js';
import { breakLines } from './breaks.js';
import { networksView, yieldsView } from './effects.js';
import { ToolElement } from './element.js';
import { auraView, modifiersView } from './modifiers.js';
import { type Child, h, type View } from './view.js';
import { formatSigned, reasonsView, type Wording } from './wording.js';

const STYLE = `
:host { width: fit-content; max-width: 100%; }
[part~=tooltip] { display: grid; gap: .15em; width: max-content; max-width: min(20em, 100%); padding: .5em .7em; pointer-events: none; }
[part~=tooltip].floating { position: fixed; top: 0; left: 0; z-index: 2; max-width: min(20em, 90vw); }
[part~=refused] { border-color: color-mix(in srgb, var(--bad) 60%, transparent); }
`;

const NOTICE_MILLISECONDS = 3000;

/** The ghost without what falls because of it. */
function aimedPieces({ ghost, report }: ToolState): readonly Piece[] {
  const fallen = new Set<number | undefined>(report?.breaks?.map(({ id }) => id));
  return ghost.filter(({ action, id }) => action !== 'remove' || !fallen.has(id));
}

function titleOf(state: ToolState, words: Wording): string {
  const { mode, aiming, occupant, kind, report } = state;
  if (aiming?.target === 'building' && occupant)
    return `${aiming.label}: ${words.name('kind', occupant.kind)}`;
  if (aiming) return aiming.label;
  const pieces = aimedPieces(state).filter(({ action }) => mode === 'demolish' || action !== 'remove');
  const total = Math.max(pieces.length, report?.kept?.length ?? 0);
  const count = pieces.filter(({ ok }) => ok).length;
  const name = mode === 'build' ? words.name('kind', kind ?? '') : mode === 'idle' ? '' : words.text(mode);
  if (total > 1 && count > 0 && count < total) return words.text('someOf', { name, count, total });
  if (total > 1) return words.text('count', { name, count: total });
  if (mode === 'build' || pieces.length === 0) return name;
  const subject = words.kinds(pieces);
  return mode === 'upgrade' ? words.text('upgradeTo', { name: subject }) : `${name}: ${subject}`;
}

function moneyRow(part: string, label: string, amounts: View | undefined): Child {
  return amounts && h('div', { part: `${part} row` }, h('span', { part: 'note' }, label), amounts);
}

function previewView(tool: BuildTool, state: ToolState, report: Report, words: Wording): Child {
  const cost = words.amounts(report.cost, report.ok ? [] : report.issues);
  const refund = words.amounts(report.refund, [], formatSigned);
  const taken = state.ghost.filter(({ action, id, ok }) => action === 'place' && id && ok).length;
  const replaced =
    state.mode === 'demolish' ? [] : aimedPieces(state).filter(({ action }) => action === 'remove');
  return [
    h('span', { part: 'title' }, titleOf(state, words)),
    replaced.length > 0 &&
      h(
        'span',
        { part: 'note' },
        words.text(state.aiming ? 'removes' : 'replaces', { names: words.kinds(replaced) }),
      ),
    breakLines(report, words).map((line) => h('span', { part: 'breaks reason warning' }, line)),
    taken > 0 && h('span', { part: 'note stock' }, words.text('fromStock', { count: taken })),
    moneyRow('cost', words.text('cost'), cost),
    moneyRow('cost later', words.text('costLater'), words.amounts(report.deferred?.cost ?? {})),
    modifiersView(report.modifiers, { cost: sumAmounts(report.cost, report.deferred?.cost ?? {}) }, words),
    moneyRow('refund', words.text('refund'), refund),
    moneyRow(
      'refund later',
      words.text('refundLater'),
      words.amounts(report.deferred?.refund ?? {}, [], formatSigned),
    ),
    yieldsView(report.yields, words),
    report.aura && auraView(report.aura, words),
    report.networks && networksView(report.networks, tool, words),
    reasonsView(report.issues),
  ];
}

function isShownByGhost(state: ToolState, { report }: ToolOutcome): boolean {
  return report.issues.every(({ message }) =>
    state.report?.issues.some((shown) => shown.message === message),
  );
}

/**
 * `<groundplan-tooltip>`: the ghost's cost, refund, yields, modifiers and network effects, and the first four reasons
 * against it. It floats beside a mouse's ghost. With touch or keys, while the tool is pinned, or with the attribute
 * `docked`, it stays where the page lays it out. For screen readers it is a live region, which also gives the
 * cursor's cell and occupant.
 *
 * CSS parts: `tooltip` (`refused`), `cost` and `refund`.
 */
export class TooltipElement extends ToolElement {
  #mouse: Point | undefined;
  /** A refusal that no ghost explains, such as that of an undo. */
  #notice: Report | undefined;
  #shown: ShownState | undefined;

  constructor() {
    super(STYLE);
  }

  /** @internal */
  protected override follow(tool: BuildTool): (() => void)[] {
    this.#shown = new ShownState(tool);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const notify = (report?: Report): void => {
      clearTimeout(timer);
      if (report) timer = setTimeout(notify, NOTICE_MILLISECONDS);
      this.#notice = report;
      this.render();
    };
    const track = (event: Event): void => {
      const { pointerType, clientX: x, clientY: y } = event as PointerEvent;
      this.#mouse = pointerType === 'touch' ? undefined : { x, y };
      this.#place();
    };
    let { cell } = tool.state;
    const onChange = (state: ToolState): void => {
      const hasNewGhost = state.report !== undefined && state.cell !== cell;
      cell = state.cell;
      if (hasNewGhost) notify();
      else this.render();
    };
    const types = ['pointermove', 'pointerdown'];
    for (const type of types) window.addEventListener(type, track, true);
    return [
      tool.on('changed', onChange),
      tool.on('nudged', () => {
        this.#mouse = undefined;
        this.render();
      }),
      tool.on('started', () => notify()),
      tool.on('committed', () => notify()),
      tool.on('refused', (refusal) =>
        notify(isShownByGhost(tool.state, refusal) ? undefined : refusal.report),
      ),
      () => {
        for (const type of types) window.removeEventListener(type, track, true);
        clearTimeout(timer);
        this.#notice = undefined;
        this.#shown?.dispose();
        this.#shown = undefined;
      },
    ];
  }

  /** @internal */
  protected override render(): void {
    super.render();
    this.#place();
  }

  /** @internal */
  protected view(tool: BuildTool, words: Wording): Child {
    const state = this.#shown?.get() ?? tool.state;
    const { cell, occupant } = state;
    const report = this.#notice ?? state.report;
    const content =
      report && (this.#notice ? reasonsView(report.issues) : previewView(tool, state, report, words));
    // The cursor is spoken only to those who move it without a mouse.
    const place = cell &&
      !this.#mouse && [
        words.text('cursor', { ...cell }),
        occupant && `, ${words.name('kind', occupant.kind)}`,
      ];
    return h(
      'div',
      { role: 'status' },
      h('span', { class: 'unseen' }, place),
      report && h('div', { part: report.ok ? 'tooltip box' : 'tooltip box refused' }, content),
    );
  }

  #place(): void {
    const { tool } = this;
    const box = this.root.querySelector<HTMLElement>('[part~=tooltip]');
    if (!box || !tool) return;
    const mouse = this.hasAttribute('docked') || tool.state.pinned ? undefined : this.#mouse;
    box.classList.toggle('floating', mouse !== undefined);
    const corner = mouse && besideGhost(tool, mouse, box.offsetWidth, box.offsetHeight);
    box.style.translate = corner ? `${corner.x}px ${corner.y}px` : '';
  }
}
