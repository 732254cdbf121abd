import { type BuildTool, getCaps, getCatalog, getIncome, getWorkers } from '../../index.js';
import { ToolElement } from './element.js';
import { type Child, h } from './view.js';
import { formatNumber, formatSigned, type Wording } from './wording.js';

const STYLE = `
:host { width: fit-content; max-width: 100%; }
[part~=resources] { display: flex; flex-wrap: wrap; gap: .2em 1.1em; margin: 0; padding: .5em .85em; list-style: none; }
[part~=resource] { display: flex; align-items: center; gap: .35em; }
[part~=amount] { gap: .3em; font-size: 1.07em; }
[part~=resource-icon] { font-size: 1.15em; }
[part~=income] { font-size: .86em; }
@media (max-width: 640px) { [part~=resources] { gap: .2em .8em; padding: .45em .7em; font-size: .9em; } }
`;

/**
 * `<groundplan-resources>`: the player's balances, caps, income and free workers.
 *
 * CSS parts: `resources`, `resource` and `income`.
 */
export class ResourcesElement extends ToolElement {
  constructor() {
    super(STYLE);
  }

  /** @internal */
  protected view({ world, player }: BuildTool, words: Wording): Child {
    const income = new Map(Object.entries(getIncome(world, player)));
    const caps = new Map(Object.entries(getCaps(world, player)));
    // What cities build with has an income, and as a rule no balance.
    const builtWith = Object.values(getCatalog(world).buildings).map(({ city }) => city?.buildsWith);
    const { free, total } = getWorkers(world, player);
    const rows = Object.entries(world.resources(player)).map(([resource, balance]) => {
      const amount = income.get(resource) ?? 0;
      const cap = caps.get(resource);
      const figure = balance === 0 && builtWith.includes(resource) ? '' : formatNumber(balance);
      const tone = amount > 0 ? 'gain' : 'loss';
      return h(
        'li',
        { part: 'resource', key: resource, 'data-resource': resource },
        words.amount(
          resource,
          cap === undefined ? figure : words.text('capped', { amount: figure, cap: formatNumber(cap) }),
        ),
        amount !== 0 &&
          h('span', { part: `income ${tone}` }, words.text('income', { amount: formatSigned(amount) })),
      );
    });
    if (total > 0) {
      const figures = [
        h('b', {}, `${free} / ${total}`),
        h('span', { class: 'unit' }, ` ${words.text('workers')}`),
      ];
      rows.push(h('li', { part: 'resource workers' }, figures));
    }
    return rows.length > 0 && h('ul', { part: 'resources box', 'aria-label': words.text('resources') }, rows);
  }
}
