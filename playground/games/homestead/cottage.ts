import type { Cell, MapBuilding, Rect } from 'groundplan';

const [NORTH, EAST, SOUTH, WEST] = [0, 90, 180, 270];
const OPENINGS: Readonly<Record<string, string>> = { '#': 'wall', o: 'window', D: 'door' };

const MAIN: Rect = { x: 3, y: 2, width: 4, height: 4 };
const WING: Rect = { x: 7, y: 2, width: 3, height: 3 };

function piece(kind: string, x: number, y: number, z = 0, rotation = NORTH): MapBuilding {
  return { kind, at: z ? { x, y, z } : { x, y }, rotation };
}

function cover(kind: string, { x, y, width, height }: Rect, z = 0): MapBuilding[] {
  return Array.from({ length: width * height }, (_, index) =>
    piece(kind, x + (index % width), y + Math.floor(index / width), z),
  );
}

/** The walls of a block, from the north side clockwise. Each side reads from the west or the north. */
function walls(material: string, block: Rect, z: number, sides: readonly string[]): MapBuilding[] {
  const { x, y, width, height } = block;
  const cellOn = (side: number, step: number): Cell =>
    side % 2
      ? { x: side === 1 ? x + width - 1 : x, y: y + step }
      : { x: x + step, y: side ? y + height - 1 : y };
  return sides.flatMap((marks, side) =>
    [...marks].map((mark, step) => {
      const at = cellOn(side, step);
      return piece(`${material}-${OPENINGS[mark]}`, at.x, at.y, z, side * 90);
    }),
  );
}

const isOverStairs = ({ at }: MapBuilding): boolean => at.x === 3 && (at.y === 3 || at.y === 4);

const GROUND_FLOOR = [
  ...cover('foundation', MAIN),
  ...cover('foundation', WING),
  ...walls('stone', MAIN, 0, ['#o##', '##Do', 'oD#o', 'o##o']),
  ...walls('timber', WING, 0, ['#o#', '#o#', 'oo#']),
  piece('stairs', 3, 3),
  piece('hearth', 5, 2),
  piece('table', 5, 4),
  piece('lamp', 5, 4),
  piece('chair', 5, 3, 0, SOUTH),
  piece('painting', 6, 3, 0, EAST),
  piece('painting', 7, 3, 0, WEST),
  piece('bookcase', 7, 2),
  piece('table', 9, 2),
  piece('lamp', 9, 2),
  piece('chair', 9, 3),
  piece('lantern', 9, 5),
  piece('window-box', 3, 6),
  piece('window-box', 6, 6),
  piece('window-box', 10, 3, 0, WEST),
];

const UPSTAIRS = [
  ...cover('floor', MAIN, 1).filter((floor) => !isOverStairs(floor)),
  ...walls('timber', MAIN, 1, ['#o##', '###o', 'oD#o', '#oo#']),
  ...cover('balcony', { x: 4, y: 6, width: 2, height: 1 }, 1),
  piece('railing', 4, 6, 1, WEST),
  piece('railing', 4, 6, 1, SOUTH),
  piece('railing', 5, 6, 1, SOUTH),
  piece('railing', 5, 6, 1, EAST),
  piece('railing', 3, 3, 1, EAST),
  piece('railing', 3, 4, 1, EAST),
  piece('bed', 5, 2, 1),
  piece('table', 6, 2, 1),
  piece('lamp', 6, 2, 1),
  piece('painting', 5, 2, 1),
  piece('chair', 3, 5, 1, EAST),
  piece('window-box', 3, 6, 1),
  piece('window-box', 6, 6, 1),
  ...cover('roof', WING, 1),
  ...cover('roof', MAIN, 2),
  piece('chimney', 5, 2, 2),
];

const GARDEN = [
  ...cover('vegetables', { x: 3, y: 10, width: 4, height: 2 }),
  ...[3, 4, 6].map((x) => piece('fence', x, 10)),
  ...[3, 4, 5, 6].map((x) => piece('fence', x, 11, 0, SOUTH)),
  ...[10, 11].flatMap((y) => [piece('fence', 3, y, 0, WEST), piece('fence', 6, y, 0, EAST)]),
  ...cover('flowers', { x: 7, y: 5, width: 3, height: 1 }),
  piece('flowers', 2, 6),
  piece('flowers', 3, 7),
  piece('apple-tree', 1, 8),
  piece('apple-tree', 11, 1),
  piece('well', 9, 7),
  piece('woodpile', 14, 9),
  piece('stonepile', 15, 8),
];

/** What stands when the game opens. */
export const COTTAGE: readonly MapBuilding[] = [...GROUND_FLOOR, ...UPSTAIRS, ...GARDEN];
