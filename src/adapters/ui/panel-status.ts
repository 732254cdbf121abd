import { type BuildTool, getJobStatus, getStatus, type Job, type Panel } from '../../index.js';
import { glyph } from './glyphs.js';
import type { AnyLabelKey } from './labels.js';
import { actionView } from './panel-actions.js';
import type { PanelSlots } from './panel-slots.js';
import { type Child, h, type View } from './view.js';
import type { Wording } from './wording.js';

export const STALLS: Readonly<Record<string, AnyLabelKey>> = {
  'no-materials': 'plan',
  paused: 'paused',
  queued: 'waiting',
  'no-workers': 'noWorkers',
  'no-money': 'noMoney',
  blocked: 'blocked',
  stopped: 'stopped',
};

function meter(key: string, label: string, figure: string, share: number, tone: string): View {
  const percent = Math.floor(share * 100);
  return h(
    'div',
    { part: `meter ${key}`, key },
    h('div', { part: 'row', 'aria-hidden': true }, h('span', {}, label), h('b', { title: figure }, figure)),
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

/** Takes the room of a part that is not there just now, unless the game's style hides that part. */
function spacer(part: string): View {
  return h('div', { part, class: 'spacer' });
}

export function healthView({ building: { health }, info }: Panel, words: Wording): View {
  if (health === null || info.health === null) return spacer('meter health');
  const share = health / info.health;
  const tone = share > 0.5 ? 'healthy' : share > 0.25 ? 'hurt' : 'critical';
  return meter('health', words.text('health'), `${health} / ${info.health}`, share, tone);
}

function taskOf({ building }: Panel, job: Job, words: Wording): string {
  if (job.task) return words.text(job.task === 'demolish' ? 'demolishing' : 'repairing');
  if (building.work === 'upgrade') return words.text('upgrading', { name: words.name('kind', job.kind) });
  return words.text(getStatus(building) === 'no-materials' ? 'plan' : 'building');
}

function progressView(panel: Panel, job: Job, words: Wording): View {
  const share = panel.building.progress ?? 0;
  const label = taskOf(panel, job, words);
  if (getStatus(panel.building) === 'no-materials') {
    const lacks = Object.entries(job.owed ?? {}).map(
      ([name, amount]) => `${amount} ${words.name('resource', name)}`,
    );
    return meter('progress', label, words.text('needs', { amounts: lacks.join(', ') }), share, 'stalled');
  }
  const status = getJobStatus(job);
  const isWorking = status === 'working';
  const outlook = isWorking
    ? words.text('timeLeft', { time: Math.ceil(job.timeLeft) })
    : words.text(STALLS[status] ?? 'inactive');
  const figure = `${Math.floor(share * 100)}% · ${outlook}`;
  return meter('progress', label, figure, share, isWorking ? 'working' : 'stalled');
}

function workersView(tool: BuildTool, panel: Panel, job: Job, words: Wording): View {
  if (job.maxWorkers === 0) return spacer('workers');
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

/** The work under way, and its buttons. With none it keeps its size, and shows `idle` instead. */
export function workView(
  tool: BuildTool,
  panel: Panel,
  slots: PanelSlots,
  words: Wording,
  idle: Child,
): View {
  const { job } = panel.building;
  if (!job) {
    const spacers = [
      spacer('meter progress'),
      slots.workers && spacer('workers'),
      slots.isOwn && spacer('actions'),
    ];
    return h('div', { part: 'work' }, spacers, h('div', { class: 'idle scrolls-y' }, idle));
  }
  const type = job.paused ? 'resume' : 'pause';
  const buttons = [
    actionView(tool, words, { type, key: 'pause', label: words.text(type), action: panel[type] }),
    actionView(tool, words, { type: 'cancel', label: words.text('cancelWork'), action: panel.cancel }),
  ];
  return h(
    'div',
    { part: 'work' },
    progressView(panel, job, words),
    slots.workers && workersView(tool, panel, job, words),
    slots.isOwn && h('div', { part: 'actions' }, buttons),
  );
}
