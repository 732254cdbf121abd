const JSON_BLOCK = /^```json\n(.*?)^```/gms;

/** The catalog and the map that a genre's page of the manual shows: its first two blocks of JSON. */
export function genreFiles(page: string): { catalog: string; map: string } {
  const [catalog, map] = [...page.replaceAll('\r\n', '\n').matchAll(JSON_BLOCK)].map(([, text]) => text);
  if (catalog === undefined || map === undefined) throw new Error('The page must show a catalog and a map.');
  return { catalog, map };
}
