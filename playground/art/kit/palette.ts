/** The colours that all four games share. */
export const PALETTE = {
  ink: '#3d2b24',
  shadow: '#3d2b2438',
  shine: '#fff6dd66',
  cream: '#fbefd2',
  plaster: '#f0dcb2',
  grass: '#8fb858',
  leaf: '#5a9646',
  pine: '#3f7d4e',
  dirt: '#bd9463',
  soil: '#80583a',
  sand: '#ebd49a',
  water: '#58a9c4',
  stone: '#b5ada0',
  slate: '#7d7a7e',
  iron: '#59606d',
  steel: '#d3dae0',
  wood: '#c48a4d',
  timber: '#80522f',
  straw: '#e6bd58',
  tile: '#cf6744',
  gold: '#f7c63f',
  flame: '#f5852b',
  red: '#d24b40',
  blue: '#4682cf',
  ice: '#a5e3f0',
  violet: '#8d63bf',
  skin: '#f2c299',
} as const;

function channels(colour: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
}

/** Lightens a `#rrggbb` colour towards sunlight (up to 1), or darkens it towards dusk (down to -1). */
export function shade(colour: string, amount: number): string {
  const target = channels(amount > 0 ? '#fff8e0' : '#2a1c2b');
  const mixed = channels(colour).map((value, index) => {
    const channel = Math.round(value + ((target[index] ?? value) - value) * Math.abs(amount));
    return channel.toString(16).padStart(2, '0');
  });
  return `#${mixed.join('')}`;
}
