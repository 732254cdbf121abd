import { type Building, type BuildTool, getJobStatus, getStock, HOST, type MenuItem } from '../../index.js';
import { glyph } from './glyphs.js';
import { STALLS } from './panel-status.js';
import { type Child, h, type View } from './view.js';
import type { Wording } from './wording.js';

function percentOf({ progress }: Building): number {
  return Math.floor((progress ?? 0) * 100 + 1e-9);
}

/** What a player has on order for its stock, and what the menu shows of that and of the stock itself. */
export class MenuStock {
  private readonly orders: readonly Building[];

  constructor(private readonly tool: BuildTool) {
    this.orders = tool.player === HOST ? [] : getStock(tool.world, tool.player, { ready: false });
  }

  get hasOrders(): boolean {
    return this.orders.length > 0;
  }

  /** All of the orders that can change what is shown. */
  get digest(): string {
    return this.orders
      .map((order) => [order.id, percentOf(order), order.job && getJobStatus(order.job)])
      .join();
  }

  /** Whether choosing an item orders one, rather than starting to place one. */
  needsOrder({ definition, inStock }: MenuItem): boolean {
    return Boolean(definition.prebuilt) && !inStock && this.tool.player !== HOST;
  }

  /** The item's state as a CSS part. */
  stateOf({ kind, inStock }: MenuItem): 'stocked' | 'ordered' | undefined {
    if (inStock) return 'stocked';
    return this.leading(kind) && 'ordered';
  }

  /** The line that stands in for an item's price. */
  line({ kind, inStock, definition }: MenuItem, words: Wording): View[] | undefined {
    if (inStock)
      return [
        h('span', { part: 'stock' }, glyph('confirm'), words.text(definition.prebuilt ? 'ready' : 'inStock')),
      ];
    const order = this.leading(kind);
    if (!order?.job) return undefined;
    const stall = STALLS[getJobStatus(order.job)];
    const percent = `${percentOf(order)}%`;
    return [
      h('span', { part: 'stock' }, stall ? words.text(stall) : percent),
      h('span', { part: `progress ${stall ? 'stalled' : 'working'}`, style: `width: ${percent}` }),
    ];
  }

  /** The count on an item's corner. It selects one of them, so that the panel offers to pause, cancel or scrap it. */
  count({ kind, inStock = 0 }: MenuItem, words: Wording): Child {
    const { world, player, select } = this.tool;
    const ordered = this.orders.filter((order) => order.kind === kind).length;
    if (inStock + ordered === 0) return undefined;
    const label = words.text('showStock', { name: words.name('kind', kind), ready: inStock, ordered });
    const press = (): void => select((this.leading(kind) ?? getStock(world, player, { kind })[0])?.id);
    return h(
      'button',
      {
        part: 'count',
        key: `count ${kind}`,
        'data-stock': kind,
        tabindex: -1,
        'aria-label': label,
        title: label,
        press,
      },
      [inStock, ordered].filter(Boolean).join('+'),
    );
  }

  /** The order that is being worked on, or else the oldest. */
  private leading(kind: string): Building | undefined {
    const own = this.orders.filter((order) => order.kind === kind);
    return own.find(({ job }) => !job?.waiting) ?? own[0];
  }
}
