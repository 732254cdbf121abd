import { sumAmounts } from '../../features/economy/amounts.js';
import type { BuildTool, Panel, PanelAction } from '../../index.js';
import { breakLines } from './breaks.js';
import { modifierTexts } from './modifiers.js';
import type { PanelSlots } from './panel-slots.js';
import { type Child, h, type View } from './view.js';
import { formatSigned, reasonsView, type Wording } from './wording.js';

interface ActionButton {
  /** The command's type. */
  readonly type: string;
  readonly label: string;
  /** Without one, the button is greyed out. */
  readonly action: PanelAction | undefined;
  /** Tells apart buttons of one type. */
  readonly key?: string;
  readonly icon?: View;
}

function priceTexts({ report: { modifiers, cost, deferred } }: PanelAction, words: Wording): string[] {
  return modifierTexts(modifiers, { cost: sumAmounts(cost, deferred?.cost ?? {}) }, words);
}

/** The line under a button's name: its price, why, and any warning, or what bars it if that is not money. */
function termsView(action: PanelAction, words: Wording): Child {
  const { report } = action;
  const { issues, deferred } = report;
  const cost = sumAmounts(report.cost, deferred?.cost ?? {});
  const refund = sumAmounts(report.refund, deferred?.refund ?? {});
  const bars = issues.filter(({ code, severity }) => severity === 'error' && code !== 'cannot-afford');
  const price = words.amounts(cost, issues) ?? words.amounts(refund, [], formatSigned);
  const breaks = breakLines(report, words).map((line) => h('span', { part: 'breaks reason warning' }, line));
  if (!price && issues.length + breaks.length === 0) return undefined;
  const why = priceTexts(action, words).map((text) => h('span', { part: 'reason modifiers' }, text));
  return h(
    'span',
    { class: 'terms' },
    bars.length > 0 ? reasonsView(bars) : [price, breaks, reasonsView(issues), why],
  );
}

/** A button of one fixed size, whatever it has to say. Pressing a refused one shows its reasons in full. */
export function actionView(tool: BuildTool, words: Wording, button: ActionButton): View {
  const { type, label, action, key = type, icon } = button;
  const notes = action
    ? [
        ...action.report.issues.map(({ message }) => message),
        ...breakLines(action.report, words),
        ...priceTexts(action, words),
      ]
    : [];
  return h(
    'button',
    {
      part: 'action',
      key,
      'data-action': type,
      'aria-disabled': !action?.report.ok || undefined,
      title: notes.join('\n') || undefined,
      press: () => action && tool.execute(action.command),
    },
    icon,
    h('span', { class: 'words' }, h('span', { part: 'name' }, label), action && termsView(action, words)),
  );
}

function upgradesView(tool: BuildTool, panel: Panel, slots: PanelSlots, words: Wording): Child {
  const kinds = slots.isOwn && slots.upgrades > 0 ? panel.info.upgrades : [];
  const buttons = kinds.map((kind) =>
    actionView(tool, words, {
      type: 'upgrade',
      key: `to ${kind}`,
      label: words.text('upgradeTo', { name: words.name('kind', kind) }),
      action: panel.upgrades.find(({ info }) => info.kind === kind),
      icon: words.kindIcon(kind),
    }),
  );
  const spare = slots.upgrades - kinds.length;
  const note = kinds.length === 0 && slots.isOwn && words.text('fullyUpgraded');
  return [buttons, spare > 0 && h('span', { part: 'note vacant', style: `grid-row: span ${spare}` }, note)];
}

/** A button that starts one of the tool's modes. */
function modeView(type: 'move' | 'place', words: Wording, start: (() => void) | undefined): View {
  const press = (): void => start?.();
  return h(
    'button',
    { part: 'action', key: type, 'data-action': type, 'aria-disabled': !start || undefined, press },
    h('span', { part: 'name' }, words.text(type)),
  );
}

function stockView(tool: BuildTool, { building, store }: Panel, words: Wording): View {
  const { id, kind, stocked, work } = building;
  if (!stocked) return actionView(tool, words, { type: 'store', label: words.text('store'), action: store });
  return modeView('place', words, work ? undefined : () => tool.build(kind, { id }));
}

/** An order that is ready has no work to show its `cancel` beside. */
function removalView(tool: BuildTool, { building, demolish, cancel }: Panel, words: Wording): View {
  if (cancel && !building.job)
    return actionView(tool, words, {
      type: 'cancel',
      key: 'demolish',
      label: words.text('cancel'),
      action: cancel,
    });
  const label = words.text(building.stocked ? 'scrap' : 'demolish');
  return actionView(tool, words, { type: 'demolish', label, action: demolish });
}

/** What may be done to the building itself. Each action has a slot of its own, and is greyed out when it does not apply. */
export function actionsView(tool: BuildTool, panel: Panel, slots: PanelSlots, words: Wording): Child {
  const { id, enabled } = panel.building;
  const plain = (type: 'repair' | 'prebuild'): View =>
    actionView(tool, words, { type, label: words.text(type), action: panel[type] });
  const others = [
    slots.repair && plain('repair'),
    slots.setEnabled &&
      actionView(tool, words, {
        type: 'set-enabled',
        label: words.text(enabled === false ? 'switchOn' : 'switchOff'),
        action: panel.setEnabled,
      }),
    slots.move && modeView('move', words, panel.movable ? () => tool.move(id) : undefined),
    slots.stock && stockView(tool, panel, words),
    slots.prebuild && plain('prebuild'),
    slots.demolish && removalView(tool, panel, words),
  ];
  return [
    slots.upgrades > 0 &&
      h('div', { part: 'actions upgrades', key: 'upgrades' }, upgradesView(tool, panel, slots, words)),
    others.some(Boolean) && h('div', { part: 'actions', key: 'others' }, others),
  ];
}
