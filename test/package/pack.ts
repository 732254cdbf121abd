// Packs the checkout once, for all the package tests.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { manifest, root } from '../../scripts/project.js';

export default function pack({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), 'groundplan-package-'));
  execFileSync('npm', ['pack', '--loglevel', 'warn', '--pack-destination', scratch], { cwd: root });
  provide('tarball', join(scratch, `${manifest.name}-${manifest.version}.tgz`));
  return () => rmSync(scratch, { recursive: true, force: true });
}
