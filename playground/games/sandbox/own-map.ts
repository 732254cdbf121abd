import { importMap } from 'groundplan/importers';
import type { MapSource } from '../../shell/map-source.js';
import text from './map.json?raw';

/** The map that the sandbox starts on. */
export const OWN_MAP: MapSource = {
  name: 'Lakeside',
  settings: {},
  read: (options) => importMap(text, options),
  readImage: async () => undefined,
};
