// The files in fixtures/1 were recorded from commit 9194982. Never edit or remake them.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

export const SETS = ['square', 'fog', 'pointy', 'flat'];

/** A catalog and its games. Each has its first and last save, and every command with its reports and hash. */
export function readSet(set: string) {
  const file = new URL(`./fixtures/1/games/${set}.json.gz`, import.meta.url);
  return JSON.parse(gunzipSync(readFileSync(file)).toString());
}
