#!/usr/bin/env node
import { runCli } from './run-cli.js';

// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`groundplan: cannot write the output: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? process.exitCode : 1);
});
process.exitCode = await runCli(process.argv.slice(2));
