// Keeps what belongs to opened maps, such as files and pictures, which are too large for a save.
import { createStore, get, set, type UseStore } from 'idb-keyval';

let store: UseStore | undefined;

export function openMapStore(): UseStore {
  store ??= createStore('groundplan-playground-maps', 'maps');
  return store;
}

/** Where the browser blocks storage, nothing is there. */
export async function readKept<Value>(key: string): Promise<Value | undefined> {
  try {
    return await get<Value>(key, openMapStore());
  } catch {
    return undefined;
  }
}

/** Says whether the value was stored. */
export async function keep(key: string, value: unknown): Promise<boolean> {
  try {
    await set(key, value, openMapStore());
    return true;
  } catch {
    return false;
  }
}

/** A dropped file is only a link to the disk, which breaks when the editor saves it again. */
export async function copyOf(blob: Blob): Promise<Blob> {
  return new Blob([await blob.arrayBuffer()]);
}

/** A short text that differs when the given one does (FNV-1a). */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}-${(hash >>> 0).toString(36)}`;
}
