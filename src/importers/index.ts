export { type Stagger, squareToStaggered, staggeredToSquare } from '../space/staggered.js';
export { type DroppedFile, importFiles } from './import-files.js';
export { importMap } from './import-map.js';
export { IMPORT_LIMITS } from './limits.js';
export type { ImportedMap, ImportedTile, ImportOptions, MapFormat } from './options.js';
export { type ReadCatalogOptions, type ReadMapOptions, readCatalog, readMap } from './read-content.js';
export { applyBalanceSheet, type SheetOptions } from './sheet/balance-sheet.js';
export type { FileData } from './text/source.js';
