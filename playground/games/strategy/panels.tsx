import { type Building, type BuildOptions, getFields, getQueue } from 'groundplan';
import type { BuildingAction } from 'groundplan/ui';
import type { JSX } from 'preact';
import { type Board, type Shell, showMessage, speedButtons } from '../../shell/index.js';
import { QueueList } from '../../shell/queue-list.js';
import { showView } from '../../shell/sheet.js';
import { BuildingPanel } from './building-panel.js';
import { offersOf, timeFor } from './offers.js';
import type { PowerOverlay } from './power-overlay.js';
import { PLAYER } from './state.js';
import type { Strategy } from './strategy.js';
import { training } from './training.js';
import './strategy.css';

interface ToggleProps {
  readonly label: string;
  readonly hint: string;
  readonly isOn: boolean;
  readonly press: () => void;
}

function inSeconds(time: number): string {
  return `${time} s`;
}

function Toggle({ label, hint, isOn, press }: ToggleProps): JSX.Element {
  return (
    <button type="button" title={hint} aria-pressed={isOn} onClick={press}>
      {label}
    </button>
  );
}

/** The game's own controls, round the library's menu and panel. */
export class Panels {
  private queuesOrders = false;
  private isRallying = false;
  private readonly views: (() => void)[];

  constructor(
    shell: Shell,
    private readonly board: Board,
    private readonly game: Strategy,
    private readonly power: PowerOverlay,
  ) {
    const { ui, tool, hud, playing: signal } = board;
    // Beside the mouse, it would cover the buildings that it speaks of.
    ui.tooltip.toggleAttribute('docked', true);
    ui.menu.actions = ['demolish'];
    ui.menu.buildOptions = () => this.buildOptions();
    ui.panel.actions = (building) => this.offers(building);
    this.views = [
      showView(board, hud, () => this.commands()),
      showView(board, shell.stage.element, () => this.orders()),
      showView(board, ui.panel, () => this.selection()),
    ];
    hud.append(...speedButtons(shell, board));
    tool.on('started', () => {
      this.isRallying = false;
    });
    // A new site is selected, so that more workers are a click away.
    tool.on('committed', ({ report: { placed } }) => {
      const site = board.world.building(placed[0] ?? 0);
      if (tool.state.mode === 'idle' && site?.job?.maxWorkers) tool.select(site.id);
    });
    tool.on('picked', ({ cell }) => {
      if (!this.isRallying) return;
      this.isRallying = false;
      game.combat.rally(PLAYER, cell);
      tool.select();
    });
    shell.onKey('o', () => this.togglePower(), signal);
    shell.onKey('g', () => this.toggleRallying(), signal);
    shell.onKey('escape', () => this.isRallying && this.toggleRallying(), signal);
  }

  update(): void {
    for (const update of this.views) update();
  }

  private buildOptions(): BuildOptions {
    return { queue: this.queuesOrders, once: !this.queuesOrders };
  }

  /** The panel previews each command, for its price or the reason that it is refused. */
  private offers({ id, kind, owner }: Building): BuildingAction<typeof training>[] {
    const { world } = this.game;
    if (owner !== PLAYER) return [];
    return offersOf(getFields(world, training).kind(kind)).map((offer) => ({
      label: `${offer.unit ? 'Train ' : ''}${offer.name} · ${timeFor(getFields(world, training).kind(kind), offer)} s`,
      command: { type: 'strategy:order', id, offer: offer.key },
    }));
  }

  private togglePower(): void {
    this.power.isPinned = !this.power.isPinned;
    this.power.draw();
  }

  private toggleQueueing(): void {
    const { tool } = this.board;
    const { mode, kind } = tool.state;
    this.queuesOrders = !this.queuesOrders;
    if (mode === 'build' && kind) tool.build(kind, this.buildOptions());
  }

  private toggleRallying(): void {
    this.board.tool.select();
    this.isRallying = !this.isRallying;
    if (this.isRallying) showMessage('Pick where your soldiers should march.');
  }

  private commands(): JSX.Element {
    const { crews, combat } = this.game;
    return (
      <>
        <span class="idle" title="Idle workers">
          <span>Idle workers </span>
          <img src={this.board.pictures.icon('worker')} alt="" />
          <b>{crews.idle(PLAYER).length}</b>/{crews.workersOf(PLAYER).length}
        </span>
        <div class="toggles">
          <Toggle
            label="Power"
            hint="Show the power grid"
            isOn={this.power.isPinned}
            press={() => this.togglePower()}
          />
          <Toggle
            label="Queue"
            hint="Build new orders one after another"
            isOn={this.queuesOrders}
            press={() => this.toggleQueueing()}
          />
          <Toggle
            label={`March (${combat.soldiersOf(PLAYER).length})`}
            hint="Pick where your soldiers march"
            isOn={this.isRallying}
            press={() => this.toggleRallying()}
          />
        </div>
      </>
    );
  }

  private orders(): JSX.Element | null {
    const { board } = this;
    const orders = getQueue(board.world, { player: PLAYER });
    const defences = getQueue(board.world, { player: PLAYER, queueName: 'defence' });
    if (orders.length + defences.length === 0) return null;
    const { mode, selection } = board.tool.state;
    const isAiming = mode !== 'idle' || selection !== undefined || this.isRallying;
    return (
      <aside class={`orders card ${isAiming || !this.queuesOrders ? 'spare' : ''}`} aria-label="Orders">
        {orders.length > 0 && <QueueList board={board} orders={orders} duration={inSeconds} />}
        {defences.length > 0 && <h3>Defences</h3>}
        {defences.length > 0 && (
          <QueueList board={board} orders={defences} duration={inSeconds} label="Defences" />
        )}
      </aside>
    );
  }

  private selection(): JSX.Element | null {
    const { board, game } = this;
    const building = board.world.building(board.tool.state.selection?.id ?? 0);
    if (building?.owner === null) return <p>Deserted. A soldier who reaches it captures it.</p>;
    return building?.owner === PLAYER ? (
      <BuildingPanel key={building.id} board={board} game={game} building={building} />
    ) : null;
  }
}
