import type { Reading } from '../../shell/map-dialog.js';
import type { MapImages } from '../../shell/map-images.js';
import type { MapSource } from '../../shell/map-source.js';
import type { Look } from './look.js';
import type { Workshop } from './workshop.js';

/** The map that is on the sandbox's stage. */
export interface Opened extends Reading {
  readonly source: MapSource;
  readonly images: MapImages;
  readonly workshop: Workshop;
  readonly look: Look;
  /** Its name and level, under which the player's buildings are kept. */
  readonly place: string;
  /** Differs when the map reads differently. */
  readonly fingerprint: string;
}
