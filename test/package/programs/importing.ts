// Reads a catalog with comments, as a bundled server does when it starts.
import { readCatalog } from 'groundplan/importers';

console.log(JSON.stringify(readCatalog('{ /* One kind. */ "buildings": { "hut": {} } }')).includes('"hut"'));
