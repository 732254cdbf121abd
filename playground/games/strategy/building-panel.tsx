import { type Building, getNetworksOf } from 'groundplan';
import type { JSX } from 'preact';
import type { Board } from '../../shell/index.js';
import { Bar, Figures, ResourceIcon, Row } from '../../shell/sheet.js';
import { PLAYER } from './state.js';
import type { Strategy } from './strategy.js';
import { MOST_ORDERS, type Offer, offerOf } from './training.js';

interface Props {
  readonly board: Board;
  readonly game: Strategy;
  readonly building: Building;
}

function CrewControl({ game: { crews }, building }: Props): JSX.Element {
  const { wanted, walking, working } = crews.of(building);
  const most = building.job?.maxWorkers ?? 0;
  const missing = wanted - walking - working;
  const notes = [
    `${working} at work`,
    walking > 0 && `${walking} on the way`,
    missing > 0 && `${missing} to come`,
  ];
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
        <small>{notes.filter(Boolean).join(', ')}</small>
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
  const text =
    supply === 0 ? 'No power: not linked to a generator' : `Power: ${demand} needed, ${supply} supplied`;
  return (
    <p class={supplied && supply > 0 ? '' : 'bad'}>
      <ResourceIcon name="power" /> {text}
    </p>
  );
}

function Training({ board, game: { training }, building }: Props): JSX.Element {
  const { id, active } = building;
  const { items, done } = training.ordersOf(id);
  const iconOf = ({ unit, key }: Offer): string =>
    board.pictures.icon(unit === 'worker' ? unit : unit ? 'soldier' : key === 'ploughs' ? 'farm' : 'armory');
  const offers = training.offersOf(building).map((offer) => {
    const refusal = training.refusal(PLAYER, id, offer);
    const verb = offer.unit ? 'Train' : 'Research';
    const note = [
      <Figures key="cost" of={offer.cost} />,
      refusal ?? `${offer.time / training.paceOf(building)} s`,
    ];
    return (
      <Row key={offer.key} icon={iconOf(offer)} title={offer.name} note={note}>
        <button
          type="button"
          aria-label={`${verb} ${offer.name}`}
          disabled={refusal !== undefined}
          onClick={() => training.order(PLAYER, id, offer)}
        >
          {verb}
        </button>
      </Row>
    );
  });
  const slots = Array.from({ length: MOST_ORDERS }, (_, position) => {
    const offer = items[position] === undefined ? undefined : offerOf(items[position]);
    const label = offer ? `Cancel ${offer.name}` : 'Empty';
    const cancel = (): void => training.cancel(PLAYER, id, position);
    return (
      <button
        key={position}
        type="button"
        title={label}
        aria-label={label}
        disabled={!offer}
        onClick={cancel}
      >
        {offer && <img src={iconOf(offer)} alt="" />}
      </button>
    );
  });
  return (
    <div>
      <ul class="rows">{offers}</ul>
      {items[0] && (
        <div class="training">
          <div class="places">{slots}</div>
          <div class="row">
            <Bar share={done / offerOf(items[0]).time} />
            <small class={active ? '' : 'bad'}>{active ? 'Under way' : 'Stopped'}</small>
          </div>
        </div>
      )}
    </div>
  );
}

/** What the game adds to the library's panel for one of the player's buildings. */
export function BuildingPanel(props: Props): JSX.Element {
  const { game, building } = props;
  return (
    <>
      {building.job && <CrewControl {...props} />}
      <Power {...props} />
      {building.work !== 'build' && game.training.offersOf(building).length > 0 && <Training {...props} />}
    </>
  );
}
