/** The sizes past which input is refused. */
export const LIMITS = Object.freeze({
  /** Cells along either side of a map. */
  mapSide: 4096,
  /** Storeys of a map, the ground included. */
  storeys: 16,
  /** Buildings in a world. */
  buildings: 1_000_000,
  /** Commands in a batch, nested ones and pasted pieces included, and buildings in a blueprint. */
  batch: 10_000,
  /** Levels of batches, of rules, of JSON data and of a feature's nested commands. */
  nesting: 32,
  /** Cells along either side of a footprint or shape. */
  footprintSide: 64,
  /** Characters in a name. */
  nameLength: 200,
  /** One cost, grant, hit or amount of health. */
  amount: 1_000_000_000_000,
  /** Units of game time in a world's life. */
  time: 1_000_000_000,
  /**
   * Values in one building's `data` or in one value of a feature's state. Each 16 characters of a text or a key count
   * as one more.
   */
  dataSize: 100_000,
  /** Units of work in one command. Placing a wall takes about 650. */
  work: 50_000_000,
});
