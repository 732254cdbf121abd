import { getKind, getQueue } from 'groundplan';
import type { JSX } from 'preact';
import type { Board } from '../../shell/index.js';
import { Bar, ResourceIcon, showView } from '../../shell/sheet.js';
import { CityScreen } from './city-screen.js';
import { CULTURE_TO_WIN, type Empire, PLAYER, type Worker } from './empire.js';
import type { Orders } from './orders.js';
import { describeWork } from './work-words.js';
import './empire.css';

interface Props {
  readonly board: Board;
  readonly game: Empire;
  readonly orders: Orders;
}

function statusOf({ board, game }: Props, worker: Worker): string {
  const site = game.siteOf(worker);
  if (site) return describeWork(board.world, site);
  if (worker.goal) return 'Walking';
  return worker.moves > 0 ? 'Idle' : 'Out of moves';
}

/** A button for each city and worker, with what it is doing. */
function Dock(props: Props): JSX.Element {
  const { board, game, orders } = props;
  const entry = (sprite: string, name: string, status: string, press: () => void): JSX.Element => (
    <button key={name} type="button" onClick={press}>
      <img src={board.pictures.icon(sprite)} alt="" />
      <b>{name}</b>
      <small class={status === 'Idle' ? 'idle' : ''}>{status}</small>
    </button>
  );
  const cities = game.cities().map(({ id }) => {
    const [order] = getQueue(board.world, { city: id });
    const status = order && describeWork(board.world, order);
    return entry('city', game.nameOf(id), status ?? 'Idle', () => orders.openCity(id));
  });
  const workers = game.state.workers.map((worker, index) =>
    entry('worker', `Worker ${index + 1}`, statusOf(props, worker), () => orders.findWorker(worker)),
  );
  return (
    <nav class="dock card" aria-label="Cities and workers">
      {cities}
      {workers}
    </nav>
  );
}

function Prompt({ text, action, press }: { text: string; action: string; press: () => void }): JSX.Element {
  return (
    <>
      <span class="prompt" role="status">
        {text}
      </span>
      <button key={action} type="button" onClick={press}>
        {action}
      </button>
    </>
  );
}

/** What the player is asked to pick, or else how the game stands. It is in the bar, so that it covers no hex. */
function Situation(props: Props): JSX.Element {
  const { board, game, orders } = props;
  const { world, tool } = board;
  const { kind, mode } = tool.state;
  if (orders.picking !== undefined && kind) {
    return (
      <Prompt
        text={`Pick a hex for the ${getKind(world, kind).name.toLowerCase()}`}
        action="Back"
        press={tool.cancel}
      />
    );
  }
  if (orders.worker && mode === 'idle') {
    const text = `${statusOf(props, orders.worker)}. Pick a hex, or build here.`;
    return <Prompt text={text} action="Done" press={() => orders.hold(undefined)} />;
  }
  const { culture = 0 } = world.resources(PLAYER);
  return (
    <>
      <b>Turn {game.turn}</b>
      <span class="goal" title={`Reach ${CULTURE_TO_WIN} culture to win`}>
        <ResourceIcon name="culture" />
        <Bar share={culture / CULTURE_TO_WIN} />
        <small>
          {culture} / {CULTURE_TO_WIN}
        </small>
      </span>
    </>
  );
}

function TurnBar({ endTurn, ...props }: Props & { readonly endTurn: () => void }): JSX.Element {
  return (
    <>
      <Situation {...props} />
      {/* A double click ends one turn. Clicks that go on from there each end another. */}
      <button type="button" class="primary" onClick={({ detail }) => detail !== 2 && endTurn()}>
        End turn
      </button>
    </>
  );
}

function Overlay(props: Props): JSX.Element | null {
  const { worker, city } = props.orders;
  if (worker || props.board.tool.state.mode !== 'idle') return null;
  return (
    <>
      {!props.board.tool.state.selection || city !== undefined ? <Dock {...props} /> : null}
      {city !== undefined && <CityScreen {...props} city={city} />}
    </>
  );
}

/** Lays the game's panels over the stage, and gives the function that brings them up to date. */
export function showPanels(stage: HTMLElement, props: Props, endTurn: () => void): () => void {
  const { board, orders } = props;
  const { ui } = board;
  // Beside the mouse, it would cover the very neighbours that it speaks of.
  ui.tooltip.toggleAttribute('docked', true);
  ui.menu.filter = ({ category }) => category === 'improvement';
  ui.menu.actions = [];
  ui.menu.buildOptions = () => ({ pin: orders.worker?.at });
  const views = [
    showView(board, board.hud, () => <TurnBar {...props} endTurn={endTurn} />),
    showView(board, stage, () => <Overlay {...props} />),
  ];
  return () => {
    ui.menu.hidden = !orders.worker;
    ui.panel.style.display = orders.city === undefined ? '' : 'none';
    for (const update of views) update();
  };
}
