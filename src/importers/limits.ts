/** The sizes past which a file is refused. They keep the worst file within a heap of 512 MB. */
export const IMPORT_LIMITS = Object.freeze({
  /**
   * Bytes in one file. Groundplan's JSON with rows of names reaches this at about 3500x3500 cells. Keep a larger map
   * in its editor's format, or give it a `legend`.
   */
  fileSize: 128 * 1024 * 1024,
  /** Lines in one file. */
  lines: 25_000_000,
  /** Characters in a balance sheet. */
  sheetSize: 2 * 1024 * 1024,
  /** Characters in an XML file, apart from its tile data. */
  xmlSize: 8 * 1024 * 1024,
  /** Tags in an XML file, apart from its tile data. */
  xmlTags: 250_000,
  /** Layers, chunks, objects, corners and properties that are read from one file. */
  entries: 500_000,
  /** Objects, lists and fields in a JSON file. */
  jsonParts: 4_000_000,
  /** Values in a JSON file. */
  jsonValues: 20_000_000,
  /** Cells in all the layers that are read. */
  layerCells: 8 * 4096 * 4096,
  /** Different tiles on a map. */
  tiles: 65_535,
  /** Pictures in a map's `art`. Past this it is left out, and the map is still read. */
  stamps: 1_000_000,
  /** Tilesets and templates that one map names. */
  linkedFiles: 1000,
  /** Blocks of cells in a map's zones, and cells in its routes. */
  objectCells: 1_000_000,
  /** Corners of all shapes, each counted once for every row that its shape spans. */
  shapeWork: 50_000_000,
});
