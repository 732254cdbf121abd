import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { root } from '../../scripts/project.js';
import { catalog, field } from './game.js';

/** Starts programs, and ends just those. */
export class Processes {
  private readonly children: ChildProcess[] = [];

  /** Resolves once the program has printed something that matches. Rejects with its output if it ends first. */
  start(program: string, args: string[], isReady: RegExp) {
    const child = spawn(program, args, { cwd: root, stdio: ['ignore', 'pipe', 'pipe'] });
    this.children.push(child);
    let output = '';
    return new Promise<{ child: ChildProcess; match: string }>((resolve, reject) => {
      const read = (chunk: Buffer) => {
        output += chunk;
        const match = isReady.exec(output);
        if (match) resolve({ child, match: match[1] });
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      child.on('error', reject);
      child.on('close', (code) => reject(new Error(`It ended with ${code}: ${output}`)));
    });
  }

  /** Runs `groundplan serve` for the test game, whose files it writes to the folder. */
  async serve(folder: string, options: string[], nodeOptions: string[] = []) {
    const files = [join(folder, 'catalog.json'), join(folder, 'map.json')];
    writeFileSync(files[0], JSON.stringify(catalog));
    writeFileSync(files[1], JSON.stringify(field(100)));
    const args = ['--import', 'tsx', ...nodeOptions, 'src/cli/main.ts', 'serve', ...files, ...options];
    const { child, match } = await this.start(process.execPath, args, /Rooms are at (\S+)\n/);
    return { child, url: match };
  }

  async endAll() {
    await Promise.all(this.children.splice(0).map((child) => end(child, 'SIGKILL')));
  }
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Gives the exit code. */
export async function end(child: ChildProcess, signal: NodeJS.Signals) {
  if (child.pid !== undefined && child.exitCode === null && child.signalCode === null) {
    child.kill(signal);
    await once(child, 'exit');
  }
  return child.exitCode;
}
