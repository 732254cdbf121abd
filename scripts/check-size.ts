// Fails when `createWorld` and `loadWorld` grow. They are over their target, so a ceiling holds them where they are.
import { gzippedKilobytes, TARGET, WORLD_ALONE } from './bundle-size.js';

/** In kB, just over today's figure. Lower it whenever that falls, until it is the target. */
const CEILING = 125;

const size = await gzippedKilobytes(WORLD_ALONE);
console.log(`createWorld and loadWorld take ${size.toFixed(1)} kB, minified and gzipped.`);
console.log(`The target of ${TARGET} kB is ${size <= TARGET ? 'met' : 'MISSED'}.`);
if (size > CEILING) {
  console.error(
    `They have grown past the ceiling of ${CEILING} kB. To see where, run: npm run bench -- size`,
  );
  process.exitCode = 1;
}
