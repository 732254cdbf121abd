import type { BuildTool, BuildToolOptions, Feature, Projection } from 'groundplan';
import { importMap } from 'groundplan/importers';
import type { Art } from '../../art/index.js';
import type { MapSource } from '../../shell/map-source.js';
import catalog from './catalog.jsonc?raw';
import map from './map.json?raw';

/** A sample game's pictures, and the view that they are drawn for. */
export interface Pictured {
  readonly art: Art;
  readonly projection: Projection;
}

/** What the sandbox starts from: its own catalog and map, or a genre's. */
export interface Starter {
  /** What is typed and built is kept under this name, apart from that of every other starter. */
  readonly key: string;
  readonly catalog: string;
  readonly map: MapSource;
  readonly player: string;
  readonly features?: readonly Feature[];
  /** For the starter's own map. */
  readonly pictured?: Pictured;
  readonly toolOptions?: BuildToolOptions;
  /** Buttons for the commands of its features, by label. */
  readonly buttons?: Readonly<Record<string, (tool: BuildTool) => void>>;
  /** Time then passes only by a button. */
  readonly isTurnBased?: boolean;
}

export function mapFromText(name: string, text: string): MapSource {
  return {
    name,
    settings: {},
    read: (options) => importMap(text, options),
    readImage: async () => undefined,
  };
}

export const OWN_STARTER: Starter = {
  key: 'sandbox',
  catalog,
  map: mapFromText('Lakeside', map),
  player: 'builder',
};
