import { type Building, getFields, getNetworksOf } from 'groundplan';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Board } from '../../shell/index.js';
import { Bar, ResourceIcon } from '../../shell/sheet.js';
import type { Crew } from './crews.js';
import { type Offer, offersOf } from './offers.js';
import { PLAYER } from './state.js';
import type { Strategy } from './strategy.js';
import { MOST_ORDERS, ordersOf, progressOf, training } from './training.js';

interface Props {
  readonly board: Board;
  readonly game: Strategy;
  readonly building: Building;
}

const NO_CREW: Crew = { wanted: 0, walking: 0, working: 0 };

function CrewControl({ game: { crews }, building }: Props): JSX.Element {
  const { wanted, walking, working } = building.job ? crews.of(building) : NO_CREW;
  const most = building.job?.maxWorkers ?? 0;
  const missing = wanted - walking - working;
  const notes = [missing > 0 && `${missing} to come`, walking > 0 && `${walking} on the way`];
  const step = (label: string, sign: string, workers: number): JSX.Element => (
    <button
      type="button"
      class="square"
      aria-label={label}
      disabled={workers < 0 || workers > most}
      onClick={() => crews.want(PLAYER, building.id, workers)}
    >
      {sign}
    </button>
  );
  return (
    <div class="row crew">
      <div class="words">
        Workers
        <small>{notes.find(Boolean) ?? `${working} at work`}</small>
      </div>
      {step('Call a worker off', '−', wanted - 1)}
      <b>
        {wanted} / {most}
      </b>
      {step('Send a worker', '+', wanted + 1)}
    </div>
  );
}

function Power({ board, building }: Props): JSX.Element | null {
  const [network] = getNetworksOf(board.world, building.id);
  if (!network) return null;
  const { supply, demand, supplied } = network;
  const text = supply === 0 ? 'Not linked to a generator' : `${demand} needed, ${supply} supplied`;
  return (
    <p class={supplied && supply > 0 ? 'power' : 'power bad'}>
      <ResourceIcon name="power" /> {text}
    </p>
  );
}

function Orders({ board, game: { world }, building }: Props): JSX.Element {
  const { id, active } = building;
  const orders = ordersOf(world, id);
  const iconOf = ({ unit, key }: Offer): string =>
    board.pictures.icon(unit === 'worker' ? unit : unit ? 'soldier' : key === 'ploughs' ? 'farm' : 'armory');
  const progress = active ? 'Under way' : 'Stopped';
  const status = orders[0] ? progress : 'No orders';
  const slots = Array.from({ length: MOST_ORDERS }, (_, position) => {
    const offer = orders[position];
    const label = offer ? `Cancel ${offer.name}` : 'Empty';
    return (
      <button
        // A cancel makes new buttons, so that a double click cannot cancel the order that slides up.
        key={`${position} of ${orders.length}`}
        type="button"
        title={label}
        aria-label={label}
        disabled={!offer}
        onClick={() => world.execute(PLAYER, { type: 'strategy:cancel', id, position })}
      >
        {offer && <img src={iconOf(offer)} alt="" />}
      </button>
    );
  });
  return (
    <div class="training">
      <div class="places">{slots}</div>
      <div class="row">
        <Bar share={progressOf(world, id)} />
        <small class={orders[0] && !active ? 'bad' : ''}>{status}</small>
      </div>
    </div>
  );
}

/** What the game adds to the library's panel for one of the player's buildings. Its buttons keep their places. */
export function BuildingPanel(props: Props): JSX.Element {
  const { game, building } = props;
  const hasCrew = useRef(false);
  hasCrew.current ||= Boolean(building.job?.maxWorkers);
  const trains = offersOf(getFields(game.world, training).kind(building.kind)).length > 0;
  const isCrewFirst = useRef(hasCrew.current);
  const crew = hasCrew.current && <CrewControl {...props} />;
  return (
    <>
      {isCrewFirst.current && crew}
      {trains && <Orders {...props} />}
      {!isCrewFirst.current && crew}
      <Power {...props} />
    </>
  );
}
