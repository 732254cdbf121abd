// What a city builder adds to its catalog: land to buy, and workshops that turn goods into other goods.
import {
  type Building,
  type Cell,
  defineFeature,
  getCaps,
  getCityAt,
  getGrid,
  getTerritory,
  HOST,
  isOnMap,
  type Tx,
} from 'groundplan';

/** Land is sold in squares of this many cells a side. */
const PARCEL = 4;
/** The game time that a workshop takes for one batch. */
const BATCH_TIME = 2;

function parcelAt(tx: Tx<typeof city>, { x, y }: Cell): Cell[] {
  const block = { x: x - (x % PARCEL), y: y - (y % PARCEL), width: PARCEL, height: PARCEL };
  return tx.cellsIn([block]).filter((cell) => isOnMap(tx, cell));
}

/** The id of a town of the buyer's that some of the cells share a side with. */
function townBeside(tx: Tx<typeof city>, cells: readonly Cell[]): number | undefined {
  const { sides } = getGrid('square');
  return cells
    .flatMap((cell) => sides(cell).map(({ x, y }) => getCityAt(tx, { x: cell.x + x, y: cell.y + y })))
    .find((id) => id !== undefined && tx.building(id)?.owner === tx.actor);
}

/** A timer that belongs to a building waits while the building is not active, and goes with it. */
function startBatch(tx: Tx<typeof city>, { id, kind }: Building): void {
  const timer = { key: 'batch', building: id };
  if (tx.fields.kind(kind)['city:makes'] && !tx.timer(timer))
    tx.schedule(BATCH_TIME, { type: 'city:produce', id }, timer);
}

export const city = defineFeature({
  name: 'city:builder',
  fields: { kind: { 'city:uses': 'amounts', 'city:makes': 'amounts' } },
  commands: {
    'city:buy-land': {
      params: { at: 'cell' },
      run(tx, { at }) {
        const cells = parcelAt(tx, at).filter((cell) => getCityAt(tx, cell) === undefined);
        if (cells.length === 0) return tx.refuse({ code: 'city:sold', message: 'This land is not for sale' });
        tx.mark(cells);
        const town = townBeside(tx, cells);
        if (town === undefined) return tx.refuse({ code: 'city:too-far', message: 'Must border your land' });
        // The larger the town, the dearer its next parcel.
        tx.charge(tx.actor, { gold: getTerritory(tx, town).length });
        tx.execute(HOST, { type: 'set-territory', city: town, add: cells });
      },
    },
    'city:produce': {
      hostOnly: true,
      params: { id: 'building' },
      run(tx, { id }) {
        const workshop = tx.building(id);
        if (!workshop) return;
        startBatch(tx, workshop);
        const { kind, owner } = workshop;
        if (owner === null) return;
        const { 'city:uses': uses = {}, 'city:makes': makes = {} } = tx.fields.kind(kind);
        const [stored, caps] = [tx.resources(owner), getCaps(tx, owner)];
        const hasInputs = Object.entries(uses).every(([good, amount]) => (stored[good] ?? 0) >= amount);
        const hasRoom = Object.entries(makes).every(
          ([good, amount]) => (stored[good] ?? 0) + amount <= (caps[good] ?? Infinity),
        );
        if (!hasInputs || !hasRoom) return;
        tx.charge(owner, uses);
        tx.refund(owner, makes);
      },
    },
  },
  effects: {
    added: (tx, { building }) => startBatch(tx, building),
    // An upgrade may make a workshop of it.
    changed: (tx, { building }) => startBatch(tx, building),
  },
});
