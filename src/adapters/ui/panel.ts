import {
  type Building,
  type BuildTool,
  getPanel,
  getYields,
  type Job,
  type Panel,
  type PanelAction,
  watchWorld,
} from '../../index.js';
import { yieldsView } from './effects.js';
import { ToolElement } from './element.js';
import { glyph } from './glyphs.js';
import { type Child, h, type View } from './view.js';
import { formatSigned, reasonsView, type Wording } from './wording.js';

const STYLE = `
:host { width: 19em; max-width: 100%; }
[part~=panel] { display: grid; gap: .55em; max-height: 100%; padding: .7em; overflow-y: auto; }
header { display: flex; align-items: center; gap: .6em; }
header > div { flex: 1; min-width: 0; }
[part~=close] { align-self: start; padding: .3em; background: none; color: var(--muted); }
[part~=meter] { font-size: .93em; }
[part~=bar] { height: .45em; margin-top: .25em; overflow: hidden; border-radius: 1em; background: var(--line); }
[part~=fill] { height: 100%; background: var(--progress); }
[part~=healthy] { background: var(--good); }
[part~=hurt] { background: var(--accent); }
[part~=critical] { background: var(--bad); }
[part~=workers] { gap: .5em; }
[part~=workers] > :first-child { flex: 1; }
[part~=step] { padding: .25em; }
[part~=actions] { display: flex; flex-wrap: wrap; gap: .3em; }
[part~=action] { flex: 1 1 100%; padding: .5em .6em; text-align: start; }
[part~=action].bare { flex-basis: 40%; }
[part~=action] [part~=row] { gap: .5em; }
[part~=action] [part~=name] { flex: 1; }
[part~=action] [part~=amounts] { justify-content: end; max-width: 45%; font-size: .93em; }
[part~=action] [part~=kind-icon], [part~=action] [part~=initial] { width: 1.8em; height: 1.8em; }
@media (pointer: coarse) { button { min-width: 2.8em; min-height: 2.8em; } .glyph { margin: auto; } }
`;

function meter(key: string, label: string, figure: string, share: number, tone: string): View {
  const percent = Math.floor(share * 100);
  return h(
    'div',
    { part: `meter ${key}`, key },
    h('div', { part: 'row', 'aria-hidden': true }, h('span', {}, label), h('b', {}, figure)),
    h(
      'div',
      {
        part: 'bar',
        role: key === 'health' ? 'meter' : 'progressbar',
        'aria-label': label,
        'aria-valuenow': percent,
        'aria-valuetext': figure,
      },
      h('div', { part: `fill ${tone}`, style: `width: ${percent}%` }),
    ),
  );
}

function healthView({ building: { health }, info }: Panel, words: Wording): Child {
  if (health === null || info.health === null) return undefined;
  const share = health / info.health;
  const tone = share > 0.5 ? 'healthy' : share > 0.25 ? 'hurt' : 'critical';
  return meter('health', words.text('health'), `${health} / ${info.health}`, share, tone);
}

function workView({ work, progress }: Building, job: Job, words: Wording): View {
  const label =
    work === 'build'
      ? words.text('building')
      : words.text('upgrading', { name: words.name('kind', job.kind) });
  const time = words.text('timeLeft', { time: Math.ceil(job.timeLeft) });
  const status = job.paused ? words.text('paused') : job.waiting ? words.text('waiting') : time;
  return meter(
    'progress',
    label,
    `${Math.floor((progress ?? 0) * 100)}% · ${status}`,
    progress ?? 0,
    'working',
  );
}

function workersView(tool: BuildTool, panel: Panel, job: Job, words: Wording): View {
  const step = (key: 'addWorker' | 'removeWorker'): View => {
    const action = panel[key];
    const state = { 'aria-label': words.text(key), 'aria-disabled': !action?.report.ok || undefined };
    const press = (): unknown => action && tool.execute(action.command);
    return h('button', { part: 'step', key, ...state, press }, glyph(key === 'addWorker' ? 'plus' : 'minus'));
  };
  const isOwn = panel.cancel !== undefined;
  return h(
    'div',
    { part: 'workers row' },
    h('span', {}, words.text('workers')),
    isOwn && step('removeWorker'),
    h('b', {}, `${job.workers} / ${job.maxWorkers}`),
    isOwn && step('addWorker'),
  );
}

