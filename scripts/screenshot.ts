import { parseArgs } from 'node:util';
import { launchChromium } from './chromium.js';
import { startStillServer } from './still-server.js';

const USAGE = 'Usage: npm run screenshot -- PATH OUT.png [--size 1280x800] [--scale 1] [--touch] [--wait MS]';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: '1280x800' },
    scale: { type: 'string', default: '1' },
    touch: { type: 'boolean', default: false },
    wait: { type: 'string', default: '1000' },
  },
});
const [path, file] = positionals;
const [width, height] = values.size.split('x').map(Number);
if (!path || !file || !width || !height) {
  console.error(USAGE);
  process.exit(2);
}

const browser = await launchChromium();
const server = await startStillServer();
try {
  const page = await browser.newPage({
    baseURL: server.origin,
    viewport: { width, height },
    deviceScaleFactor: Number(values.scale),
    hasTouch: values.touch,
    isMobile: values.touch,
  });
  page.on('pageerror', (error) => console.error(error));
  page.on('console', (message) => {
    if (message.type() === 'error') console.error(message.text(), message.location().url);
  });
  await page.goto(path, { waitUntil: 'networkidle' });
  await page.waitForTimeout(Number(values.wait));
  await page.screenshot({ path: file });
} finally {
  await browser.close();
  await server.close();
}
