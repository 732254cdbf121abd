import { type Building, defineFeature, type WorldReader } from 'groundplan';
import { COTTAGE } from './cottage.js';
import { BEDROOM, findRooms, hasTag, type Room } from './rooms.js';

/** What the player has finished, apart from the cottage. */
interface Works {
  count(kind: string): number;
  /** The rooms on the new floors. */
  readonly rooms: readonly Room[];
  readonly doors: readonly Building[];
}

interface Step {
  readonly text: string;
  isDone(works: Works): boolean;
}

const REWARD = { wood: 15, stone: 10 };

const isGuestRoom = ({ name, z }: Room): boolean => name === BEDROOM && z > 0;

/** The way to a guest house. */
export const STEPS: readonly Step[] = [
  { text: 'Drag a foundation over the staked plot', isDone: ({ count }) => count('foundation') >= 6 },
  {
    text: 'Drag walls round it, and set a door in one',
    isDone: ({ rooms, doors }) => rooms.some(({ boundary }) => doors.some(({ id }) => boundary.includes(id))),
  },
  {
    text: 'Put stairs inside, and an upper floor on top',
    isDone: ({ count }) => count('stairs') > 0 && count('floor') >= 3,
  },
  { text: 'Wall in the upper floor, and put a bed there', isDone: ({ rooms }) => rooms.some(isGuestRoom) },
  {
    text: 'Roof the bedroom, to double its worth',
    isDone: ({ rooms }) => rooms.some((room) => isGuestRoom(room) && room.roofed),
  },
  { text: 'Hang a balcony outside it', isDone: ({ count }) => count('balcony') > 0 },
];

export function isStepDone(world: WorldReader, step: number): boolean {
  if (step >= STEPS.length) return false;
  const built = world.buildings().filter(({ id, active }) => active && id > COTTAGE.length);
  const works: Works = {
    count: (kind) => built.filter((building) => building.kind === kind).length,
    rooms: findRooms(world, built),
    doors: built.filter((building) => hasTag(world, building, 'door')),
  };
  return STEPS[step]?.isDone(works) ?? false;
}

/** Counts the steps that are done, and pays for each once. The host sends the command, so no undo takes a step back. */
export const goal = defineFeature({
  name: 'homestead:goal',
  state: { step: { per: 'player', type: 'count', default: 0 } },
  commands: {
    'homestead:reward': {
      hostOnly: true,
      params: { player: 'player' },
      run(tx, { player }) {
        const step = tx.state.step.get(player);
        if (!isStepDone(tx, step))
          return tx.refuse({ code: 'homestead:not-done', message: 'That is not done yet' });
        tx.state.step.set(player, step + 1);
        tx.refund(player, REWARD);
      },
    },
  },
});
