import { type ImportedMap, type ImportOptions, importFiles, importMap } from 'groundplan/importers';

/** A map that can be read again with other options. */
export interface MapSource {
  readonly name: string;
  read(options: Omit<ImportOptions, 'file' | 'readFile'>): Promise<ImportedMap>;
}

export function fromFiles(files: readonly File[]): MapSource {
  const main = files.find(({ name }) => /\.(tmx|tmj|ldtk|map)$/i.test(name)) ?? files[0];
  return { name: main?.name ?? 'The map', read: (options) => importFiles(files, options) };
}

/** Fetches from this page's own origin only, whatever the address, the map or a redirect says. */
async function fetchPath(path: string): Promise<ArrayBuffer | undefined> {
  const address = location.origin + path.split('/').map(encodeURIComponent).join('/');
  if (!path.startsWith('/')) return undefined;
  const response = await fetch(address, { mode: 'same-origin', cache: 'no-store' });
  return response.ok ? response.arrayBuffer() : undefined;
}

export function fromAddress(address: string): MapSource {
  async function read(options: ImportOptions): Promise<ImportedMap> {
    const url = new URL(address, location.href);
    if (url.origin !== location.origin)
      throw new Error('Only maps on this site open by address. Drop the file here.');
    const file = decodeURIComponent(url.pathname);
    const data = await fetchPath(file);
    if (!data) throw new Error(`There is no file at ${file}.`);
    return importMap(data, { ...options, file, readFile: fetchPath });
  }
  return { name: address.split('/').at(-1) || address, read };
}
