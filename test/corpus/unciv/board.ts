// The map on which every entry is played: hexes in rows, with the odd ones shifted right.
export const WIDTH = 30;
export const HEIGHT = 9;

/** Those with these indexes are founded at the start. The others come when a play needs them. */
export const [HOME, SECOND, RIVAL] = [0, 1, 2];

export const CITIES = [4, 12, 17, 20, 23, 26, 29].map((x, index) => ({
  at: { x, y: 4 },
  owner: index === RIVAL ? 'them' : 'us',
}));

export function distance(a, b) {
  const dq = a.x - (a.y >> 1) - (b.x - (b.y >> 1));
  const dr = a.y - b.y;
  return (Math.abs(dq) + Math.abs(dr) + Math.abs(dq + dr)) / 2;
}

/** The cell so many steps east of a city, or west for a negative number. */
export function beside(city, steps) {
  return { x: CITIES[city].at.x + steps, y: CITIES[city].at.y };
}
