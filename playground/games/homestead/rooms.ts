import {
  type Building,
  type Enclosure,
  getEnclosureAt,
  getKind,
  getKinds,
  getProperties,
  type WorldReader,
} from 'groundplan';

export const BEDROOM = 'Bedroom';
const ROOFED_BEDROOM_FACTOR = 2;

/** An enclosure, as the player knows it. */
export interface Room extends Enclosure {
  readonly name: string;
  readonly z: number;
  readonly worth: number;
}

export function hasTag(world: WorldReader, { kind }: Pick<Building, 'kind'>, tag: string): boolean {
  return getKind(world, kind).tags.includes(tag);
}

function roomOf(world: WorldReader, enclosure: Enclosure): Room {
  const furniture = enclosure.buildings
    .flatMap((id) => world.building(id) ?? [])
    .filter(({ active }) => active);
  // The catalog lists furniture from the most telling to the least.
  const telling = getKinds(world).find(
    ({ kind, properties }) => properties.room && furniture.some((piece) => piece.kind === kind),
  );
  const name = String(telling?.properties.room ?? 'Bare room');
  const sum = furniture.reduce((total, { id }) => total + Number(getProperties(world, id)?.worth ?? 0), 0);
  const factor = name === BEDROOM && enclosure.roofed ? ROOFED_BEDROOM_FACTOR : 1;
  return { ...enclosure, name, z: enclosure.cells[0]?.z ?? 0, worth: Math.round(sum * factor) };
}

/** The enclosures round the floors among some buildings. */
export function findRooms(world: WorldReader, buildings = world.buildings()): Room[] {
  const rooms: Room[] = [];
  for (const floor of buildings) {
    if (!hasTag(world, floor, 'floor') || rooms.some((room) => room.buildings.includes(floor.id))) continue;
    const enclosure = getEnclosureAt(world, floor.at);
    if (enclosure) rooms.push(roomOf(world, enclosure));
  }
  return rooms;
}
