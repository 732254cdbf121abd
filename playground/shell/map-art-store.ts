// A game's save holds terrain and no pictures. A map's own art is kept under a fingerprint of that terrain, so it
// comes back with any save, backup or new game on the same ground.
import { delMany } from 'idb-keyval';
import type { Drawing } from './map-art.js';
import { MapImages } from './map-images.js';
import { copyOf, keep, openMapStore, readKept } from './map-store.js';
import { readPreference, writePreference } from './preferences.js';

const INDEX = 'map-art';
/** As many as there are slots and backups. */
const MOST_KEPT = 14;

export interface MapPictures {
  readonly drawing: Drawing;
  readonly images: MapImages;
}

interface Kept {
  readonly drawing: Drawing;
  readonly blobs: ReadonlyMap<string, Blob>;
}

/** Set only while a game is opening a map. */
let opening: { readonly pictures: MapPictures | undefined } | undefined;

/** The ground that `open` puts on the stage has these pictures from now on, or none. */
export function openWithPictures(pictures: MapPictures | undefined, open: () => void): void {
  opening = { pictures };
  try {
    open();
  } finally {
    opening = undefined;
  }
}

async function store(
  key: string,
  pictures: MapPictures | undefined,
  others: readonly string[],
): Promise<void> {
  const keys = pictures ? [key, ...others] : others;
  if (pictures) {
    const { stamps, background } = pictures.drawing;
    const blobs = new Map<string, Blob>();
    for (const [path, blob] of pictures.images.blobs) blobs.set(path, await copyOf(blob));
    await keep(key, { drawing: { stamps, background }, blobs } satisfies Kept);
  }
  writePreference(INDEX, keys.slice(0, MOST_KEPT).join(' '));
  await delMany([...keys.slice(MOST_KEPT), ...(pictures ? [] : [key])], openMapStore());
}

/** The pictures of some ground. `fingerprintOf` is asked only if any map has some. */
export async function picturesOf(fingerprintOf: () => string): Promise<MapPictures | undefined> {
  const keys = readPreference(INDEX)?.match(/\S+/g) ?? ([] as string[]);
  if (keys.length === 0 && !opening?.pictures) return undefined;
  const key = `art/${fingerprintOf()}`;
  if (opening) {
    // Pictures are optional, so a store that refuses them costs only their return after a reload.
    store(
      key,
      opening.pictures,
      keys.filter((other) => other !== key),
    ).catch(() => undefined);
    return opening.pictures;
  }
  const kept = keys.includes(key) ? await readKept<Kept>(key) : undefined;
  if (!kept) return undefined;
  const images = new MapImages(async (path) => kept.blobs.get(path));
  await images.load(kept.drawing.stamps);
  return { drawing: kept.drawing, images };
}
