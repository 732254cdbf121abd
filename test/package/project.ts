import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { inject } from 'vitest';
import { root } from '../../scripts/project.js';

export const tarball: string = inject('tarball');

/** A user's project, outside the checkout, with the files of ./programs in it. */
export class Project {
  readonly folder = mkdtempSync(join(dirname(tarball), 'game-'));

  /** Installs the packages first and Groundplan after them, as in a game that exists already. */
  static async with(packages: string[], groundplan = tarball) {
    const project = new Project();
    project.write('package.json', JSON.stringify({ private: true, type: 'module' }));
    cpSync(join(root, 'test/package/programs'), project.folder, { recursive: true });
    if (packages.length > 0) await project.install(packages);
    await project.install([groundplan]);
    return project;
  }

  install(packages: string[]) {
    return this.run('npm', 'install', '--no-audit', '--no-fund', '--save-exact', ...packages);
  }

  path(file: string) {
    return join(this.folder, file);
  }

  write(file: string, text: string) {
    writeFileSync(this.path(file), text);
  }

  /** Gives what the program printed. If it fails, the error has all of its output. */
  async run(program: string, ...args: string[]): Promise<string> {
    const options = { cwd: this.folder, timeout: 900_000, maxBuffer: 2 ** 26 };
    try {
      return (await promisify(execFile)(program, args, options)).stdout.trim();
    } catch (error) {
      throw new Error(`${error.message}\n${error.stdout}`);
    }
  }

  /** Runs one of the checkout's own tools here. */
  runTool(tool: string, ...args: string[]) {
    return this.run(join(root, 'node_modules/.bin', tool), ...args);
  }
}
