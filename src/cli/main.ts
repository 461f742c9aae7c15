#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { packageRoot } from '../api/package-root';
import { COMMANDS } from './commands';

const manifestOf: (text: string) => { version: string; engines: { node: string } } = JSON.parse;
const { version, engines } = manifestOf(readFileSync(join(packageRoot(), 'package.json'), 'utf8'));
const program = new Command('turnkeeper')
  .description('A referee, as a service, for tabletop skirmish games.')
  .version(version)
  .hook('preAction', () => {
    // Some of our packages are ES modules that others require(). A Node that cannot do so would die with a stack trace.
    if (!process.features.require_module)
      throw new Error(`Node ${process.version} is too old. It needs Node ${engines.node}.`);
  });

for (const command of COMMANDS) program.addCommand(command());

program.parseAsync().catch((error: unknown) => {
  console.error(`turnkeeper: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});
