#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { z } from 'zod';
import { packageRoot } from '../api/package-root';
import { COMMANDS } from './commands';

const manifest: unknown = JSON.parse(readFileSync(join(packageRoot(), 'package.json'), 'utf8'));
const program = new Command('turnkeeper')
  .description('A referee, as a service, for tabletop skirmish games.')
  .version(z.object({ version: z.string() }).parse(manifest).version);

for (const command of COMMANDS) program.addCommand(command());

program.parseAsync().catch((error: unknown) => {
  console.error(`turnkeeper: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});
