import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, it, onTestFinished } from 'vitest';
import { readSet, SETS } from '../release/recorded.js';
import { QUIET } from '../support/firefox.js';

const PAGE = `
  import { checkSet } from '../release/replay.js';
  const sets = ${JSON.stringify(SETS.map((set) => [set, readSet(set)]))};
  let result;
  try {
    result = { agent: navigator.userAgent, problems: sets.map(([set, games]) => checkSet(set, games)) };
  } catch (error) {
    result = { error: String(error) };
  }
  fetch('/result', { method: 'POST', body: JSON.stringify(result) });
`;

function openInFirefox(url: string) {
  const profile = mkdtempSync(join(tmpdir(), 'groundplan-firefox-'));
  const prefs = Object.entries(QUIET).map(([name, value]) => `user_pref("${name}", ${value});`);
  writeFileSync(join(profile, 'user.js'), prefs.join('\n'));
  const args = ['--headless', '--no-remote', '--profile', profile, url];
  const firefox = spawn(process.env.FIREFOX ?? 'firefox-esr', args, {
    stdio: 'ignore',
    env: { ...process.env, HOME: profile },
  });
  const ended = once(firefox, 'exit');
  onTestFinished(async () => {
    firefox.kill();
    await ended.catch(() => undefined);
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  });
  return ended;
}

it('gets the recorded reports and hashes in Firefox too', async () => {
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  const { outputFiles } = await build({ stdin: { contents: PAGE, resolveDir }, bundle: true, write: false });
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') server.emit('result', await json(request));
    const isScript = request.url === '/page.js';
    response.setHeader('content-type', `text/${isScript ? 'javascript' : 'html'}; charset=utf-8`);
    response.end(isScript ? outputFiles[0].text : '<!doctype html><script src="/page.js"></script>');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
  });

  const ended = openInFirefox(`http://127.0.0.1:${server.address().port}/`).then(
    () => [{ error: 'Firefox ended before it answered.' }],
    () => [{ error: 'Firefox did not start. Install firefox-esr, or set FIREFOX to its path.' }],
  );
  const [result] = await Promise.race([once(server, 'result'), ended]);
  expect(result).toEqual({ agent: expect.stringContaining('Firefox'), problems: SETS.map(() => []) });
});
