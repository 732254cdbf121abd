import {
  type Building,
  getCityAt,
  getIncome,
  getKind,
  getMenu,
  getQueue,
  getYields,
  type MenuItem,
  type World,
  type YieldLine,
} from 'groundplan';
import type { JSX } from 'preact';
import type { Board } from '../../shell/index.js';
import { QueueList } from '../../shell/queue-list.js';
import { Figures, Row } from '../../shell/sheet.js';
import { type Empire, PLAYER, turns } from './empire.js';
import type { Orders } from './orders.js';
import { describeWork } from './work-words.js';

/** Where a building's income comes from, line by line. */
function Breakdown({ lines }: { lines: readonly YieldLine[] }): JSX.Element {
  return (
    <div class="breakdown">
      {lines.map(({ label, yields }) => (
        <p key={label}>
          <span>{label}</span> <Figures of={yields} gains />
        </p>
      ))}
    </div>
  );
}

function orderTip(world: World, { id, kind }: Building): JSX.Element {
  const { refund } = world.preview(PLAYER, { type: 'cancel', id });
  return (
    <>
      <p>{getKind(world, kind).description}</p>
      <small>
        Cancelling returns <Figures of={refund} />
      </small>
    </>
  );
}

function Offer({ board, item, build }: { board: Board; item: MenuItem; build: () => void }): JSX.Element {
  const { name, sprite, description, cost, buildTime, speed = 100, locked, affordable, issues } = item;
  const reasons = issues.map(({ message }) => message).join('. ');
  const note = locked ? (
    <span class="bad">{issues.find(({ code }) => code !== 'cannot-afford')?.message}</span>
  ) : (
    <>
      {turns((buildTime * 100) / speed)}
      <span class={affordable ? '' : 'bad'}>
        <Figures of={cost} />
      </span>
    </>
  );
  const tip = (
    <>
      <p>{description}</p>
      <small>
        Takes <Figures of={{ production: buildTime }} />
      </small>
      {reasons && <p class="bad">{reasons}</p>}
    </>
  );
  return (
    <Row icon={board.pictures.icon(sprite)} title={name} note={note} tip={tip}>
      <button type="button" aria-label={`Build ${name}`} disabled={locked || !affordable} onClick={build}>
        Build
      </button>
    </Row>
  );
}

function Standing({ board, building }: { board: Board; building: Building }): JSX.Element {
  const { name, sprite, description } = getKind(board.world, building.kind);
  const { total, lines } = getYields(board.world, building.id);
  const tip = lines.length > 0 ? <Breakdown lines={lines} /> : <p>{description}</p>;
  return (
    <Row icon={board.pictures.icon(sprite)} title={name} tip={tip}>
      <Figures of={total} gains />
    </Row>
  );
}

interface CityProps {
  readonly board: Board;
  readonly game: Empire;
  readonly orders: Orders;
  readonly city: number;
}

/** What a city can build, has queued, and has built. The lists that grow come last, so that no Build button moves. */
export function CityScreen({ board, game, orders, city }: CityProps): JSX.Element {
  const { world, tool } = board;
  const items = getMenu(world, PLAYER, { city }).find(({ category }) => category === 'city')?.items ?? [];
  const income = getIncome(world, PLAYER, { city });
  const queue = getQueue(world, { city });
  const [first] = queue;
  const more = queue.length > 1 ? ` · ${queue.length - 1} more` : '';
  const standing = world
    .buildings()
    .filter((one) => !one.work && one.kind !== 'road' && (one.city ?? getCityAt(world, one.at)) === city);
  return (
    <aside class="city-screen card" aria-label="City screen">
      <header>
        <h2>{game.nameOf(city)}</h2>
        <small>{first ? describeWork(world, first) + more : 'Idle'}</small>
        <button type="button" class="close" aria-label="Close" onClick={() => tool.select()}>
          ×
        </button>
      </header>
      <div class="lists">
        <h3>
          Build <Figures of={{ production: income.production ?? 0 }} gains />
        </h3>
        <ul class="rows" aria-label="Build">
          {items.map((item) => (
            <Offer
              key={item.kind}
              board={board}
              item={item}
              build={() => orders.build(city, item.kind, item.needsTile)}
            />
          ))}
        </ul>
        <h3>Queue</h3>
        {queue.length === 0 && <small>Nothing is being built.</small>}
        <QueueList board={board} orders={queue} duration={turns} tip={(order) => orderTip(world, order)} />
        <h3>
          Each turn <Figures of={income} gains />
        </h3>
        <ul class="rows" aria-label="Buildings">
          {standing.map((building) => (
            <Standing key={building.id} board={board} building={building} />
          ))}
        </ul>
      </div>
    </aside>
  );
}
