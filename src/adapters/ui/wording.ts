import { type Amounts, getCatalog, type Issue, type World } from '../../index.js';
import { type AnyLabelKey, ENGLISH, type IconSource, type Labels, type Subject } from './labels.js';
import { type Child, h, type View } from './view.js';

const MOST_REASONS = 4;

export function formatNumber(amount: number): string {
  return String(Number(amount.toFixed(2))).replace('-', '−');
}

export function formatSigned(amount: number): string {
  return (amount > 0 ? '+' : '') + formatNumber(amount);
}

/** Each reason once, errors first. Of several shortfalls, only the first is told. */
export function reasonsView(issues: readonly Issue[]): Child {
  const distinct = new Map<string, Issue>();
  const errorsFirst = [...issues].sort(
    (a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'),
  );
  for (const issue of errorsFirst) {
    const key = issue.code === 'cannot-afford' ? issue.code : issue.message;
    if (!distinct.has(key)) distinct.set(key, issue);
  }
  const shown = [...distinct.values()].slice(0, MOST_REASONS);
  return shown.map(({ message, severity }) => h('span', { part: `reason ${severity}` }, message));
}

/** Turns the game's things into words and pictures. */
export class Wording {
  constructor(
    private readonly world: World,
    private readonly labels: Labels,
    private readonly source: IconSource | undefined,
    private readonly pictured: Map<string, boolean>,
  ) {}

  text(key: AnyLabelKey, gaps: Readonly<Record<string, string | number>> = {}): string {
    return (this.labels[key] ?? ENGLISH[key]).replace(/\{(\w+)\}/g, (gap, name: string) =>
      String(gaps[name] ?? gap),
    );
  }

  name(type: Subject['type'], name: string): string {
    const entry = type === 'kind' ? getCatalog(this.world).buildings[name] : undefined;
    return this.labels.name?.({ type, name }) ?? entry?.name ?? name;
  }

  /** Such as "Hut, Door × 2". */
  kinds(things: readonly { readonly kind: string }[]): string {
    const counts = new Map<string, number>();
    for (const { kind } of things) counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const named = [...counts].map(([kind, count]) => ({ name: this.name('kind', kind), count }));
    return named.map((gaps) => (gaps.count > 1 ? this.text('count', gaps) : gaps.name)).join(', ');
  }

  /** A kind with no picture gets its initial. */
  kindIcon(kind: string): View {
    const [initial = ''] = this.name('kind', kind);
    return this.icon('kind', kind) ?? h('span', { part: 'icon initial', 'aria-hidden': true }, initial);
  }

  /** A figure with its resource's icon, or else its name. Screen readers get the name either way. */
  amount(resource: string, figure: string, isShort = false): View {
    const icon = this.icon('resource', resource);
    const name = this.name('resource', resource);
    return h(
      'span',
      { part: isShort ? 'amount short' : 'amount', key: resource, title: icon && name },
      icon,
      h('b', {}, figure),
      h('span', { class: icon ? 'unseen' : 'unit' }, ` ${name} `),
    );
  }

  /** Marks the resources that the issues say are missing. */
  amounts(amounts: Amounts, issues: readonly Issue[] = [], format = formatNumber): View | undefined {
    const missing = issues.flatMap(({ code, params }) =>
      code === 'cannot-afford' ? Object.keys(params.missing ?? {}) : [],
    );
    const views = Object.entries(amounts).map(([resource, amount]) =>
      this.amount(resource, format(amount), missing.includes(resource)),
    );
    return views.length > 0 ? h('span', { part: 'amounts' }, views) : undefined;
  }

  private icon(type: 'kind' | 'resource', name: string): View | undefined {
    const key = `${type} ${name}`;
    if (!this.pictured.has(key)) this.pictured.set(key, Boolean(this.source?.({ type, name })));
    if (!this.pictured.get(key)) return undefined;
    const fill = (): Node | string => {
      const picture = this.source?.({ type, name }) ?? '';
      if (typeof picture !== 'string') return picture;
      return Object.assign(document.createElement('img'), { src: picture, alt: '', draggable: false });
    };
    return h('span', { part: `icon ${type}-icon`, key, 'aria-hidden': true, fill });
  }
}