function actionsView(tool: BuildTool, panel: Panel, words: Wording): Child {
  function button(key: string, label: string, action: PanelAction | undefined, icon?: View): Child {
    if (!action) return undefined;
    const { ok, cost, refund, issues } = action.report;
    const price = words.amounts(cost, issues) ?? words.amounts(refund, [], formatSigned);
    return h(
      'button',
      {
        part: 'action',
        key,
        class: price || icon || issues.length > 0 ? undefined : 'bare',
        'data-action': action.command.type,
        'aria-disabled': !ok || undefined,
        press: () => tool.execute(action.command),
      },
      h('span', { part: 'row' }, icon, h('span', { part: 'name' }, label), price),
      reasonsView(issues),
    );
  }
  const press = (event: MouseEvent): void => {
    (event.currentTarget as HTMLElement).blur();
    tool.move(panel.building.id);
  };
  const buttons = [
    ...panel.upgrades.map(({ info: { kind }, ...action }) =>
      button(
        `to ${kind}`,
        words.text('upgradeTo', { name: words.name('kind', kind) }),
        action,
        words.kindIcon(kind),
      ),
    ),
    button('repair', words.text('repair'), panel.repair),
    button('pause', words.text(panel.resume ? 'resume' : 'pause'), panel.resume ?? panel.pause),
    panel.movable &&
      h(
        'button',
        { part: 'action', key: 'move', class: 'bare', 'data-action': 'move', press },
        words.text('move'),
      ),
    button('cancel', words.text('cancelWork'), panel.cancel),
    button('demolish', words.text('demolish'), panel.demolish),
  ];
  return buttons.some(Boolean) && h('div', { part: 'actions' }, buttons);
}

/** `<groundplan-panel>`: the selected building and what may be done to it. Its children are shown above the actions. */
export class PanelElement extends ToolElement {
  /** Kept from frame to frame, so that progress costs no previews. */
  #panel: Panel | undefined;

  constructor() {
    super(STYLE);
  }

  /** @internal */
  protected override follow(tool: BuildTool): (() => void)[] {
    const { world, player } = tool;
    const shownId = (): number | undefined =>
      tool.state.mode === 'idle' ? tool.state.selection?.id : undefined;
    const reload = (): void => {
      const id = shownId();
      this.#panel = id === undefined ? undefined : getPanel(world, player, id);
      this.render();
    };
    const showProgress = (): void => {
      const building = this.#panel?.building.job && world.building(this.#panel.building.id);
      if (!this.#panel || !building || building.progress === this.#panel.building.progress) return;
      this.#panel = { ...this.#panel, building };
      this.render();
    };
    reload();
    return [
      watchWorld(world, reload),
      world.on('executed', showProgress),
      tool.on('changed', () => shownId() === this.#panel?.building.id || reload()),
    ];
  }

  /** @internal */
  protected view(tool: BuildTool, words: Wording): Child {
    const panel = this.#panel;
    if (!panel) return undefined;
    const { building, info } = panel;
    const { job, level, owner } = building;
    const notes = [
      owner !== tool.player && owner,
      (level > 0 || info.upgrades.length > 0) && words.text('level', { level: level + 1 }),
      !building.active && building.work !== 'build' && words.text('inactive'),
    ];
    return h(
      'section',
      { part: 'panel box', 'aria-labelledby': 'title' },
      h(
        'header',
        {},
        words.kindIcon(info.kind),
        h(
          'div',
          {},
          h('h2', { part: 'title', id: 'title' }, words.name('kind', info.kind)),
          h('span', { part: 'note' }, notes.filter(Boolean).join(' · ')),
        ),
        h(
          'button',
          { part: 'close', 'aria-label': words.text('close'), press: () => tool.select() },
          glyph('cancel'),
        ),
      ),
      info.description && h('span', { part: 'note description' }, info.description),
      healthView(panel, words),
      job && workView(building, job, words),
      job && job.maxWorkers > 0 && workersView(tool, panel, job, words),
      owner === tool.player && yieldsView(getYields(tool.world, building.id), words),
      h('slot', {}),
      actionsView(tool, panel, words),
    );
  }
}
