import type { MapDefinition } from '../content/map-definition.js';
import type { Drawing } from './art.js';
import type { ImportedMap } from './options.js';
import type { TileGrid } from './tile-grid.js';

/** What each format's reader gives: a map whose tiles are not yet terrains. */
export interface Draft extends Pick<ImportedMap, 'format' | 'layers' | 'levels'> {
  readonly grid: TileGrid;
  readonly fields: Omit<MapDefinition, 'rows' | 'legend'>;
  readonly drawing?: Drawing;
}
