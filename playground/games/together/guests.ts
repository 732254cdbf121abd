import { PALETTE } from '../../art/index.js';

const MOODS = [
  'Brisk',
  'Calm',
  'Deft',
  'Eager',
  'Jolly',
  'Keen',
  'Merry',
  'Nimble',
  'Proud',
  'Sturdy',
  'Wise',
];
const ANIMALS = [
  'Badger',
  'Beaver',
  'Crane',
  'Fox',
  'Hare',
  'Heron',
  'Lynx',
  'Mole',
  'Otter',
  'Owl',
  'Stag',
  'Swift',
  'Wren',
];
const COLOURS = [PALETTE.flame, PALETTE.violet, PALETTE.red, '#2aa79b', '#d857a5', PALETTE.gold];

/** A name for a guest that is the same in every tab. */
export function nameOf(player: string): string {
  const hash = [...player].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1_000_003, 0);
  return `${MOODS[hash % MOODS.length]} ${ANIMALS[hash % ANIMALS.length]}`;
}

/** Gives each player a colour: blue for oneself, and others in the order that they are met. */
export function createColours(self: string): (player: string | null) => string {
  const others: (string | null)[] = [];
  return (player) => {
    if (player === self) return PALETTE.blue;
    if (!others.includes(player)) others.push(player);
    return COLOURS[others.indexOf(player) % COLOURS.length] as string;
  };
}
